package rgame.gdx.internal.queue;

/** What becomes of the asset at the bottom of the stack: a request is answered, or a loaded asset is replaced. */
public interface Outcome {
    /** The asset is made, and its dependencies are loaded. */
    void made(Task task, Object value);

    /** It will not be made. If an error is the reason, it has not been reported yet. */
    void dropped();

    /** Reports the error that dropped it, of this task or of one of its dependencies. */
    void failed(Task task, Throwable failure);
}

package rgame.core.internal.graph;

/**
 * One run of outside code that a thread has claimed.
 *
 * @param load whose code it is
 * @param step the number of a main-thread step, or {@link #LOADER}
 */
public record Job(Load load, int step) {
    static final int LOADER = -1;

    public boolean isLoader() {
        return step == LOADER;
    }
}

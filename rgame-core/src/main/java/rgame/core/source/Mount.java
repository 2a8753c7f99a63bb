package rgame.core.source;

/** A source's place among a manager's files. */
public interface Mount extends AutoCloseable {
    /** Returns what was mounted. */
    Source source();

    /**
     * Takes the source away and swaps the loaded assets that came from it: before this returns on the main thread,
     * else in the next update. An asset that no other mount has keeps its value and gets an error. A second call does
     * nothing.
     */
    @Override
    void close();
}

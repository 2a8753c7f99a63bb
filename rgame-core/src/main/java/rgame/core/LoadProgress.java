package rgame.core;

import java.util.List;

/** How far a requested manifest has come. Each of its assets ends once: ready, failed or cancelled. Thread-safe. */
public interface LoadProgress {
    /** Returns a number from 0 to 1 that moves with the bytes of files and their parts, never falls, and is 1 exactly when done. */
    double fraction();

    /** Tells whether every asset is ready, has failed or was cancelled. */
    boolean isDone();

    /** Returns the errors so far, in the manifest's order. */
    List<AssetException> failures();

    /**
     * Helps with the work until it is done; off the main thread, until all is decoded. It does not throw for assets that
     * fail: see {@link #failures()}.
     */
    void await();

    /** Takes back the requests that have not ended. Assets that are ready stay in the group. */
    void cancel();
}

package rgame.core.internal.graph;

import org.jspecify.annotations.Nullable;

/** What a loader has made, as far as the graph needs to know. The graph asks only while no thread is at work on it. */
public interface Product {
    /** Returns the value, from the loader's return until its disposal. */
    @Nullable
    Object value();

    /** Returns the bytes that the value holds. */
    long weight();

    /** Returns how many steps the main thread has to run for it. */
    int stepCount();
}

package rgame.core.internal.work;

import org.jspecify.annotations.Nullable;
import rgame.core.internal.graph.Graph;
import rgame.core.internal.graph.Load;
import rgame.core.internal.graph.Urgency;

/**
 * Keeps decoding from running far ahead of the uploads.
 *
 * <p>Background loads simply stay queued. A blocked thread other than the main one pauses too, but only while the main
 * thread is seen to work: that one may be waiting for it, and nothing may ever wait for the main thread for good.
 */
final class BackPressure {
    private static final long PATIENCE_NANOS = 1_000_000_000;

    private final MainThread mainThread;

    BackPressure(MainThread mainThread) {
        this.mainThread = mainThread;
    }

    /** Returns the load that a worker should begin next, if any. */
    @Nullable
    Load nextForWorker(Graph graph) {
        Load next = graph.nextDecode();
        if (next == null) {
            return null;
        }
        return (next.urgency() == Urgency.BLOCKING ? pauses(graph, next) : graph.isFull(next.urgency())) ? null : next;
    }

    /** Tells whether a thread other than the main one should wait before it decodes what it is blocked on. */
    boolean pauses(Graph graph, Load queued) {
        return graph.isFull(queued.urgency()) && mainThread.nanosSinceActivity() < PATIENCE_NANOS;
    }

    /** Returns an upload that the blocked main thread should do before anything else, to make room. */
    @Nullable
    Load relief(Graph graph) {
        return graph.isFull(Urgency.BLOCKING) ? graph.nextUpload() : null;
    }
}

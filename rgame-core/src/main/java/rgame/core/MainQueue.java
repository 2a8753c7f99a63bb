package rgame.core;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import rgame.core.Load.Phase;
import rgame.core.scheduling.Rank;
import rgame.core.scheduling.Workers;

/** What waits for the main thread: uploads, the disposal of what was uploaded, and callbacks. */
final class MainQueue {
    private static final long MOST_WAITING_BYTES = 64L << 20;

    final Deque<Runnable> disposals = new ArrayDeque<>();
    final Deque<Runnable> callbacks = new ArrayDeque<>();

    private final Guard guard;
    private final Workers workers;
    private final NavigableSet<Load> uploads = new TreeSet<>();
    private long waitingBytes;

    MainQueue(Guard guard, Workers workers) {
        this.guard = guard;
        this.workers = workers;
    }

    void addUpload(Load load) {
        uploads.add(load);
        addWaiting(load.weight);
    }

    void removeUpload(Load load) {
        uploads.remove(load);
        addWaiting(-load.weight);
    }

    @Nullable
    Load nextUpload() {
        return uploads.isEmpty() ? null : uploads.first();
    }

    void rerank(Load load, Rank rank) {
        boolean queued = load.phase == Phase.UPLOADING && uploads.remove(load);
        load.rank = rank;
        if (queued) {
            uploads.add(load);
        }
    }

    private void addWaiting(long bytes) {
        boolean wasFull = waitingBytes >= MOST_WAITING_BYTES;
        waitingBytes += bytes;
        if (wasFull != (waitingBytes >= MOST_WAITING_BYTES)) {
            workers.holdBackground(!wasFull);
        }
    }

    /** Takes one pin off a load. After the last it is disposed: now if this thread may, else on the main thread. */
    void unpin(Load load) {
        if (--load.pins <= 0) {
            dispose(load);
        }
    }

    private void dispose(Load load) {
        boolean mayDisposeHere = load.stepCount == 0 || guard.onMainThread();
        AtomicBoolean disposed = load.disposed;
        if (load.disposers.isEmpty()) {
            disposed.set(true);
        } else {
            Runnable first = load.disposers.get(load.disposers.size() - 1);
            load.disposers.set(load.disposers.size() - 1, () -> {
                disposed.set(true);
                first.run();
            });
        }
        for (int i = load.disposers.size() - 1; i >= 0; i--) {
            if (mayDisposeHere) {
                guard.defer(load.disposers.get(i));
            } else {
                disposals.add(load.disposers.get(i));
            }
        }
        load.disposers = List.of();
        load.steps = List.of();
        load.value = null;
        load.inUse = null;
        for (Part part : load.parts) {
            if (part.input != null) {
                unpin(part.input);
            }
        }
    }

    /** On the main thread, runs the disposals that other threads left for it. */
    void disposeIfMain() {
        while (guard.onMainThread() && !disposals.isEmpty()) {
            guard.defer(disposals.remove());
        }
    }
}

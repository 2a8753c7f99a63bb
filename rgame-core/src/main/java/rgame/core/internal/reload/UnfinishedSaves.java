package rgame.core.internal.reload;

import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import rgame.core.AssetException;
import rgame.core.internal.graph.Load;
import rgame.core.internal.loading.Failures;
import rgame.core.internal.loading.LoaderOutput;
import rgame.core.internal.work.ManagerLock;

/**
 * Gives a program that is still saving the time to finish. A file that fails just after a save is logged only if no later
 * save mends it, and one that is locked is tried again, since no notice comes when a lock ends. Safe from any thread.
 */
public final class UnfinishedSaves {
    private static final long GRACE_MILLIS = 1500;
    private static final long RETRY_MILLIS = 500;

    private final ManagerLock lock;
    private final Reloader reloader;
    private final FailureLog log;
    private volatile long lastSave = System.nanoTime() - TimeUnit.MILLISECONDS.toNanos(GRACE_MILLIS);

    /** It starts its thread with the first failure. */
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(task -> {
        Thread thread = new Thread(task, "rgame-saves");
        thread.setDaemon(true);
        return thread;
    });

    public UnfinishedSaves(ManagerLock lock, Reloader reloader, FailureLog log) {
        this.lock = lock;
        this.reloader = reloader;
        this.log = log;
    }

    public void noteSave() {
        lastSave = System.nanoTime();
    }

    public void failed(Load load, AssetException error) {
        if (System.nanoTime() - lastSave < TimeUnit.MILLISECONDS.toNanos(GRACE_MILLIS)) {
            unlessSuperseded(load, GRACE_MILLIS, () -> log.failed(load, error));
        } else {
            log.failed(load, error);
        }
        // The asset whose own file is at fault takes those that were built from it along.
        LoaderOutput output = LoaderOutput.of(load);
        if (output != null && output.seen().sourceFailed() && Failures.isUnreadable(error)) {
            unlessSuperseded(load, RETRY_MILLIS, () -> reloader.reloadInBackground(List.of(load.entry())));
        }
    }

    public void close() {
        timer.shutdownNow();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Nobody waits for it.
    private void unlessSuperseded(Load load, long delayMillis, Runnable action) {
        Runnable check = () -> {
            if (lock.call(graph -> load.equals(load.entry().latest()))) {
                action.run();
            }
        };
        try {
            timer.schedule(check, delayMillis, TimeUnit.MILLISECONDS);
        } catch (RejectedExecutionException closed) {
            // Nothing is left to mend.
        }
    }
}

package rgame.core.internal.work;

import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetException;
import rgame.core.internal.graph.Job;
import rgame.core.internal.loading.LoaderRunner;
import rgame.core.internal.loading.PartHost;

/** Runs a job that the calling thread has claimed, outside the lock, and reports its result. */
final class JobRunner {
    private final ManagerLock lock;
    private final LoaderRunner loaders;
    private final MainThread mainThread;

    @SuppressWarnings("ThreadLocalUsage") // Each manager has its own, and it holds a job only while that runs.
    private final ThreadLocal<@Nullable Job> running = new ThreadLocal<>();

    JobRunner(ManagerLock lock, LoaderRunner loaders, MainThread mainThread) {
        this.lock = lock;
        this.loaders = loaders;
        this.mainThread = mainThread;
    }

    /** Returns the job that the calling thread is in. */
    @Nullable
    Job running() {
        return running.get();
    }

    void perform(Job job, PartHost host) {
        Job outer = running.get();
        running.set(job);
        try {
            CompletableFuture<?> arrival = run(job, host);
            running.set(outer);
            if (arrival == null) {
                finish(job, null);
            } else {
                postpone(job, arrival);
            }
        } catch (AssetException failure) {
            running.set(outer);
            finish(job, failure);
        }
    }

    private @Nullable CompletableFuture<?> run(Job job, PartHost host) {
        if (job.isLoader()) {
            return mainThread.outsideRuns(() -> loaders.runLoader(job.load(), host));
        }
        loaders.runStep(job.load(), job.step(), mainThread::run);
        mainThread.noteActivity();
        return null;
    }

    private void finish(Job job, @Nullable AssetException failure) {
        lock.run(graph -> graph.finish(job, failure));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The load itself learns how the arrival ended.
    private void postpone(Job job, CompletableFuture<?> arrival) {
        lock.run(graph -> graph.postpone(job));
        arrival.whenComplete((result, failure) -> lock.run(graph -> graph.resume(job.load())));
    }
}

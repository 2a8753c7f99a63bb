package rgame.core.internal.work;

import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rgame.core.internal.graph.Event;
import rgame.core.internal.graph.Graph;
import rgame.core.internal.graph.Job;
import rgame.core.internal.graph.Load;
import rgame.core.internal.graph.Request;
import rgame.core.internal.loading.LoaderOutput;
import rgame.core.internal.loading.LoaderRunner;
import rgame.core.internal.log.Log;

/** One manager's threads around its graph: it puts this floor together, and is what the floors above call. */
public final class Scheduler {
    private final MainThread mainThread;
    private final MainQueue mainQueue;
    private final BackPressure backPressure;
    private final Workers workers;
    private final ManagerLock lock;
    private final JobRunner jobs;
    private final BlockingLoads blockingLoads;
    private final UpdatePass updatePass;
    private final Consumer<Event> observer;

    /** Takes an observer of the graph's events, which is called outside the lock, from any thread. */
    public Scheduler(Graph graph, LoaderRunner loaders, Thread main, int workerCount, Consumer<Event> observer) {
        this.observer = observer;
        mainThread = new MainThread(main);
        mainQueue = new MainQueue(mainThread);
        backPressure = new BackPressure(mainThread);
        workers = new Workers(workerCount, this::workOnce);
        lock = new ManagerLock(graph, workers, backPressure, this::actOn);
        jobs = new JobRunner(lock, loaders, mainThread);
        blockingLoads = new BlockingLoads(lock, jobs, mainThread, mainQueue, backPressure, workers);
        updatePass = new UpdatePass(lock, jobs, blockingLoads, mainThread, mainQueue);
    }

    public ManagerLock lock() {
        return lock;
    }

    public BlockingLoads blockingLoads() {
        return blockingLoads;
    }

    public boolean isOnMainThread() {
        return mainThread.isCurrent();
    }

    /** As {@link AssetManager#update}. */
    public boolean update(Duration budget) {
        return updatePass.run(budget);
    }

    /** Has a callback run inside an update. It may be called under the lock. */
    public void inNextUpdate(Runnable callback) {
        mainQueue.addCallback(callback);
    }

    /** On the main thread, disposes of all that other threads have left for it. */
    public void disposeIfMain() {
        boolean more = mainThread.isCurrent();
        while (more) {
            more = mainQueue.disposeNext();
        }
        mainThread.endRun();
    }

    /** Releases everything and stops the workers. On the main thread it also disposes of what they were still making. */
    public void close() {
        lock.run(Graph::close);
        workers.close();
        if (updatePass.mayRunHere()) {
            updatePass.run(Duration.ZERO);
        }
    }

    /** Tells whether it is closed, and no loader, step or dispose action is still to run. */
    public boolean hasEnded() {
        return lock.call(Graph::hasEnded) && mainQueue.isEmpty();
    }

    private boolean workOnce() {
        Runnable work = lock.awaitWork(this::claimForWorker);
        if (work != null) {
            work.run();
        }
        return work != null;
    }

    private @Nullable Runnable claimForWorker(Graph graph) {
        Request request = graph.nextLookup();
        if (request != null && graph.claim(request)) {
            return request::lookUp;
        }
        Load load = backPressure.nextForWorker(graph);
        Job job = load == null ? null : graph.claim(load, null);
        return job == null ? null : () -> jobs.perform(job, blockingLoads);
    }

    private void actOn(List<Event> events) {
        boolean disposed = false;
        for (Event event : events) {
            if (event.kind() != Event.Kind.ABANDONED) {
                Log.ifThrows("Reporting on an asset failed", () -> observer.accept(event));
            } else if (event.load().product() instanceof LoaderOutput output) {
                mainQueue.dispose(output, event.load().phase() == Load.Phase.DONE);
                disposed = true;
            }
        }
        if (disposed) {
            mainThread.endRun();
        }
    }
}

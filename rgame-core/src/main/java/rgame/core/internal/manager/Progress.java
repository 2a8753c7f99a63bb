package rgame.core.internal.manager;

import java.util.List;
import rgame.core.AssetException;
import rgame.core.LoadProgress;
import rgame.core.internal.graph.Request;
import rgame.core.internal.loading.Failures;
import rgame.core.internal.work.BlockingLoads;
import rgame.core.internal.work.ManagerLock;
import rgame.core.internal.work.Scheduler;

/** The game's view of a {@link Request}. */
final class Progress implements LoadProgress {
    private final Request request;
    private final ManagerLock lock;
    private final BlockingLoads blocking;

    Progress(Request request, Scheduler scheduler) {
        this.request = request;
        this.lock = scheduler.lock();
        this.blocking = scheduler.blockingLoads();
    }

    @Override
    public double fraction() {
        return lock.call(graph -> request.fraction());
    }

    @Override
    public boolean isDone() {
        return lock.call(graph -> request.isDone());
    }

    @Override
    public List<AssetException> failures() {
        return lock.call(graph -> request.failures());
    }

    @Override
    public void await() {
        blocking.awaitLookup(request);
        blocking.awaitSettled(lock.call(graph -> request.openMembers()));
    }

    @Override
    public void cancel() {
        lock.run(graph -> graph.cancel(request));
    }

    /** Waits, and then treats each failure as that of a {@code get}. */
    void awaitOrThrow() {
        await();
        lock.run(graph -> {
            graph.checkOpen();
            List<AssetException> failures = request.failures();
            graph.withdrawFailed(request);
            if (!failures.isEmpty()) {
                throw Failures.together(failures, request.size());
            }
        });
    }
}

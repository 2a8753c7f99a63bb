package rgame.core.internal.work;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import rgame.core.internal.graph.Entry;
import rgame.core.internal.graph.Graph;
import rgame.core.internal.graph.Job;
import rgame.core.internal.graph.Load;
import rgame.core.internal.loading.LoaderOutput;
import rgame.core.internal.loading.PartHost;
import rgame.core.internal.log.Log;

/** The main thread's share of the work. Each pass does at least one piece of each kind, so that even no budget makes progress. */
final class UpdatePass {
    private static final Duration ENDLESS = Duration.ofDays(1);
    private static final long FRESH_BYTES_A_NANOSECOND = 2;
    private static final long MOST_NANOS_KEPT_FREE = 2_000_000;
    private static final int FEWEST_EVICTIONS = 64;

    private final ManagerLock lock;
    private final JobRunner jobs;
    private final PartHost host;
    private final MainThread mainThread;
    private final MainQueue queue;

    UpdatePass(ManagerLock lock, JobRunner jobs, PartHost host, MainThread mainThread, MainQueue queue) {
        this.lock = lock;
        this.jobs = jobs;
        this.host = host;
        this.mainThread = mainThread;
        this.queue = queue;
    }

    boolean mayRunHere() {
        return mainThread.isCurrent() && jobs.running() == null;
    }

    /** Returns true when nothing is pending. */
    boolean run(Duration budget) {
        if (!mayRunHere()) {
            throw new IllegalStateException("update belongs on the main thread \"" + mainThread.name()
                    + "\", outside loaders and their steps; this is \""
                    + Thread.currentThread().getName()
                    + "\". Builder.mainThread names another.");
        }
        mainThread.noteActivity();
        boolean endless = budget.compareTo(ENDLESS) >= 0 || lock.call(Graph::isClosed);
        long deadline = System.nanoTime() + (endless ? ENDLESS : budget).toNanos();
        try {
            dispose(deadline);
            upload(deadline);
            lock.run(Graph::showPrepared);
            runCallbacks(deadline);
            boolean evictedAll = evict(deadline);
            return evictedAll && lock.call(Graph::isIdle) && queue.isEmpty();
        } finally {
            mainThread.endRun();
        }
    }

    private void dispose(long deadline) {
        boolean more = queue.disposeNext();
        while (more && !isPast(deadline)) {
            more = queue.disposeNext();
        }
    }

    private void upload(long deadline) {
        Optional<Job> job =
                lock.call(graph -> Optional.ofNullable(graph.nextUpload()).map(load -> graph.claim(load, null)));
        while (job.isPresent()) {
            jobs.perform(job.get(), host);
            job = lock.call(graph -> Optional.ofNullable(graph.nextUpload())
                    .filter(load -> !isPast(deadline - expectedNanos(load)))
                    .map(load -> graph.claim(load, null)));
        }
    }

    /** A load's first step takes its memory on the device, which cannot be split. If that is much, it starts a frame. */
    private static long expectedNanos(Load load) {
        return load.stepsDone() > 0 ? 0 : Math.min(load.weight() / FRESH_BYTES_A_NANOSECOND, MOST_NANOS_KEPT_FREE);
    }

    /** Those that callbacks add wait for the next frame. */
    private void runCallbacks(long deadline) {
        for (int due = queue.callbacksDue(); due > 0; due--) {
            queue.runNextCallback();
            if (isPast(deadline)) {
                return;
            }
        }
    }

    /** Returns false if the time ran out first. */
    private boolean evict(long deadline) {
        try {
            for (int round = 0; round < FEWEST_EVICTIONS || !isPast(deadline); round++) {
                Optional<Load> oldest = lock.call(
                        graph -> Optional.ofNullable(graph.nextToEvict()).map(Entry::current));
                if (oldest.isEmpty()) {
                    return true;
                }
                Entry<?> entry = oldest.get().entry();
                boolean inUse = isInUse(oldest.get());
                lock.run(graph -> graph.evictOrSpare(entry, inUse));
            }
            return false;
        } finally {
            lock.run(Graph::endUpdate);
        }
    }

    private boolean isInUse(Load load) {
        LoaderOutput output = Objects.requireNonNull(LoaderOutput.of(load));
        try {
            return output.mayBeKept() && mainThread.outsideRuns(output::isInUse);
        } catch (RuntimeException | Error thrown) {
            Log.warn("A loader's keepWhile failed", thrown);
            return false;
        }
    }

    private static boolean isPast(long deadline) {
        return System.nanoTime() - deadline >= 0;
    }
}

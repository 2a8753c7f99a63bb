package rgame.core.internal.work;

import com.google.errorprone.annotations.concurrent.GuardedBy;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** Daemon threads that start as work arrives, and are never interrupted. Safe from any thread. */
final class Workers {
    private static final long PATIENCE_SECONDS = 5;
    private static final int MOST_LENT = 64;

    private final int most;
    private final BooleanSupplier oneTurn;

    @GuardedBy("this")
    private final Set<Thread> threads = new HashSet<>();

    @GuardedBy("this")
    private int lent;

    @GuardedBy("this")
    private int hired;

    @GuardedBy("this")
    private boolean closed;

    /** Takes what a worker does again and again, until it returns false. It must not throw. */
    Workers(int most, BooleanSupplier oneTurn) {
        this.most = most;
        this.oneTurn = oneTurn;
    }

    /** Starts another worker, unless there are enough. */
    synchronized void hire() {
        if (!closed && threads.size() < allowed()) {
            Thread thread = new Thread(this::work, "rgame-worker-" + ++hired);
            thread.setDaemon(true);
            threads.add(thread);
            thread.start();
        }
    }

    /** Lets another thread take the place of a worker that waits for a download, which uses no processor. */
    final class StandIn implements AutoCloseable {
        private boolean called;

        /** Does nothing on a thread that is no worker. */
        void call() {
            synchronized (Workers.this) {
                if (!called && threads.contains(Thread.currentThread())) {
                    called = true;
                    lent++;
                }
            }
        }

        @Override
        public void close() {
            if (called) {
                synchronized (Workers.this) {
                    lent--;
                }
            }
        }
    }

    StandIn standIn() {
        return new StandIn();
    }

    /** Waits for the threads to end, though not forever for one that is stuck. */
    void close() {
        List<Thread> ending;
        synchronized (this) {
            closed = true;
            ending = new ArrayList<>(threads);
        }
        ending.remove(Thread.currentThread());
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        try {
            for (Thread thread : ending) {
                TimeUnit.NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void work() {
        try {
            while (oneTurn.getAsBoolean() && !leavesAsSurplus()) {
                Thread.interrupted(); // A loader may have left the flag set.
            }
        } catch (RuntimeException | Error e) {
            // Running out of memory can end a turn anywhere. Another worker may then take this one's place.
            synchronized (this) {
                threads.remove(Thread.currentThread());
            }
            throw e;
        }
    }

    private synchronized boolean leavesAsSurplus() {
        return !closed && threads.size() > allowed() && threads.remove(Thread.currentThread());
    }

    @GuardedBy("this")
    private int allowed() {
        return most + Math.min(lent, MOST_LENT);
    }
}

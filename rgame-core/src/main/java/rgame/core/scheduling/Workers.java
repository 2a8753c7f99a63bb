package rgame.core.scheduling;

import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Daemon threads that run tasks by rank. They start as work arrives, and are never interrupted. */
public final class Workers {
    private static final long PATIENCE_SECONDS = 5;

    private record Ticket(Rank rank, Runnable task) implements Comparable<Ticket> {
        @Override
        public int compareTo(Ticket other) {
            return rank.compareTo(other.rank);
        }
    }

    private final int most;
    private final int mostWhileBlocked;
    private final PriorityQueue<Ticket> queue = new PriorityQueue<>();
    private final List<Thread> threads = new ArrayList<>();
    private int idle;
    private boolean holding;
    private boolean closed;

    /** Starts a task while fewer than {@code most} run, or {@code mostWhileBlocked} if a thread is blocked on it. */
    public Workers(int most, int mostWhileBlocked) {
        this.most = most;
        this.mostWhileBlocked = mostWhileBlocked;
    }

    /** Queues a task, which must not throw. */
    public synchronized void submit(Rank rank, Runnable task) {
        if (closed) {
            return;
        }
        queue.add(new Ticket(rank, task));
        if (queue.size() > idle && threads.size() < (rank.urgency() == Rank.BLOCKING ? mostWhileBlocked : most)) {
            Thread thread = new Thread(new Shift(), "rgame-worker-" + (threads.size() + 1));
            thread.setDaemon(true);
            threads.add(thread);
            thread.start();
        }
        notify();
    }

    /** Holds back, or lets go, the tasks that no thread is blocked on. */
    public synchronized void holdBackground(boolean hold) {
        holding = hold;
        notifyAll();
    }

    /** Drops the queue and waits for the threads to end, though not forever for a task that is stuck. */
    public void close() {
        List<Thread> ending;
        synchronized (this) {
            closed = true;
            queue.clear();
            notifyAll();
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

    private synchronized @Nullable Runnable take() {
        while (!closed) {
            Ticket next = queue.peek();
            int othersAtWork = threads.size() - idle - 1;
            if (next != null && (next.rank().urgency() == Rank.BLOCKING || (!holding && othersAtWork < most))) {
                return queue.remove().task();
            }
            idle++;
            try {
                wait();
            } catch (InterruptedException stray) {
                // A task left the flag set. Only closing ends a worker.
            } finally {
                idle--;
            }
        }
        return null;
    }

    private final class Shift implements Runnable {
        @Override
        public void run() {
            for (Runnable task = take(); task != null; task = take()) {
                Thread.interrupted();
                task.run();
            }
        }
    }
}

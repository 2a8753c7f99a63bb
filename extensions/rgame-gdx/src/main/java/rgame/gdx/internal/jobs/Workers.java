package rgame.gdx.internal.jobs;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The threads that decode ahead. They pause while too many decoded bytes wait for their turn, except for work that the
 * manager is waiting for. They start on demand and end when idle, so a manager that is never disposed leaves none.
 */
final class Workers {
    private static final long MOST_BYTES_AHEAD = 128L << 20;
    private static final long IDLE_MILLIS = 1000;
    private static final long URGENT = Long.MIN_VALUE;

    private final int mostThreads = Math.max(2, Math.min(8, Runtime.getRuntime().availableProcessors() - 1));
    private final NavigableSet<Work<?>> queue = new TreeSet<>(Workers::compare);
    private final List<Thread> threads = new ArrayList<>();
    private int idle;
    private long submitted;
    private long bytesAhead;
    private boolean closed;

    private static int compare(Work<?> a, Work<?> b) {
        return a.rank != b.rank ? Long.compare(a.rank, b.rank) : Long.compare(b.number, a.number);
    }

    synchronized void submit(Work<?> work) {
        work.number = submitted++;
        queue.add(work);
        wake();
    }

    /** Puts work that has not started before all other. */
    synchronized void urge(Work<?> work) {
        if (work.rank != URGENT && queue.remove(work)) {
            work.rank = URGENT;
            queue.add(work);
            wake();
        }
    }

    /** Ends work that has not started. */
    synchronized void withdraw(Work<?> work) {
        if (queue.remove(work)) {
            work.end();
        }
    }

    /** Notes that the result of finished work has been used or freed. */
    synchronized void release(Work<?> work) {
        boolean wasFull = bytesAhead >= MOST_BYTES_AHEAD;
        bytesAhead -= work.weight;
        work.weight = 0;
        if (wasFull && !queue.isEmpty()) {
            wake();
        }
    }

    private void wake() {
        if (idle > 0) {
            notifyAll();
        }
        if (queue.size() > idle && threads.size() < mostThreads) {
            Thread thread = new Thread(this::serve, "rgame-gdx-worker");
            thread.setDaemon(true);
            threads.add(thread);
            thread.start();
        }
    }

    private void serve() {
        for (Work<?> work = next(); work != null; work = next()) {
            long weight = work.run();
            synchronized (this) {
                work.weight = weight;
                bytesAhead += weight;
            }
            work.end();
        }
    }

    private synchronized @Nullable Work<?> next() {
        long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(IDLE_MILLIS);
        while (!hasWork() && !closed && System.nanoTime() < end) {
            idle++;
            try {
                wait(IDLE_MILLIS);
            } catch (InterruptedException strayInterrupt) {
                // Only close() ends a worker while there is work.
            } finally {
                idle--;
            }
        }
        if (hasWork()) {
            return queue.pollFirst();
        }
        threads.remove(Thread.currentThread());
        return null;
    }

    private boolean hasWork() {
        return !queue.isEmpty() && (bytesAhead < MOST_BYTES_AHEAD || queue.first().rank == URGENT);
    }

    synchronized boolean isClosed() {
        return closed;
    }

    /** Waits for the work that is running. */
    void close() {
        List<Thread> running;
        synchronized (this) {
            closed = true;
            notifyAll();
            running = List.copyOf(threads);
        }
        try {
            for (Thread thread : running) {
                thread.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}

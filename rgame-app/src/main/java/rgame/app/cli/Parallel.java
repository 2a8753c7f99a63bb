package rgame.app.cli;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Works on many items on all cores, and finishes them in order on the calling thread. */
public final class Parallel {
    // What one large image takes while it is decoded and baked.
    private static final long MEMORY_PER_THREAD = 256L << 20;
    private static final int MOST_THREADS = 16;
    private static final int ITEMS_PER_THREAD = 4;

    /** The share of the work that runs on any thread. */
    public interface Work<T> {
        /** Works on one item, and returns what is left to do. */
        Finish start(T item) throws IOException;
    }

    /** The share of the work that runs in order. */
    public interface Finish {
        /** Does it. */
        void run() throws IOException;
    }

    private Parallel() {}

    /** Does the work. Only a few items are started and not finished at a time, which bounds the memory. */
    public static <T> void inOrder(List<T> items, Work<T> work) throws IOException {
        Runtime machine = Runtime.getRuntime();
        int room = (int) Math.min(machine.maxMemory() / MEMORY_PER_THREAD, MOST_THREADS * ITEMS_PER_THREAD);
        int threads = Math.min(Math.min(machine.availableProcessors(), MOST_THREADS), Math.min(room, items.size()));
        if (threads <= 1) {
            for (T item : items) {
                work.start(item).run();
            }
            return;
        }
        ExecutorService pool = Executors.newFixedThreadPool(threads, task -> {
            Thread thread = new Thread(task, "rgame-command");
            thread.setDaemon(true);
            return thread;
        });
        Deque<Future<Finish>> started = new ArrayDeque<>();
        try {
            for (Iterator<T> waiting = items.iterator(); waiting.hasNext() || !started.isEmpty(); ) {
                while (waiting.hasNext() && started.size() < Math.min(threads * ITEMS_PER_THREAD, room)) {
                    T item = waiting.next();
                    started.add(pool.submit(() -> work.start(item)));
                }
                await(started.remove()).run();
            }
        } finally {
            started.forEach(abandoned -> abandoned.cancel(false));
            pool.shutdown();
        }
    }

    private static Finish await(Future<Finish> started) throws IOException {
        try {
            return started.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof RuntimeException unchecked) {
                throw unchecked;
            }
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof IOException io ? io : new IOException(e);
        }
    }
}

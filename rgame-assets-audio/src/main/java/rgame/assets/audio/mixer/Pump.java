package rgame.assets.audio.mixer;

import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The audio thread. It exists only while there is work, so a device that is idle has none. */
final class Pump {
    private static final long INTERVAL_NANOS = 10_000_000;

    private final BooleanSupplier step;
    private @Nullable Thread thread;
    private boolean woken;
    private boolean closed;

    /** Takes what the thread does every 10 ms, which returns whether there is more to do. */
    Pump(BooleanSupplier step) {
        this.step = step;
    }

    /** Has the step run soon, and again until it has no more to do. */
    synchronized void start() {
        woken = true;
        if (thread == null && !closed) {
            thread = new Thread(this::work, "rgame-audio");
            thread.setDaemon(true);
            thread.start();
        }
    }

    /** As {@link #start()}, without waiting for the next turn. */
    synchronized void hurry() {
        start();
        LockSupport.unpark(thread);
    }

    private void work() {
        try {
            while (carryOn(step.getAsBoolean())) {
                LockSupport.parkNanos(INTERVAL_NANOS);
            }
        } finally {
            forget(Thread.currentThread());
        }
    }

    private synchronized boolean carryOn(boolean busy) {
        boolean needed = busy || woken;
        woken = false;
        if (!needed) {
            thread = null;
        }
        return needed;
    }

    private synchronized void forget(Thread ended) {
        if (ended.equals(thread)) {
            thread = null;
        }
    }

    /** Waits for the thread to end, once the step has no more to do, and starts none again. */
    void close() {
        Thread running;
        synchronized (this) {
            closed = true;
            running = thread;
        }
        if (running != null && !running.equals(Thread.currentThread())) {
            LockSupport.unpark(running);
            try {
                running.join();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }
}

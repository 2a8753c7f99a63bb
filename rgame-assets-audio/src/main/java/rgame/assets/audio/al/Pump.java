package rgame.assets.audio.al;

import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The audio thread. It exists only while there is work, so a device that is idle has none. */
final class Pump {
    private static final long INTERVAL_NANOS = 10_000_000;

    /** What the thread does every 10 ms. */
    interface Step {
        /** Returns whether there is more to do. */
        boolean run(long nanosSinceLast);
    }

    private final Step step;
    private @Nullable Thread thread;
    private boolean woken;

    Pump(Step step) {
        this.step = step;
    }

    /** Has the step run at once, and again until it has no more to do. */
    synchronized void wake() {
        woken = true;
        if (thread == null) {
            thread = new Thread(this::work, "rgame-audio");
            thread.setDaemon(true);
            thread.start();
        } else {
            LockSupport.unpark(thread);
        }
    }

    private void work() {
        try {
            long last = System.nanoTime();
            for (long now = last; carryOn(step.run(now - last)); now = System.nanoTime()) {
                last = now;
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

    /** Waits for the thread to end, once the step has no more to do. */
    void join() {
        Thread running;
        synchronized (this) {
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

package rgame.core;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;

/**
 * The one lock over a manager's bookkeeping. No file is read and no outside code runs under it: such work is deferred
 * until the thread that caused it leaves.
 */
final class Guard {
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition changed = lock.newCondition();
    private final Thread mainThread;
    private List<Runnable> deferred = new ArrayList<>();

    Guard(Thread mainThread) {
        this.mainThread = mainThread;
    }

    @SuppressWarnings("LockNotBeforeTry") // Callers pair it with exit() in their own try.
    void enter() {
        lock.lock();
    }

    void exit() {
        if (deferred.isEmpty()) {
            lock.unlock();
        } else {
            exitAndRunDeferred();
        }
    }

    private void exitAndRunDeferred() {
        List<Runnable> actions = deferred;
        deferred = new ArrayList<>();
        lock.unlock();
        for (Runnable action : actions) {
            runShielded(action);
        }
    }

    void defer(Runnable action) {
        deferred.add(action);
    }

    /** Lets go of the lock until a load moves on. It may return early. */
    @SuppressWarnings("WaitNotInLoop") // The caller loops.
    void awaitChange() {
        if (deferred.isEmpty()) {
            changed.awaitUninterruptibly();
        } else {
            exit();
            enter();
        }
    }

    void signalChange() {
        changed.signalAll();
    }

    Thread mainThread() {
        return mainThread;
    }

    boolean onMainThread() {
        return Thread.currentThread().equals(mainThread);
    }

    /** Runs outside code whose failure must harm nothing else. */
    static void runShielded(Runnable action) {
        try {
            action.run();
        } catch (Throwable thrown) {
            Log.warn("A dispose action or callback failed", thrown);
        }
    }
}

package rgame.core.internal.work;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rgame.core.internal.loading.Task;
import rgame.core.internal.log.Log;
import rgame.core.spi.Device;

/** The thread that owns the devices. It keeps one device's run open for as long as the work that follows is that device's. */
final class MainThread {
    private final Thread thread;

    // Only that thread touches these two.
    private @Nullable Device open;
    private @Nullable Device inTask;

    private volatile long lastSeen = System.nanoTime();

    MainThread(Thread thread) {
        this.thread = thread;
    }

    boolean isCurrent() {
        return Thread.currentThread().equals(thread);
    }

    String name() {
        return thread.getName();
    }

    /** Notes that the thread is doing its share. */
    void noteActivity() {
        lastSeen = System.nanoTime();
    }

    long nanosSinceActivity() {
        return System.nanoTime() - lastSeen;
    }

    /** Runs outside code on the calling thread. A run that this begins stays open until {@link #endRun}. */
    void run(Task task) {
        if (!isCurrent()) {
            task.action().run();
            return;
        }
        Device outer = inTask;
        switchTo(task.device());
        inTask = task.device();
        try {
            task.action().run();
        } finally {
            inTask = outer;
        }
    }

    /** Runs a loader's code that belongs to no device. */
    <R extends @Nullable Object> R outsideRuns(Supplier<R> code) {
        if (!isCurrent()) {
            return code.get();
        }
        Device outer = inTask;
        inTask = null;
        switchTo(null);
        try {
            return code.get();
        } finally {
            inTask = outer;
        }
    }

    /** As {@link #run}, for code whose failure must harm nothing else. */
    void runShielded(Task task) {
        Log.ifThrows("A dispose action or callback failed", () -> run(task));
    }

    /** Is called before control goes back to outside code. If that is a task which called the manager, its run resumes. */
    void endRun() {
        if (isCurrent() && (open != null || inTask != null)) {
            Log.ifThrows("A device failed to begin a run", () -> switchTo(inTask));
        }
    }

    @SuppressWarnings("ReferenceEquality") // Two devices may well be equal.
    private void switchTo(@Nullable Device device) {
        Device ending = open;
        if (ending == device) {
            return;
        }
        open = null;
        if (ending != null) {
            Log.ifThrows("A device failed to end a run", ending::endRun);
        }
        if (device != null) {
            device.beginRun();
            open = device;
        }
    }
}

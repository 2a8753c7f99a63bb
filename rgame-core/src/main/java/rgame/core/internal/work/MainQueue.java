package rgame.core.internal.work;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import rgame.core.internal.loading.LoaderOutput;
import rgame.core.internal.loading.Task;

/** What other threads have left for the main thread, besides uploads. Safe from any thread. */
final class MainQueue {
    private final MainThread mainThread;
    private final Queue<LoaderOutput> disposals = new ConcurrentLinkedQueue<>();
    private final Queue<LoaderOutput> unfinished = new ConcurrentLinkedQueue<>();
    private final Queue<Runnable> callbacks = new ConcurrentLinkedQueue<>();

    MainQueue(MainThread mainThread) {
        this.mainThread = mainThread;
    }

    /** Disposes of a value now if this thread may, and else leaves it for the main thread. */
    void dispose(LoaderOutput output, boolean wasFinished) {
        if (output.needsMainThread() && !mainThread.isCurrent()) {
            (wasFinished ? disposals : unfinished).add(output);
        } else {
            output.dispose().forEach(mainThread::runShielded);
        }
    }

    /** On the main thread, disposes of one value that was left for it. Returns false if there was none. */
    boolean disposeNext() {
        return disposeNextOf(unfinished) || disposeNextOf(disposals);
    }

    /** As {@link #disposeNext}, for the loads that failed or were cancelled. No frame can be drawing those. */
    boolean disposeNextUnfinished() {
        return disposeNextOf(unfinished);
    }

    private boolean disposeNextOf(Queue<LoaderOutput> queue) {
        LoaderOutput output = queue.poll();
        if (output != null) {
            output.dispose().forEach(mainThread::runShielded);
        }
        return output != null;
    }

    void addCallback(Runnable callback) {
        callbacks.add(callback);
    }

    int callbacksDue() {
        return callbacks.size();
    }

    void runNextCallback() {
        Runnable callback = callbacks.poll();
        if (callback != null) {
            mainThread.runShielded(new Task(null, callback));
        }
    }

    boolean isEmpty() {
        return disposals.isEmpty() && unfinished.isEmpty() && callbacks.isEmpty();
    }
}

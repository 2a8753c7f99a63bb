package rgame.core;

import java.time.Duration;

/** One call of {@link AssetManager#update}. */
final class Frame {
    private static final Duration ENDLESS = Duration.ofDays(1);

    private Frame() {}

    /** Does at least one piece of each kind of work, so that even no budget makes progress. */
    static boolean run(Engine engine, Duration budget) {
        Guard guard = engine.guard;
        if (!guard.onMainThread() || engine.runner.running() != null) {
            throw new IllegalStateException("update belongs on the main thread \""
                    + guard.mainThread().getName() + "\", outside loaders and their steps; this is \""
                    + Thread.currentThread().getName() + "\". Builder.mainThread names another.");
        }
        long deadline = System.nanoTime() + (budget.compareTo(ENDLESS) < 0 ? budget : ENDLESS).toNanos();
        MainQueue queue = engine.mainQueue;
        guard.enter();
        try {
            while (!queue.disposals.isEmpty()) {
                runOutside(guard, queue.disposals.remove());
                if (!engine.closed && isPast(deadline)) {
                    break;
                }
            }
            for (Load load = queue.nextUpload(); load != null; load = isPast(deadline) ? null : queue.nextUpload()) {
                engine.runner.perform(load);
            }
            engine.reloader.showPrepared();
            // Those that callbacks add wait for the next frame.
            for (int due = queue.callbacks.size(); due > 0 && !queue.callbacks.isEmpty(); due--) {
                runOutside(guard, queue.callbacks.remove());
                if (!engine.closed && isPast(deadline)) {
                    break;
                }
            }
            engine.budget.enforce(engine.lifetimes, guard);
            return engine.pipeline.isIdle()
                    && engine.reloader.isIdle()
                    && queue.disposals.isEmpty()
                    && queue.callbacks.isEmpty();
        } finally {
            guard.exit();
        }
    }

    private static void runOutside(Guard guard, Runnable action) {
        guard.defer(action);
        guard.exit();
        guard.enter();
    }

    private static boolean isPast(long deadline) {
        return System.nanoTime() - deadline >= 0;
    }
}

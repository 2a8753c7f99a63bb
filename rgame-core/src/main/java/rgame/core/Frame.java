package rgame.core;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** One call of {@link AssetManager#update}. */
final class Frame {
    private static final Duration ENDLESS = Duration.ofDays(1);

    private static final long FRESH_BYTES_A_NANOSECOND = 2;

    private static final long MOST_NANOS_KEPT_FREE = 2_000_000;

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
            for (Load load = queue.nextUpload(); load != null; load = ifItFits(queue.nextUpload(), deadline)) {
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

    /** A load's first step takes its memory on the device, which cannot be split. If that is much, it starts a frame. */
    private static @Nullable Load ifItFits(@Nullable Load load, long deadline) {
        long expected = load == null || load.stepsDone > 0
                ? 0
                : Math.min(load.weight / FRESH_BYTES_A_NANOSECOND, MOST_NANOS_KEPT_FREE);
        return isPast(deadline - expected) ? null : load;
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

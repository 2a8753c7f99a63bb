package rgame.core;

import org.jspecify.annotations.Nullable;
import rgame.core.Load.Phase;
import rgame.core.recording.Recording;

/** Runs outside code for a load, on whichever thread picks it up: the loader, or one main-thread step. */
final class Runner {
    private final Engine engine;

    @SuppressWarnings("ThreadLocalUsage") // Each manager has its own, and it holds a load only while that runs.
    private final ThreadLocal<@Nullable Load> running = new ThreadLocal<>();

    Runner(Engine engine) {
        this.engine = engine;
    }

    /** Returns the load whose loader or step the calling thread is in. */
    @Nullable
    Load running() {
        return running.get();
    }

    /** Tells whether the calling thread is in an asset's own loader or step, which starting over would never leave. */
    boolean isInside(Entry<?> entry) {
        Load load = running.get();
        return load != null && load.equals(entry.firstLoad());
    }

    void schedule(Load load) {
        engine.workers.submit(load.rank, new Task(load));
    }

    /** Runs a queued load's loader, or an uploading load's next step. It leaves the guard meanwhile. */
    void perform(Load load) {
        boolean decoding = load.phase == Phase.QUEUED;
        Load outer = running.get();
        if (decoding) {
            load.phase = Phase.DECODING;
            load.depth = Math.max(load.depth, outer == null ? 0 : outer.depth + 1);
        }
        load.busy = true;
        load.pins++;
        running.set(load);
        engine.guard.exit();
        AssetException failure;
        try {
            failure = attempt(load, decoding);
        } finally {
            running.set(outer);
            engine.guard.enter();
            load.busy = false;
        }
        if (load.phase != Phase.ENDED) {
            if (failure != null) {
                engine.pipeline.fail(load, failure);
            } else if (decoding) {
                engine.pipeline.decoded(load);
            } else {
                engine.pipeline.stepDone(load);
            }
        }
        engine.mainQueue.unpin(load);
    }

    private @Nullable AssetException attempt(Load load, boolean decoding) {
        long start = System.nanoTime();
        Recording recording = decoding ? Recording.ofLoad() : Recording.ofUpload();
        AssetException failure = null;
        try {
            if (decoding) {
                failure = Failures.ifTooDeep(load, engine.limits);
                load.value = failure == null ? Decoding.run(engine, load) : null;
            } else {
                load.steps.get(load.stepsDone).run();
            }
        } catch (Throwable thrown) {
            failure = decoding && thrown instanceof AssetException worded
                    ? worded
                    : Failures.of(load.entry.key.path(), thrown);
        }
        load.nanos += System.nanoTime() - start;
        recording.end(load.entry.key.type(), load.entry.key.path(), load.weight, failure);
        return failure;
    }

    private final class Task implements Runnable {
        private final Load load;

        Task(Load load) {
            this.load = load;
        }

        @Override
        public void run() {
            engine.guard.enter();
            try {
                // It may have been cancelled, or run by a thread that needed it.
                if (load.phase == Phase.QUEUED) {
                    perform(load);
                }
            } finally {
                engine.guard.exit();
            }
        }
    }
}

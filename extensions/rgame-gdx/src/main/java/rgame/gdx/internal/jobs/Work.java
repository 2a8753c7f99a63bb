package rgame.gdx.internal.jobs;

import java.util.concurrent.Callable;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** One piece of decoding for the {@link Workers}. Lower ranks go first, and of equal ranks the newest. */
final class Work<T> {
    private final Callable<T> task;
    private final ToLongFunction<T> weigher;
    private final Runnable whenDone;
    private volatile boolean done;
    private @Nullable T result;

    // These belong to the workers, under their lock.
    long rank;
    long number;
    long weight;

    Work(long rank, Callable<T> task, ToLongFunction<T> weigher, Runnable whenDone) {
        this.rank = rank;
        this.task = task;
        this.weigher = weigher;
        this.whenDone = whenDone;
    }

    /** Returns the bytes that the result holds until it is taken. */
    long run() {
        try {
            T made = task.call();
            result = made;
            return weigher.applyAsLong(made);
        } catch (Throwable failure) {
            // libGDX's loader now gets the file, and reports the failure in its own words if it meets it too.
            return 0;
        }
    }

    void end() {
        done = true;
        whenDone.run();
    }

    boolean isDone() {
        return done;
    }

    /** Returns null until it is done, and if it failed or never ran. */
    @Nullable
    T result() {
        return done ? result : null;
    }
}

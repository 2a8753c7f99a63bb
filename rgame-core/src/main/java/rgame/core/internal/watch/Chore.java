package rgame.core.internal.watch;

import java.time.Duration;
import java.util.function.LongSupplier;

/** Work that is repeated, and rests in between for so long that it takes a small share of a core however big it is. */
final class Chore {
    private final Runnable work;
    private final Duration shortestRest;
    private final int restPerWork;
    private final LongSupplier clock;
    private long due;

    /** Takes a clock in nanoseconds. */
    Chore(Runnable work, Duration shortestRest, int restPerWork, LongSupplier clock) {
        this.work = work;
        this.shortestRest = shortestRest;
        this.restPerWork = restPerWork;
        this.clock = clock;
        this.due = clock.getAsLong() + shortestRest.toNanos();
    }

    void runIfDue() {
        long start = clock.getAsLong();
        if (start - due >= 0) {
            work.run();
            long end = clock.getAsLong();
            due = end + Math.max(shortestRest.toNanos(), restPerWork * (end - start));
        }
    }
}

package rgame.source.http.net;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether and when to ask one host again. Safe from any thread.
 *
 * <p>What one download learns holds for all. Each keeps to a Retry-After. Once the host is found to be away, those that
 * were waiting fail unasked and later ones try once, so that a level does not run into one timeout after another.
 */
public final class Retries {
    private static final Duration FIRST_PAUSE = Duration.ofMillis(250);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(60);
    private static final int MOST_DOUBLINGS = 6;
    /** Of one download, even if each brings some bytes. */
    private static final int MOST_TRIES = 200;

    /** One try. */
    public interface Attempt<T> {
        /** Throws a {@link Setback} to be run again. */
        T run() throws IOException, InterruptedException;
    }

    /** The clock, which tests replace. */
    interface Time {
        long nanos();

        void sleep(long nanos) throws InterruptedException;
    }

    private record Absence(long foundAt, Setback sign) {}

    private final Time time;
    private volatile @Nullable Absence absence;
    private volatile long notBefore;

    public Retries() {
        this(new Time() {
            @Override
            public long nanos() {
                return System.nanoTime();
            }

            @Override
            public void sleep(long nanos) throws InterruptedException {
                TimeUnit.NANOSECONDS.sleep(nanos);
            }
        });
    }

    Retries(Time time) {
        this.time = time;
        this.notBefore = time.nanos();
    }

    /**
     * Runs an attempt until it succeeds.
     *
     * @param retries how often it is run again after failures in a row that brought nothing
     * @param wantedAt when it began to wait for its turn, by {@link System#nanoTime}
     * @param progress gives a number that rises when a failed try has brought something all the same
     */
    public <T> T run(int retries, long wantedAt, LongSupplier progress, Attempt<T> attempt)
            throws IOException, InterruptedException {
        Absence known = absence;
        if (known != null && known.foundAt() - wantedAt > 0) {
            throw new IOException(known.sign().getMessage(), known.sign());
        }
        long furthest = progress.getAsLong();
        int failures = 0;
        for (int tries = 1; ; tries++) {
            keepToRetryAfter();
            try {
                return attempt.run();
            } catch (Setback setback) {
                long reached = progress.getAsLong();
                failures = reached > furthest ? 0 : failures + 1;
                furthest = Math.max(furthest, reached);
                if (failures > retries || tries == MOST_TRIES || (setback.isUnanswered() && absence != null)) {
                    absence = setback.isUnanswered() ? new Absence(time.nanos(), setback) : absence;
                    throw setback;
                }
                backOff(failures);
            }
        }
    }

    /** Has no request made twice until the host has answered one. */
    public void assumeAway() {
        absence = new Absence(time.nanos() - 1, new Setback("the host cannot be reached", true, null));
    }

    void noteAnswer() {
        absence = null;
    }

    /** A longer wait than any download would sit through is cut short, so that the host cannot end the session. */
    synchronized void noteRetryAfter(Duration wait) {
        Duration longest = LONGEST_PAUSE.multipliedBy(10);
        long until = time.nanos() + (wait.compareTo(longest) > 0 ? longest : wait).toNanos();
        notBefore = until - notBefore > 0 ? until : notBefore;
    }

    private void keepToRetryAfter() throws IOException, InterruptedException {
        long wait = notBefore - time.nanos();
        if (wait > LONGEST_PAUSE.toNanos()) {
            throw new IOException("the host is busy, and has asked for a pause of more than a minute");
        }
        if (wait > 0) {
            time.sleep(wait);
        }
    }

    /** The pause is cut by up to half at random, so that players do not come back in step. */
    private void backOff(int failures) throws InterruptedException {
        if (failures > 0) {
            long pause = FIRST_PAUSE.toNanos() << Math.min(failures - 1, MOST_DOUBLINGS);
            time.sleep(pause - ThreadLocalRandom.current().nextLong(pause / 2));
        }
    }
}

package rgame.core;

import java.util.HashMap;
import java.util.Map;

/**
 * The ceilings that a manager holds files against. Immutable.
 *
 * <pre>{@code builder.limits(Limits.DEFAULT.with(Limit.FILE_SIZE, 1L << 30))}</pre>
 */
public final class Limits {
    /** Every limit at its default. */
    public static final Limits DEFAULT = new Limits(Map.of());

    private final Map<String, Long> changed;

    private Limits(Map<String, Long> changed) {
        this.changed = changed;
    }

    /** Returns these limits with one of them changed. */
    public Limits with(Limit limit, long ceiling) {
        return with(limit.name(), ceiling);
    }

    /** Returns these limits with one of them changed, by the name that a refusal gives. */
    public Limits with(String name, long ceiling) {
        if (ceiling < 0) {
            throw new IllegalArgumentException("the limit " + name + " cannot be negative: " + ceiling);
        }
        Map<String, Long> copy = new HashMap<>(changed);
        copy.put(name, ceiling);
        return new Limits(copy);
    }

    /** Returns the ceiling in force. */
    public long of(Limit limit) {
        Long ceiling = changed.get(limit.name());
        return ceiling == null ? limit.byDefault() : ceiling;
    }

    /**
     * Refuses an amount that is past its ceiling, with a message that names the limit and how to raise it.
     *
     * @param what the amount in words, such as {@code "an image of 60000x60000"}
     */
    public void check(Limit limit, long amount, String what) throws BadFileException {
        long ceiling = of(limit);
        if (amount > ceiling || amount < 0) {
            throw refusal(what, limit.name(), ceiling);
        }
    }

    private static BadFileException refusal(String what, String limit, long ceiling) {
        return new BadFileException(what + " is past the limit " + limit + " of " + ceiling)
                .suggest("If the file is good, raise it with builder.limits(Limits.DEFAULT.with(\"" + limit
                        + "\", N)) or --limit " + limit + "=N.");
    }
}

package rgame.core;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * The ceilings that a manager holds files against. Immutable.
 *
 * <pre>{@code builder.limits(Limits.DEFAULT.with(Limit.FILE_SIZE, 1L << 30))}</pre>
 */
public final class Limits {
    /** Every limit at its default. */
    public static final Limits DEFAULT = new Limits(Map.of(), Set.of());

    private final Map<String, Long> changed;
    private final Set<String> byName;

    private Limits(Map<String, Long> changed, Set<String> byName) {
        this.byName = byName;
        this.changed = changed;
    }

    /** Returns these limits with one of them changed. */
    public Limits with(Limit limit, long ceiling) {
        return new Limits(changedTo(limit.name(), ceiling), byName);
    }

    /** Returns these limits with one of them changed, by the name that a refusal gives. A manager refuses a mistyped one. */
    public Limits with(String name, long ceiling) {
        Set<String> names = new TreeSet<>(byName);
        names.add(name);
        return new Limits(changedTo(name, ceiling), Collections.unmodifiableSet(names));
    }

    /** Returns the sorted names that were given as text, and so may be mistyped. */
    public Set<String> changedByName() {
        return byName;
    }

    private Map<String, Long> changedTo(String name, long ceiling) {
        if (ceiling < 0) {
            throw new IllegalArgumentException("the limit " + name + " cannot be negative: " + ceiling);
        }
        Map<String, Long> copy = new HashMap<>(changed);
        copy.put(name, ceiling);
        return copy;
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

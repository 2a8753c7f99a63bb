package rgame.core.internal.graph;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Counts what is loaded, and knows which cached asset was used longest ago.
 *
 * <p>A handle notes a use with no lock, so the order here goes by each entry's last use when it was filed. One that turns
 * out to have been used since is filed again when it comes first. Eviction so costs what it evicts, plus one filing a use.
 */
final class MemoryBudget {
    private final long budget;
    private final AtomicLong clock;
    private final NavigableMap<Long, Entry<?>> byUse = new TreeMap<>();
    private final Map<Entry<?>, Long> filedAt = new HashMap<>();
    private long previousUpdate;
    private long bytes;
    private int count;

    MemoryBudget(long budget, AtomicLong clock) {
        this.budget = budget;
        this.clock = clock;
    }

    int count() {
        return count;
    }

    void add(Load load) {
        if (!load.entry().isPlaceholder() && load.setWeighed(true)) {
            bytes += load.weight();
            count++;
        }
    }

    void remove(Load load) {
        if (load.setWeighed(false)) {
            bytes -= load.weight();
            count--;
        }
    }

    /** Makes a ready asset with no owner the last to be evicted. */
    void cache(Entry<?> entry) {
        entry.use(clock);
        file(entry);
    }

    void uncache(Entry<?> entry) {
        Long use = filedAt.remove(entry);
        if (use != null) {
            byUse.remove(use);
        }
    }

    /** Returns the asset that was filed first, if memory is short and that was before the previous update. */
    @Nullable
    Entry<?> firstFiled() {
        return bytes > budget && !byUse.isEmpty() && byUse.firstKey() <= previousUpdate
                ? byUse.firstEntry().getValue()
                : null;
    }

    /** Tells whether a cached asset has not been used since it was filed. If it has, it is filed again. */
    boolean confirmUnused(Entry<?> entry, boolean inUse) {
        if (inUse) {
            entry.use(clock);
        }
        Long filed = filedAt.get(entry);
        if (filed != null && filed != entry.lastUse()) {
            file(entry);
            return false;
        }
        return filed != null && filed <= previousUpdate;
    }

    void endUpdate() {
        previousUpdate = clock.get();
    }

    private void file(Entry<?> entry) {
        uncache(entry);
        long use = entry.lastUse();
        filedAt.put(entry, use);
        byUse.put(use, entry);
    }
}

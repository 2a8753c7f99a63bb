package rgame.core;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;

/** Counts what is loaded, and above the budget evicts what is only cached, least recently used first. */
final class MemoryBudget {
    private record Candidate(Entry<?> entry, long lastUse) {}

    private final long budget;
    private final AtomicLong clock = new AtomicLong();
    private final Set<Entry<?>> cached = new HashSet<>();
    private long previousUpdate;
    private long bytes;
    private final AtomicInteger count = new AtomicInteger();

    MemoryBudget(long budget) {
        this.budget = budget;
    }

    /** Returns a time for an entry's last use. Needs no lock. */
    long tick() {
        return clock.incrementAndGet();
    }

    /** Needs no lock. */
    int count() {
        return count.get();
    }

    void add(Load load) {
        if (!load.weighed && !load.entry.isPlaceholder) {
            load.weighed = true;
            bytes += load.weight;
            count.incrementAndGet();
        }
        if (!load.entry.owned) {
            load.entry.lastUse = tick();
            cached.add(load.entry);
        }
    }

    void remove(Load load) {
        if (load.weighed) {
            load.weighed = false;
            bytes -= load.weight;
            count.decrementAndGet();
            cached.remove(load.entry);
        }
    }

    void noteOwned(Entry<?> entry) {
        cached.remove(entry);
    }

    /** Called once in each update. Spares whatever was used since the one before. */
    void enforce(Lifetimes lifetimes, Guard guard) {
        if (bytes > budget && !cached.isEmpty()) {
            touchThoseInUse(guard);
            List<Candidate> candidates = new ArrayList<>();
            for (Entry<?> entry : cached) {
                long lastUse = entry.lastUse;
                if (lastUse <= previousUpdate && entry.isReady()) {
                    candidates.add(new Candidate(entry, lastUse));
                }
            }
            candidates.sort(Comparator.comparingLong(Candidate::lastUse));
            for (int i = 0; i < candidates.size() && bytes > budget; i++) {
                lifetimes.evict(List.of(candidates.get(i).entry()));
            }
        }
        previousUpdate = clock.get();
    }

    /** Leaves the guard meanwhile, since the loaders' code answers. */
    private void touchThoseInUse(Guard guard) {
        for (Entry<?> entry : cached) {
            BooleanSupplier inUse = entry.current == null ? null : entry.current.inUse;
            if (inUse != null && entry.lastUse <= previousUpdate) {
                guard.defer(() -> {
                    if (inUse.getAsBoolean()) {
                        entry.lastUse = tick();
                    }
                });
            }
        }
        guard.exit();
        guard.enter();
    }
}

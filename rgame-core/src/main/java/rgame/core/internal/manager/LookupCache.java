package rgame.core.internal.manager;

import org.jspecify.annotations.Nullable;
import rgame.core.internal.graph.Entry;

/**
 * A group's memory of which spelling, a path or a key, led to which of its members. It is written under the lock and
 * read with no lock: hits are immutable, and a reader that does not see a new one takes the slow path. It is a table of
 * its own because a map would add a step, and most of the time of a hit is spent on such steps.
 */
final class LookupCache {
    private static final int FIRST_BUCKETS = 16;

    private record Hit(
            Object spelling,
            int hash,
            Class<?> type,
            Entry<?> entry,
            @Nullable Hit next) {}

    private volatile @Nullable Hit[] buckets = new Hit[FIRST_BUCKETS];
    private int count;

    @SuppressWarnings("unchecked") // The type is compared.
    <T> @Nullable Entry<T> ready(Class<T> type, Object spelling) {
        Entry<?> entry = find(type, spelling);
        return entry != null && entry.isReady() ? (Entry<T>) entry : null;
    }

    void remember(Object spelling, Entry<?> entry) {
        if (entry.equals(find(entry.key().type(), spelling))) {
            return;
        }
        if (++count > buckets.length / 2) {
            grow();
        }
        add(buckets, spelling, entry);
    }

    void clear() {
        buckets = new Hit[FIRST_BUCKETS];
        count = 0;
    }

    private @Nullable Entry<?> find(Class<?> type, Object spelling) {
        @Nullable Hit[] table = buckets;
        int hash = hashOf(spelling);
        for (Hit hit = table[hash & (table.length - 1)]; hit != null; hit = hit.next()) {
            if (hit.hash() == hash && hit.type() == type && spelling.equals(hit.spelling())) {
                return hit.entry();
            }
        }
        return null;
    }

    private void grow() {
        @Nullable Hit[] larger = new Hit[4 * buckets.length];
        for (Hit first : buckets) {
            for (Hit hit = first; hit != null; hit = hit.next()) {
                if (hit.entry().equals(find(hit.type(), hit.spelling()))) {
                    add(larger, hit.spelling(), hit.entry());
                }
            }
        }
        buckets = larger;
    }

    /** A later hit hides an earlier one of its spelling and type. */
    private static void add(@Nullable Hit[] table, Object spelling, Entry<?> entry) {
        int hash = hashOf(spelling);
        int bucket = hash & (table.length - 1);
        table[bucket] = new Hit(spelling, hash, entry.key().type(), entry, table[bucket]);
    }

    private static int hashOf(Object spelling) {
        int hash = spelling.hashCode();
        return hash ^ hash >>> 16;
    }
}

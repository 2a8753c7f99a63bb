package rgame.core;

import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A group's memory of which spelling, a path or a key, led to which of its members. Reading takes no lock. */
final class Hits {
    /** One path may be loaded as several types. */
    private record Hit(
            Class<?> type, Entry<?> entry, @Nullable Hit next) {}

    private volatile ConcurrentHashMap<Object, Hit> bySpelling = new ConcurrentHashMap<>();

    @SuppressWarnings("unchecked") // The type is compared.
    <T> @Nullable Entry<T> ready(Class<T> type, Object spelling) {
        Entry<?> entry = find(type, spelling);
        return entry != null && entry.isReady() ? (Entry<T>) entry : null;
    }

    void remember(Object spelling, Entry<?> entry) {
        if (!entry.equals(find(entry.key.type(), spelling))) {
            ConcurrentHashMap<Object, Hit> hits = bySpelling;
            hits.put(spelling, new Hit(entry.key.type(), entry, hits.get(spelling)));
        }
    }

    void clear() {
        bySpelling = new ConcurrentHashMap<>();
    }

    private @Nullable Entry<?> find(Class<?> type, Object spelling) {
        for (Hit hit = bySpelling.get(spelling); hit != null; hit = hit.next()) {
            if (hit.type() == type) {
                return hit.entry();
            }
        }
        return null;
    }
}

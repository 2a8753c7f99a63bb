package rgame.core.internal.graph;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;

/** The entries that have an owner, a value, a load or an error. */
final class Roster {
    private final Set<Entry<?>> live = new LinkedHashSet<>();

    /** An error that nobody owns matters only to those who still have the handle. */
    private final Set<Entry<?>> onlyFailed = Collections.newSetFromMap(new WeakHashMap<>());

    void add(Entry<?> entry) {
        if (live.add(entry) && !onlyFailed.isEmpty()) {
            onlyFailed.remove(entry);
        }
    }

    void keepWeakly(Entry<?> entry) {
        live.remove(entry);
        onlyFailed.add(entry);
    }

    void remove(Entry<?> entry) {
        if (!live.remove(entry)) {
            onlyFailed.remove(entry);
        }
    }

    boolean contains(Entry<?> entry) {
        return live.contains(entry) || onlyFailed.contains(entry);
    }

    List<Entry<?>> all() {
        List<Entry<?>> all = new ArrayList<>(live);
        all.addAll(onlyFailed);
        return all;
    }
}

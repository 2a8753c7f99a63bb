package rgame.core;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.core.Load.Phase;

/** Reloads that are prepared out of sight and then shown all at once. */
final class Swap {
    final Map<Entry<?>, Load> loads = new LinkedHashMap<>();
    private @Nullable Swap absorbedBy;

    /** Takes over another swap's loads, because the two share an asset. */
    void absorb(Swap other) {
        for (Load load : other.loads.values()) {
            load.swap = this;
            // Both may hold a load of one asset, one of them cancelled or failed. The one under way must stay.
            if (load.equals(load.entry.pending) || !loads.containsKey(load.entry)) {
                loads.put(load.entry, load);
            }
        }
        other.loads.clear();
        other.absorbedBy = this;
    }

    /** Returns the swap that holds this one's loads now. */
    Swap latest() {
        Swap swap = this;
        while (swap.absorbedBy != null) {
            swap = swap.absorbedBy;
        }
        return swap;
    }

    boolean isPrepared() {
        for (Load load : loads.values()) {
            if (!load.hasReached(Phase.DONE)) {
                return false;
            }
        }
        return true;
    }
}

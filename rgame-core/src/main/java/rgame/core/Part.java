package rgame.core;

import org.jspecify.annotations.Nullable;
import rgame.core.AssetException.Place;

/** One load's reference to another asset, which it owns. */
final class Part {
    /** What the parent's readiness asks of the part. */
    enum Need {
        /** That it is ready. */
        READY,
        /** That it is ready or has failed. */
        SETTLED,
        /** Nothing: it is lazy, or the loader caught its failure. */
        NOTHING
    }

    final Entry<?> entry;
    Need need;

    /** The load whose value the parent was built from, if it took one. */
    @Nullable
    Load input;

    private final Place place;
    private final String spelling;

    Part(Entry<?> entry, Need need, Place place, String spelling) {
        this.entry = entry;
        this.need = need;
        this.place = place;
        this.spelling = spelling;
    }

    /** Returns the load that the parent waits for, if there is one. */
    @Nullable
    Load awaited() {
        return need == Need.NOTHING ? null : input != null ? input : entry.firstLoad();
    }

    /** Returns the parent's error for an error of this part. */
    AssetException blame(AssetException error) {
        return error.reachedFrom(place, spelling);
    }
}

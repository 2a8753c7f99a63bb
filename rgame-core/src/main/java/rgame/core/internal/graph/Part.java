package rgame.core.internal.graph;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetException;

/** One load's reference to another asset, which it owns. */
public final class Part {
    /** What the parent's readiness asks of the part. */
    public enum Need {
        /** That it is ready. */
        READY,
        /** That it is ready or has failed. */
        SETTLED,
        /** Nothing: it is lazy, or the loader has not taken its value. */
        NOTHING
    }

    private final Entry<?> entry;
    private final UnaryOperator<AssetException> blame;
    private Need need;
    private @Nullable Load candidate;
    private @Nullable Load input;

    /** Takes the way from an error of the part to that of the parent. */
    public Part(Entry<?> entry, Need need, UnaryOperator<AssetException> blame) {
        this.entry = entry;
        this.need = need;
        this.blame = blame;
    }

    /** Returns the load whose value the parent was built from, if it took one. */
    public @Nullable Load input() {
        return input;
    }

    Entry<?> entry() {
        return entry;
    }

    Need need() {
        return need;
    }

    AssetException blame(AssetException error) {
        return blame.apply(error);
    }

    /** Returns the load whose value the parent's loader is waiting for. */
    @Nullable
    Load candidate() {
        return candidate;
    }

    void await(Load source) {
        candidate = source;
    }

    void takeCandidate() {
        input = candidate;
        need = Need.READY;
    }

    /** Tells whether the parent was made from a value that is no longer the part's. */
    boolean isStale() {
        return input != null && input.isRetired();
    }

    /** Returns the load that the parent waits for, if there is one. */
    @Nullable
    Load awaited() {
        return need == Need.NOTHING ? null : input != null ? input : entry.firstLoad();
    }
}

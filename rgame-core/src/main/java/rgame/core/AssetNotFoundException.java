package rgame.core;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetException.Place;

/** The file of an asset, or of one of its parts, is in none of the mounts. */
public final class AssetNotFoundException extends AssetException {
    private static final long serialVersionUID = 1L;

    private final @Nullable String nearest;

    /**
     * Creates one from the pieces of its message.
     *
     * @param nearest as {@link #nearest()}
     */
    public AssetNotFoundException(List<Place> chain, String problem, String suggestion, @Nullable String nearest) {
        super(chain, problem, suggestion, null);
        this.nearest = nearest;
    }

    /** Returns the path, from the root, of a file that may have been meant. */
    public Optional<String> nearest() {
        return Optional.ofNullable(nearest);
    }

    @Override
    protected AssetException withChain(List<Place> other) {
        return new AssetNotFoundException(other, problem(), suggestion(), nearest);
    }
}

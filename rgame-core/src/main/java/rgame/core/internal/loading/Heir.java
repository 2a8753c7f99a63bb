package rgame.core.internal.loading;

import org.jspecify.annotations.Nullable;
import rgame.core.AssetException;
import rgame.core.internal.graph.Entry;
import rgame.core.internal.graph.Load;
import rgame.core.spi.Successor;

/** Leads from one load's value to the asset's present one, for as long as the asset is not released. */
final class Heir<T> implements Successor<T> {
    private final Entry<?> entry;
    private final LoaderOutput output;
    private final Class<T> type;
    private final int releases;

    Heir(Load load, LoaderOutput output, Class<T> type) {
        this.entry = load.entry();
        this.output = output;
        this.type = type;
        this.releases = load.releases();
    }

    @Override
    public boolean isDue() {
        return output.isDisposed();
    }

    @Override
    public T get() {
        if (entry.releases() != releases) {
            throw new IllegalStateException(
                    entry.key() + " was released. Keep its group or lease open, or keep the handle and ask it again.");
        }
        return type.cast(entry.get());
    }

    @Override
    public @Nullable T find() {
        try {
            return isDue() && entry.releases() == releases ? get() : null;
        } catch (IllegalStateException | AssetException gone) {
            return null;
        }
    }
}

package rgame.core.spi;

import java.util.List;
import java.util.Optional;
import rgame.core.Limit;

/**
 * Makes loaders for a whole family of classes, such as all records. A manager finds families as it finds loaders, with
 * {@link java.util.ServiceLoader}, and asks them about each class that has no loader of its own. It keeps the first
 * answer. Such a loader's name serves in messages only: no manifest can choose a class by it.
 */
public interface LoaderFamily {
    /** Returns a loader of exactly this class, if it is of the family. It is called from any thread. */
    <T> Optional<AssetLoader<T>> loaderFor(Class<T> type);

    /** As {@link AssetLoader#limits()}, for all of the family. */
    default List<Limit> limits() {
        return List.of();
    }
}

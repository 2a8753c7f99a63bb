package rgame.core.spi;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Turns files into values of one type. The first four methods are all that a loader must write. A manager finds
 * loaders with {@link java.util.ServiceLoader}: declare {@code provides} for the module path and
 * {@code @AutoService} for the class path. One instance serves many threads at once.
 *
 * @param <T> the type of the values
 */
public interface AssetLoader<T> {
    /** Returns the class that a game asks for. */
    Class<T> type();

    /** Returns the type's name in manifests and on the command line, such as {@code "image"}. */
    String name();

    /**
     * Returns the extensions of its files, without the dot. They choose among one type's loaders, and complete a name
     * that has none. A loader without extensions takes any file.
     */
    List<String> extensions();

    /**
     * Decodes a file, on any thread. Whatever it throws fails this asset alone, and the actions already given to
     * {@link LoadContext#onDispose} still run.
     *
     * @throws rgame.core.BadFileException to say what is wrong with the file, and where
     */
    T load(LoadContext context) throws IOException;

    /**
     * Makes the value that stands in for an asset that is loading or has failed. It is made once and shared. The
     * context's file is empty; services, main-thread steps and dispose actions work as in {@link #load}.
     */
    default Optional<T> placeholder(LoadContext context) throws IOException {
        return Optional.empty();
    }

    /**
     * Returns the facts that {@code rgame inspect} prints, in order, the same on every run. Values are strings,
     * numbers, booleans, and lists and string-keyed maps of those.
     */
    default Map<String, Object> describe(T asset) throws IOException {
        return Map.of();
    }

    /**
     * Tells tools whether a file that has one of this loader's extensions is of its type. Override it where an
     * extension is shared, as {@code .json} is, and say yes to a broken file that is plainly meant as this type.
     */
    default boolean recognizes(AssetFile file) throws IOException {
        return true;
    }

    /** Returns how this loader's files are baked into packs. Without a baker they are carried as they are. */
    default Optional<Baker<T>> baker() {
        return Optional.empty();
    }
}

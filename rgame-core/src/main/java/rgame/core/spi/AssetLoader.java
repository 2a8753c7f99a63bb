package rgame.core.spi;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rgame.core.Limit;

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
     * Returns the extensions of files that it reads but that are chiefly another type's, as a sheet reads an animated PNG.
     * They choose among loaders and count for tools, but complete no name and match no glob that ends in {@code *}.
     */
    default List<String> borrowedExtensions() {
        return List.of();
    }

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
     * numbers, booleans, nulls, and lists and string-keyed maps of those.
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

    /**
     * Tells tools how likely a file that it recognizes is meant as this type, where other types recognize it too. The
     * highest wins. A whole ranks above its parts, and a guess below 0.
     */
    default int rank(AssetFile file) throws IOException {
        return 0;
    }

    /**
     * Returns the labels under which a file holds assets of this type, as a project holds levels. Tools name each where
     * there are several, and take a path with a label as this type.
     */
    default List<String> pieces(AssetFile file) throws IOException {
        return List.of();
    }

    /**
     * Tells whether its type serves only as a part of others, as a map's template does. Games cannot name such a class, so
     * {@link rgame.core.AssetManager#types()} and {@link rgame.core.AssetTools#typesOf} leave it out. Its files are still
     * checked and baked.
     */
    default boolean isPartOnly() {
        return false;
    }

    /** Tells whether its values read their file after the load. A pack stores such files so that they can seek. */
    default boolean streams() {
        return false;
    }

    /**
     * Returns the limits that it holds files against, so that a manager can refuse a mistyped name. A loader that has
     * none of its own lists {@link Limit#FILE_SIZE}; one that lists nothing is taken to use any.
     */
    default List<Limit> limits() {
        return List.of();
    }

    /**
     * Returns what {@code rgame check} should say about a file that has just loaded, loose or baked. Games never pay for
     * it. The context still serves, so a review may read the file again, list its folder and get parts.
     */
    default List<Remark> review(T asset, LoadContext context) throws IOException {
        return List.of();
    }

    /** Returns how this loader's files are baked into packs. Without a baker they are carried as they are. */
    default Optional<Baker<T>> baker() {
        return Optional.empty();
    }
}

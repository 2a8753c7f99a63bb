package rgame.core;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;

/**
 * What a tool needs to work on files of types that it does not know, through their loaders. All methods are safe from
 * any thread, and throw {@link AssetException} for a file that is missing, refused or broken.
 */
public interface AssetTools {
    /** Returns the class behind a type name. */
    Class<?> typeNamed(String name);

    /** Returns the sorted paths of all files in the mounts. */
    List<String> files();

    /** Returns the keys that a manifest stands for, with its globs expanded. */
    List<AssetKey<?>> keysOf(AssetManifest manifest);

    /** Returns the file that a path names. The name may lack its extension. */
    AssetFile file(String path);

    /**
     * Returns the names of the types whose loaders name the file's extension and recognize it, best first. Loaders that
     * take any file, as those of text and bytes do, are left out.
     */
    List<String> typesOf(String path);

    /**
     * Returns one loader for each type that names a path's extension, whether or not it recognizes the file, and with those
     * that serve only as parts. They are sorted by name. No file is read.
     */
    List<AssetLoader<?>> loadersByExtension(String path);

    /** Returns the loader that would load a file as a type, to ask for its name, its pieces or whether it streams. */
    AssetLoader<?> loaderOf(Class<?> type, String path);

    /** Returns the facts of a loaded asset, as its loader describes them. */
    <T> Map<String, Object> describe(Handle<T> asset);

    /**
     * Returns the formats and versions that a file would be baked with, or an empty string if none. While this and the
     * file's content stay the same, so does the result of {@link #bake}.
     */
    String recipeOf(String path);

    /**
     * Returns the content of a file's baked entry in a pack, or nothing if the file is to be carried as it is. The entry
     * holds the original too if asked, if it is text, or if a type that cannot read the baked form recognizes it.
     */
    Optional<byte[]> bake(String path, boolean keepOriginal);
}

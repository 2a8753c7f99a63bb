package rgame.core;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rgame.core.path.Location;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.Baker;

/**
 * What a tool needs to work on files of types that it does not know, through their loaders. All methods are safe from
 * any thread, and throw {@link AssetException} for a file that is missing, refused or broken.
 */
public final class AssetTools {
    private final Engine engine;

    AssetTools(Engine engine) {
        this.engine = engine;
    }

    /** Returns the class behind a type name. */
    public Class<?> typeNamed(String name) {
        return engine.loaders.typeNamed(name);
    }

    /** Returns the sorted paths of all files in the mounts. */
    public List<String> files() {
        try {
            return engine.browser.files("", true);
        } catch (IOException e) {
            throw Failures.refused(e);
        }
    }

    /** Returns the keys that a manifest stands for, with its globs expanded. */
    public List<AssetKey<?>> keysOf(AssetManifest manifest) {
        return manifest.keys(engine);
    }

    /** Returns the file that a path names. The name may lack its extension. */
    public AssetFile file(String path) {
        return mounted(path);
    }

    /**
     * Returns the names of the types whose loaders name the file's extension and recognize it, best first. Loaders that
     * take any file, as those of text and bytes do, are left out.
     */
    public List<String> typesOf(String path) {
        MountedFile file = mounted(path);
        List<String> names = new ArrayList<>();
        List<AssetLoader<?>> loaders = claimants(file);
        loaders.removeIf(AssetLoader::isPartOnly);
        Map<String, Long> ranks = new HashMap<>();
        try {
            for (AssetLoader<?> loader : loaders) {
                names.add(loader.name());
                boolean hasPiece = loaders.size() > 1
                        && file.location.label() != null
                        && !loader.pieces(file).isEmpty();
                ranks.put(loader.name(), loaders.size() < 2 ? 0 : loader.rank(file) + (hasPiece ? 1L << 32 : 0));
            }
        } catch (IOException | RuntimeException e) {
            throw Failures.of(file, e);
        }
        names.sort(Comparator.comparing(name -> -ranks.getOrDefault(name, 0L)));
        return names;
    }

    /**
     * Returns one loader for each type that names a path's extension, whether or not it recognizes the file, and with those
     * that serve only as parts. They are sorted by name. No file is read.
     */
    public List<AssetLoader<?>> loadersByExtension(String path) {
        List<AssetLoader<?>> found = new ArrayList<>();
        try {
            for (String name : engine.loaders.allNames()) {
                Loaders.OfType type = engine.loaders.of(typeNamed(name));
                if (type.fits(path, false) && !found.contains(type.loaderOf(path))) {
                    found.add(type.loaderOf(path));
                }
            }
        } catch (IOException e) {
            throw Failures.of(path, e);
        }
        return found;
    }

    /** Returns the loader that would load a file as a type, to ask for its name, its pieces or whether it streams. */
    public AssetLoader<?> loaderOf(Class<?> type, String path) {
        try {
            return engine.loaders.of(type).loaderOf(mounted(path).path());
        } catch (IOException e) {
            throw Failures.of(path, e);
        }
    }

    /** Returns the facts of a loaded asset, as its loader describes them. */
    public <T> Map<String, Object> describe(Handle<T> asset) {
        T value = asset.get();
        Location file = engine.catalog.tryLocate(asset.key());
        String path = file == null ? asset.key().path() : file.path();
        try {
            @SuppressWarnings("unchecked") // Loaders are kept by their type.
            AssetLoader<T> loader =
                    (AssetLoader<T>) engine.loaders.of(asset.key().type()).loaderOf(path);
            return loader.describe(value);
        } catch (IOException | RuntimeException e) {
            throw Failures.of(path, e);
        }
    }

    /**
     * Returns the formats and versions that a file would be baked with, or an empty string if none. While this and the
     * file's content stay the same, so does the result of {@link #bake}.
     */
    public String recipeOf(String path) {
        StringBuilder recipe = new StringBuilder();
        boolean baked = false;
        for (AssetLoader<?> loader : claimants(mounted(path))) {
            Baker<?> baker = loader.baker().orElse(null);
            baked |= baker != null;
            recipe.append(baker == null ? " " + loader.name() : " " + baker.format() + "/" + baker.version());
        }
        return baked ? BakedEntry.VERSION + recipe.toString() : "";
    }

    /**
     * Returns the content of a file's baked entry in a pack, or nothing if the file is to be carried as it is. The entry
     * holds the original too if asked, if it is text, or if a type that cannot read the baked form recognizes it.
     */
    public Optional<byte[]> bake(String path, boolean keepOriginal) {
        MountedFile file = mounted(path);
        List<AssetLoader<?>> loaders = claimants(file);
        try {
            for (AssetLoader<?> loader : loaders) {
                Baker<?> baker = loader.baker().orElse(null);
                if (baker != null && file.baked() != null) {
                    return Optional.empty();
                }
                byte[] payload = baker == null ? null : baker.bake(file).orElse(null);
                if (baker != null && payload != null) {
                    byte[] original = file.bytes();
                    boolean keep = keepOriginal || isText(original) || !allRead(loaders, baker.format());
                    byte[] entry = BakedEntry.write(baker.format(), baker.version(), payload, keep ? original : null);
                    // A game with the default limits must be able to read it.
                    return entry.length > Limit.FILE_SIZE.byDefault() ? Optional.empty() : Optional.of(entry);
                }
            }
            return Optional.empty();
        } catch (IOException | RuntimeException e) {
            throw Failures.of(file, e);
        }
    }

    private static boolean allRead(List<AssetLoader<?>> loaders, String format) {
        return loaders.stream()
                .allMatch(loader -> loader.baker().map(baker -> baker.format()).equals(Optional.of(format)));
    }

    private static boolean isText(byte[] content) {
        for (byte each : content) {
            if (each == 0) {
                return false;
            }
        }
        return true;
    }

    private List<AssetLoader<?>> claimants(MountedFile file) {
        List<AssetLoader<?>> claimants = new ArrayList<>();
        try {
            for (String name : engine.loaders.allNames()) {
                Loaders.OfType type = engine.loaders.of(typeNamed(name));
                AssetLoader<?> loader = type.fits(file.path(), false) ? type.loaderOf(file.path()) : null;
                if (loader != null && !claimants.contains(loader) && loader.recognizes(file)) {
                    claimants.add(loader);
                }
            }
        } catch (IOException | RuntimeException e) {
            throw Failures.of(file, e);
        }
        return claimants;
    }

    private MountedFile mounted(String spelled) {
        engine.checkOpen();
        String path = engine.mounts.admit(spelled);
        try {
            Location file = engine.mounts.locate(path, List.of(), false);
            if (file == null) {
                throw Failures.notFound(engine, "file", path, false);
            }
            engine.mounts.checkConfined(file);
            return new MountedFile(file, engine.limits);
        } catch (IOException e) {
            throw Failures.refused(e);
        }
    }
}

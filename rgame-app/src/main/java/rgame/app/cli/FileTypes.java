package rgame.app.cli;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import rgame.core.AssetException;
import rgame.core.AssetKey;
import rgame.core.AssetManager;
import rgame.core.AssetTools;
import rgame.core.Bytes;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;

/** Chooses a file's type where nobody has named one, by asking the loaders. */
public final class FileTypes {
    private static final int BYTES_TO_SNIFF = 4096;

    private FileTypes() {}

    /** Returns the loaders that recognize a file, best first, and last those whose types serve only as parts. */
    public static List<AssetLoader<?>> recognizing(AssetManager assets, AssetFile file, String path) {
        AssetTools tools = assets.tools();
        List<AssetLoader<?>> byExtension = tools.loadersByExtension(file.path());
        List<AssetLoader<?>> loaders = new ArrayList<>();
        for (String name : byExtension.isEmpty() ? List.<String>of() : tools.typesOf(path)) {
            byExtension.stream().filter(loader -> loader.name().equals(name)).forEach(loaders::add);
        }
        for (AssetLoader<?> loader : byExtension) {
            if (loader.isPartOnly() && recognizes(loader, file)) {
                loaders.add(loader);
            }
        }
        return loaders;
    }

    /**
     * As {@link #recognizing}, but never empty. A file that is too damaged to be recognized goes by its extension, and
     * any other is text, or else bytes.
     */
    public static List<AssetLoader<?>> of(AssetManager assets, String path) {
        AssetFile file = assets.tools().file(path);
        List<AssetLoader<?>> loaders = recognizing(assets, file, path);
        if (!loaders.isEmpty()) {
            return loaders;
        }
        if (damageOf(assets, file).isPresent()) {
            return assets.tools().loadersByExtension(file.path());
        }
        return List.of(assets.tools().loaderOf(isText(file) ? String.class : Bytes.class, path));
    }

    /** Returns the damage of a file whose extension a loader names. To be empty is none where the format allows it. */
    public static Optional<Damage> damageOf(AssetManager assets, AssetFile file) {
        return hasKnownExtension(assets, file.path())
                ? Damage.of(file).filter(damage -> !damage.equals(Damage.EMPTY) || !mayBeEmpty(assets, file))
                : Optional.empty();
    }

    /** It may if it loads, as .properties does, or if its extension is only borrowed, as .txt is by fonts. */
    private static boolean mayBeEmpty(AssetManager assets, AssetFile file) {
        List<AssetLoader<?>> loaders = recognizing(assets, file, file.path());
        if (loaders.isEmpty()) {
            String name = file.path().toLowerCase(Locale.ROOT);
            return assets.tools().loadersByExtension(name).stream()
                    .flatMap(loader -> loader.extensions().stream())
                    .noneMatch(extension -> name.endsWith("." + extension.toLowerCase(Locale.ROOT)));
        }
        try {
            assets.handle(AssetKey.of(loaders.get(0).type(), file.path())).get();
            return true;
        } catch (AssetException refused) {
            return false;
        }
    }

    /** Tells whether any loader names a file's extension. */
    public static boolean hasKnownExtension(AssetManager assets, String path) {
        return !assets.tools().loadersByExtension(path).isEmpty();
    }

    /** Returns the labels of a file's pieces of one type if it has several. Else its path alone names the asset. */
    public static List<String> piecesOf(AssetLoader<?> loader, AssetFile file) {
        try {
            List<String> labels = loader.pieces(file);
            return labels.size() > 1 ? labels : List.of();
        } catch (IOException | AssetException leftToTheLoad) {
            return List.of();
        }
    }

    private static boolean recognizes(AssetLoader<?> loader, AssetFile file) {
        try {
            return loader.recognizes(file);
        } catch (IOException leftToTheLoad) {
            return true;
        }
    }

    /** Tells whether a file starts as a text does. */
    public static boolean isText(AssetFile file) {
        try (InputStream content = file.open()) {
            byte[] start = content.readNBytes(BYTES_TO_SNIFF);
            boolean utf16 = start.length > 1 && (start[0] ^ start[1]) == 1 && (start[0] & 0xfe) == 0xfe;
            for (byte each : start) {
                if (each == 0) {
                    return utf16;
                }
            }
            return true;
        } catch (IOException leftToTheLoad) {
            return false;
        }
    }
}

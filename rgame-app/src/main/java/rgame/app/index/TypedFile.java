package rgame.app.index;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import rgame.app.cli.FileTypes;
import rgame.app.cli.Parallel;
import rgame.app.cli.Progress;
import rgame.core.AssetManager;
import rgame.core.Bytes;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;

/**
 * A file with the types that a game may load it as.
 *
 * @param path from the root
 * @param types at least one, best first
 */
record TypedFile(String path, List<Type> types) {
    /**
     * @param name the type's name in manifests
     * @param javaType the class of its values
     * @param pieces the labels under which the file holds several of it, or none
     */
    record Type(String name, Class<?> javaType, List<String> pieces) {}

    /** Finds the types of many files, and closes the progress bar. */
    static List<TypedFile> ofAll(AssetManager assets, List<String> paths, Progress progress) throws IOException {
        List<TypedFile> files = new ArrayList<>();
        try (progress) {
            Parallel.inOrder(paths, path -> {
                TypedFile file = of(assets, path);
                return () -> {
                    files.add(file);
                    progress.show(files.size(), paths.size());
                };
            });
        }
        return files;
    }

    static Type bytes(AssetManager assets, String path) {
        return new Type(assets.tools().loaderOf(Bytes.class, path).name(), Bytes.class, List.of());
    }

    private static TypedFile of(AssetManager assets, String path) {
        AssetFile file = assets.tools().file(path);
        List<AssetLoader<?>> loaders = new ArrayList<>();
        for (AssetLoader<?> loader : FileTypes.of(assets, path)) {
            if (!loader.isPartOnly() && (loaders.isEmpty() || !isGuess(loader, file))) {
                loaders.add(loader);
            }
        }
        List<Type> types = loaders.stream()
                .sorted(Comparator.comparing(loader -> borrows(loader, path)))
                .map(loader -> new Type(loader.name(), loader.type(), FileTypes.piecesOf(loader, file)))
                .toList();
        return new TypedFile(path, types.isEmpty() ? List.of(bytes(assets, path)) : types);
    }

    /** A file's plain key is of the type whose extension it has, so that a GIF's does not change when it gains a frame. */
    private static boolean borrows(AssetLoader<?> loader, String path) {
        String name = path.toLowerCase(Locale.ROOT);
        return loader.borrowedExtensions().stream().anyMatch(extension -> name.endsWith("." + extension));
    }

    /** That a map is also data is not worth a key, for which a game would need another module. */
    private static boolean isGuess(AssetLoader<?> loader, AssetFile file) {
        try {
            return loader.rank(file) < 0;
        } catch (IOException leftToTheLoad) {
            return false;
        }
    }
}

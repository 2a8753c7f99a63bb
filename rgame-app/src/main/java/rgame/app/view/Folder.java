package rgame.app.view;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import rgame.app.cli.Exclusion;
import rgame.app.cli.MediaOptions;
import rgame.core.AssetException;
import rgame.core.AssetManager;

/** The files in and below a folder that there is something to show of. */
final class Folder {
    private final AssetManager assets;
    private final String prefix;
    private final Predicate<String> canShow;
    private final Map<String, Boolean> judged = new HashMap<>();

    private Folder(AssetManager assets, String prefix, Predicate<String> canShow) {
        this.assets = assets;
        this.prefix = prefix;
        this.canShow = canShow;
    }

    /** Returns the folder that a path names. A file comes first, also one whose extension was left out. */
    static Optional<Folder> at(String path, AssetManager assets, Predicate<String> canShow) {
        String name = Normalizer.normalize(path.replace('\\', '/'), Normalizer.Form.NFC);
        String prefix = (name + "/").replaceAll("(?<=^|/)(\\./)+", "").replaceAll("(?<=.)/+$", "/");
        Folder folder = new Folder(assets, name.isEmpty() ? "" : prefix, canShow);
        boolean isFolder = folder.prefix.isEmpty()
                || ((name.endsWith("/") || !isFile(path, assets))
                        && !folder.all().isEmpty());
        return isFolder ? Optional.of(folder) : Optional.empty();
    }

    private static boolean isFile(String path, AssetManager assets) {
        try {
            assets.tools().file(path);
            return true;
        } catch (AssetException none) {
            return false;
        }
    }

    /** Returns their sorted paths as they are now. Each file is looked into only once. */
    List<String> files() {
        return all().stream()
                .filter(path -> !Exclusion.appliesTo(nameOf(path)))
                .filter(path -> judged.computeIfAbsent(path, canShow::test))
                .toList();
    }

    /** Returns the path of one of its files from the folder. */
    String nameOf(String path) {
        return path.substring(prefix.length());
    }

    private List<String> all() {
        File onDisk = new File(prefix);
        if (!onDisk.isAbsolute()) {
            return assets.tools().files().stream()
                    .filter(path -> path.regionMatches(true, 0, prefix, 0, prefix.length()))
                    .toList();
        }
        try (Stream<Path> files = onDisk.isDirectory() ? Files.walk(onDisk.toPath()) : Stream.empty()) {
            return files.filter(Files::isRegularFile)
                    .map(file -> prefix + MediaOptions.pathOf(file, onDisk.toPath()))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new AssetException("cannot list " + prefix + ": " + e.getMessage(), e);
        }
    }
}

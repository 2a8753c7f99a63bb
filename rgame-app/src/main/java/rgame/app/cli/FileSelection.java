package rgame.app.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Option;
import rgame.core.AssetKey;
import rgame.core.AssetManager;
import rgame.core.AssetManifest;
import rgame.core.Bytes;

/** The option {@code --exclude}, as a {@code @Mixin}, and the files that a command on whole folders works on. */
public final class FileSelection {
    private static final Set<String> CLUTTER =
            Set.of(".git", ".hg", ".svn", ".bzr", ".jj", "_darcs", ".DS_Store", "__MACOSX", "Thumbs.db", "desktop.ini");
    // macOS keeps a file's attributes beside it, under its name and extension, on disks that cannot hold them.
    private static final String APPLE_DOUBLE = "._";

    @Option(
            names = "--exclude",
            paramLabel = "GLOB",
            description = "Leaves out a file, a folder or a pattern, such as '**/*.psd'. May repeat.")
    private List<String> excluded = new ArrayList<>();

    /** Returns the sorted paths of all files but those of version control and of file managers. */
    public static List<String> all(AssetManager assets) {
        List<String> files = new ArrayList<>(assets.tools().files());
        files.removeIf(FileSelection::isClutter);
        return files;
    }

    /** As {@link #all}, without the excluded files. */
    public List<String> files(AssetManager assets) {
        List<String> files = all(assets);
        files.removeAll(matching(assets, excluded));
        return files;
    }

    /** As {@link #files(AssetManager)}, without the file that the command writes. */
    public List<String> files(AssetManager assets, MediaOptions media, Path output) throws IOException {
        List<String> files = files(assets);
        Path target = realPlaceOf(output);
        for (Path layer : media.layers()) {
            Path root = layer.toRealPath();
            if (target.startsWith(root)) {
                String path = root.relativize(target).toString().replace('\\', '/');
                files.remove(Normalizer.normalize(path, Normalizer.Form.NFC));
            }
        }
        return files;
    }

    /** Returns the paths of the files that are named, are in the folders named, or match as a manifest's globs do. */
    public static Set<String> matching(AssetManager assets, List<String> globs) {
        Set<String> paths = new HashSet<>();
        for (String glob : globs) {
            boolean asItIs = glob.contains("*") || glob.contains("?") || assets.exists(glob);
            AssetManifest line = AssetManifest.builder()
                    .add(Bytes.class, asItIs ? glob : glob + "/**")
                    .build();
            for (AssetKey<?> key : assets.tools().keysOf(line)) {
                paths.add(assets.handle(key).key().path());
            }
        }
        return paths;
    }

    /** Returns where a file is or would be made, with the links to its folder followed. */
    public static Path realPlaceOf(Path file) throws IOException {
        Path absolute = file.toAbsolutePath();
        Path folder = absolute.getParent();
        if (folder == null) {
            return absolute;
        }
        Path realFolder = Files.exists(folder) ? folder.toRealPath() : realPlaceOf(folder);
        return realFolder.resolve(absolute.getFileName()).normalize();
    }

    private static boolean isClutter(String path) {
        for (String name : path.split("/", -1)) {
            if (CLUTTER.contains(name) || name.startsWith(APPLE_DOUBLE) || name.endsWith(Replacement.SUFFIX)) {
                return true;
            }
        }
        return false;
    }
}

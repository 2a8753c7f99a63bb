package rgame.core.path;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.core.source.Source;
import rgame.core.spelling.DiskNames;
import rgame.core.spelling.Spelling;

/** The files that the game named by absolute path. Outside the mounts, each opens its own folder to its references. */
final class LooseFiles {
    private final Set<String> admitted = new HashSet<>();
    private final Set<String> folders = new HashSet<>();
    private final Map<String, Layer> layers = new HashMap<>();

    synchronized void admit(String path) {
        admitted.add(path);
        folders.add(Spelling.folderOf(path));
    }

    synchronized boolean isAdmitted(String path) {
        return admitted.contains(path);
    }

    /** Returns the folder that a file may refer into: its own if the game named it, else that of the file that did. */
    synchronized @Nullable Layer layerOf(String path) throws IOException {
        String boundary = Spelling.folderOf(path);
        if (!admitted.contains(path)) {
            for (String folder = boundary, below = ""; !folder.equals(below); folder = Spelling.folderOf(folder)) {
                boundary = folders.contains(folder) ? folder : boundary;
                below = folder;
            }
        }
        Layer layer = layers.get(boundary);
        if (layer == null && folders.contains(boundary)) {
            Path disk = DiskNames.pathOf(boundary);
            if (disk != null && !disk.isAbsolute() && !boundary.startsWith("/")) {
                throw References.outside(path, path);
            }
            if (disk != null && !Files.isDirectory(disk)) {
                // Paths are composed by now, but a folder from macOS has its accents apart.
                disk = DiskNames.pathOf(Normalizer.normalize(boundary, Normalizer.Form.NFD));
            }
            if (disk != null && Files.isDirectory(disk)) {
                layer = new Layer(Source.directory(disk));
                layers.put(boundary, layer);
            }
        }
        return layer;
    }
}

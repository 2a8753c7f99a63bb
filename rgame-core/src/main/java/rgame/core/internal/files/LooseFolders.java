package rgame.core.internal.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.core.internal.spelling.DiskNames;
import rgame.core.internal.spelling.Spelling;
import rgame.core.source.Source;

/** The folders outside the mounts from which the game opened a file by its absolute path. */
final class LooseFolders {
    private final Map<String, MountedSource> opened = new HashMap<>();

    /** Returns the folder through which an absolute path is read, or null if there is none. */
    synchronized @Nullable MountedSource holding(String path, Access access) throws PathException {
        String folder = access.boundary() == null ? Spelling.folderOf(path) : access.boundary();
        MountedSource source = opened.get(folder);
        if (source != null || folder.equals(Access.MOUNTS_ONLY)) {
            return source;
        }
        Path disk = DiskNames.pathOf(folder);
        if (disk != null && !disk.isAbsolute() && !folder.startsWith("/")) {
            throw PathException.outside(path, path);
        }
        if (disk != null && !Files.isDirectory(disk)) {
            // Paths are composed by now, but a folder from macOS has its accents apart.
            disk = DiskNames.pathOf(Normalizer.normalize(folder, Normalizer.Form.NFD));
        }
        if (disk != null && Files.isDirectory(disk)) {
            source = new MountedSource(Source.directory(disk));
            opened.put(folder, source);
        }
        return source;
    }
}

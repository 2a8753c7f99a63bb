package rgame.core.internal.sources;

import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.core.internal.spelling.Spelling;

/** Folders for a source that has only a flat list of paths. */
final class NameTree<F> {
    private final Map<String, List<String>> folders = new HashMap<>();
    private final Map<String, F> files = new HashMap<>();

    NameTree() {
        folders.put("", new ArrayList<>());
    }

    /** Adds a file, unless its path leads outside the tree. */
    boolean add(String spelled, F file) {
        String path = Spelling.normalize(spelled);
        if (path.isEmpty() || Spelling.isAbsolute(path) || Spelling.climbs(path)) {
            return false;
        }
        if (files.put(path, file) == null) {
            String name = Spelling.nameOf(path);
            String folder = Spelling.folderOf(path);
            while (!folders.containsKey(folder)) {
                folders.put(folder, new ArrayList<>(List.of(name)));
                name = Spelling.nameOf(folder) + "/";
                folder = Spelling.folderOf(folder);
            }
            folders.get(folder).add(name);
        }
        return true;
    }

    List<String> list(String folder) {
        return List.copyOf(folders.getOrDefault(folder, List.of()));
    }

    @Nullable
    F find(String path) {
        return files.get(path);
    }

    F get(String path) throws NoSuchFileException {
        F file = find(path);
        if (file == null) {
            throw new NoSuchFileException(path);
        }
        return file;
    }
}

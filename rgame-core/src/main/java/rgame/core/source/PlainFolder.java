package rgame.core.source;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.core.spelling.DiskNames;
import rgame.core.spelling.Spelling;

/**
 * Short cuts through {@code java.io}, which leaves a cold JVM far less to interpret and compile than {@code
 * java.nio.file} does. It cannot spell every name or say why a call failed, so each answer is null unless all is plain.
 */
final class PlainFolder {
    private final @Nullable File root;

    PlainFolder(Path folder) {
        this.root = DiskNames.isOnDisk(folder) && isPlain(folder.toString()) ? folder.toFile() : null;
    }

    /** As {@link Source#list}. */
    @Nullable
    List<String> list(String folder) {
        File parent = fileAt(folder);
        String[] children = parent == null ? null : parent.list();
        if (children == null || !isPlain(String.join("", children))) {
            return null;
        }
        List<String> names = new ArrayList<>(children.length);
        for (String name : children) {
            File child = new File(parent, name);
            boolean isFile = child.isFile();
            if (!isFile && !child.isDirectory()) {
                return null;
            }
            names.add(isFile ? name : name + "/");
        }
        return names;
    }

    @Nullable
    Long size(String path) {
        File file = fileAt(path);
        long size = file == null ? 0 : file.length();
        return size > 0 ? size : null;
    }

    @Nullable
    InputStream open(String path) {
        File file = fileAt(path);
        try {
            return file == null ? null : new FileInputStream(file);
        } catch (FileNotFoundException forAnyReason) {
            return null;
        }
    }

    private @Nullable File fileAt(String path) {
        return root != null && isPlain(path) ? new File(root, path) : null;
    }

    /** A question mark is what some locales make of any byte past ASCII. */
    private static boolean isPlain(String text) {
        return Spelling.isAscii(text) && text.indexOf('?') < 0;
    }
}

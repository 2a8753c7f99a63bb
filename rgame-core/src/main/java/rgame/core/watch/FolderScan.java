package rgame.core.watch;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.core.spelling.DiskNames;

/** Reads one folder on disk. */
public final class FolderScan {
    private FolderScan() {}

    /** Returns its files and folders by name. Pipes and devices, which could block a read forever, are left out. */
    public static Map<String, BasicFileAttributes> of(Path folder) throws IOException {
        Map<String, BasicFileAttributes> children = new HashMap<>();
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
            for (Path child : stream) {
                BasicFileAttributes attributes = attributesOf(child);
                if (attributes != null && !attributes.isOther()) {
                    children.put(DiskNames.nameOf(child), attributes);
                }
            }
        } catch (NoSuchFileException | NotDirectoryException gone) {
            return Map.of();
        } catch (DirectoryIteratorException e) {
            throw new IOException(e.getMessage(), e);
        }
        return children;
    }

    /** Returns null for a dangling link, or a file that was deleted a moment ago. */
    static @Nullable BasicFileAttributes attributesOf(Path path) {
        try {
            return Files.readAttributes(path, BasicFileAttributes.class);
        } catch (IOException e) {
            return null;
        }
    }
}

package rgame.core.internal.watch;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.DosFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.core.internal.spelling.DiskNames;

/**
 * What a name on disk led to at one look. Two looks are equal unless it was changed or replaced between them.
 *
 * @param isLink whether the name is a symbolic link or, on Windows, a folder that may be a junction
 * @param identity the inode, where the system tells it
 */
public record DiskEntry(
        Kind kind,
        boolean isLink,
        long size,
        FileTime modified,
        @Nullable Object identity) {
    private static final FileTime NEVER = FileTime.fromMillis(0);
    private static final DiskEntry MISSING = new DiskEntry(Kind.NOTHING, false, 0, NEVER, null);
    private static final DiskEntry DANGLING = new DiskEntry(Kind.NOTHING, true, 0, NEVER, null);

    /** What is there to read. */
    public enum Kind {
        FILE,
        FOLDER,
        /** No such name, a dangling link, or a pipe or device, which could block a read forever. */
        NOTHING;

        /** Windows has no pipes in folders. What it calls "other" is a reparse point, such as each file of OneDrive. */
        static Kind of(BasicFileAttributes attributes) {
            if (attributes.isDirectory()) {
                return FOLDER;
            }
            return attributes.isRegularFile() || attributes instanceof DosFileAttributes ? FILE : NOTHING;
        }
    }

    /** Looks at one path, through any link. */
    public static DiskEntry at(Path path) {
        boolean isLink = false;
        try {
            BasicFileAttributes found = Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS);
            isLink = found.isSymbolicLink() || (found.isOther() && found.isDirectory());
            if (isLink) {
                found = Files.readAttributes(path, BasicFileAttributes.class);
            }
            Kind kind = Kind.of(found);
            return kind == Kind.FILE
                    ? new DiskEntry(kind, isLink, found.size(), found.lastModifiedTime(), found.fileKey())
                    : new DiskEntry(kind, isLink, 0, NEVER, found.fileKey());
        } catch (IOException gone) {
            return isLink ? DANGLING : MISSING;
        }
    }

    /** Looks at each name in a folder. A folder that is not there is empty. */
    public static Map<String, DiskEntry> allIn(Path folder) throws IOException {
        Map<String, DiskEntry> children = new HashMap<>();
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
            for (Path child : stream) {
                children.put(DiskNames.nameOf(child), at(child));
            }
        } catch (NoSuchFileException | NotDirectoryException gone) {
            return Map.of();
        } catch (DirectoryIteratorException e) {
            throw new IOException(e.getMessage(), e);
        }
        return children;
    }

    static DiskEntry orMissing(@Nullable DiskEntry entry) {
        return Objects.requireNonNullElse(entry, MISSING);
    }

    /** Tells whether it can be read as a file. */
    public boolean isFile() {
        return kind == Kind.FILE;
    }

    /** Tells whether it can be listed. */
    public boolean isFolder() {
        return kind == Kind.FOLDER;
    }
}

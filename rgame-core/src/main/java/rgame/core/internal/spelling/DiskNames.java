package rgame.core.internal.spelling;

import java.io.File;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/**
 * Converts between text and paths on disk. Under a locale such as C the JDK cannot spell a name past ASCII, but its
 * file URIs carry the name's bytes whatever the locale, so such names go through those.
 */
public final class DiskNames {
    private DiskNames() {}

    /** Returns the last name of a path. */
    public static String nameOf(Path path) {
        String name = String.valueOf(path.getFileName());
        return Spelling.isAscii(name) || !isOnDisk(path)
                ? name
                : Spelling.nameOf(path.toUri().getPath().replaceFirst("/$", ""));
    }

    /** Returns an absolute path as text. */
    public static String textOf(Path absolute) {
        String text = absolute.toString();
        return Spelling.isAscii(text) || !text.startsWith("/") || !isOnDisk(absolute)
                ? text
                : absolute.toUri().getPath();
    }

    /** Returns the path on disk that an absolute text names, or null if no file can have that name. */
    public static @Nullable Path pathOf(String absolute) {
        try {
            return absolute.startsWith("/") && File.separatorChar == '/'
                    ? resolve(Path.of("/"), absolute.substring(1))
                    : Path.of(absolute);
        } catch (IllegalArgumentException impossible) {
            return null;
        }
    }

    /** Returns the path of something below a folder. */
    public static Path resolve(Path folder, String path) {
        if (Spelling.isAscii(path) || !isOnDisk(folder)) {
            return folder.resolve(path);
        }
        String escaped = HexFormat.of().withPrefix("%").formatHex(path.getBytes(StandardCharsets.UTF_8));
        return Path.of(URI.create(Spelling.join(folder.toUri().toString(), escaped.replace("%2f", "/"))));
    }

    /** Tells whether the JDK can turn a path on disk into text and back, as {@link File} needs. */
    public static boolean isSpellable(Path path) {
        return path.toString().indexOf('\uFFFD') < 0;
    }

    /** Tells whether a path is of the default file system. */
    public static boolean isOnDisk(Path path) {
        return path.getFileSystem().equals(FileSystems.getDefault());
    }
}

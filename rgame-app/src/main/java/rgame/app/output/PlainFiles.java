package rgame.app.output;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;

/** Tells files from folders, pipes and devices. */
public final class PlainFiles {
    private PlainFiles() {}

    /** As {@link Files#isRegularFile}, which on Windows says no to the reparse points that OneDrive makes of files. */
    public static boolean isFile(Path path) {
        return Files.isRegularFile(path)
                || (File.separatorChar == '\\' && path.toFile().isFile());
    }
}

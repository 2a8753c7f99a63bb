package rgame.app.cli;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import rgame.app.output.Output;
import rgame.app.output.PackMarks;
import rgame.app.output.Replacement;

/** Why a file is no part of the game, unless {@code --include} names it. */
public enum Exclusion {
    /** Its name, or that of a folder above it, starts with a dot. */
    DOT_FILE,
    /** An editor or a merge left it behind. */
    BACKUP,
    /** It is a pack itself. */
    PACK,
    /** It holds a private key, such as the one that signs a site. */
    PRIVATE_KEY;

    private static final Set<String> OF_FILE_MANAGERS = Set.of(".ds_store", "__macosx", "thumbs.db", "desktop.ini");
    // macOS keeps a file's attributes beside it, under its name and extension, on disks that cannot hold them.
    private static final String APPLE_DOUBLE = "._";
    private static final Pattern BACKUP_NAME = Pattern.compile(
            ".*~|#.*#|~\\$.*|.*\\.(bak|backup|orig|rej|swp|tmp|blend\\d+)", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    /** Returns the reason that a path gives by itself. */
    static Optional<Exclusion> of(String path) {
        if (path.startsWith(".") || path.contains("/.")) {
            return Optional.of(DOT_FILE);
        }
        if (BACKUP_NAME.matcher(path.substring(path.lastIndexOf('/') + 1)).matches()) {
            return Optional.of(BACKUP);
        }
        return PackMarks.isNamedAsPack(path) ? Optional.of(PACK) : Optional.empty();
    }

    /** Tells whether a path by itself keeps a file from being chosen. */
    public static boolean appliesTo(String path) {
        return isClutter(path) || of(path).isPresent();
    }

    /** Tells whether a path is one that nothing can include, and that is not worth a word. */
    static boolean isClutter(String path) {
        for (String name : path.split("/", -1)) {
            if (Output.isVersionControl(name)
                    || isLeftByFileManager(name)
                    || name.endsWith(Replacement.SUFFIX)
                    || name.equals(Output.RECEIPT)) {
                return true;
            }
        }
        return false;
    }

    /** Tells whether a name is that of what a file manager leaves in the folders that it shows. */
    public static boolean isLeftByFileManager(String name) {
        return OF_FILE_MANAGERS.contains(name.toLowerCase(Locale.ROOT)) || name.startsWith(APPLE_DOUBLE);
    }

    /** Returns what to call such a file. */
    public String noun() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}

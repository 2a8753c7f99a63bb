package rgame.core.path;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import rgame.core.spelling.Spelling;

/** Follows what one file says about another, and keeps it inside the mounts. */
public final class References {
    private References() {}

    /**
     * Returns the normal path that a reference inside a file stands for.
     *
     * @throws PathException if it leads outside the mounts
     */
    public static String resolve(Mounts mounts, Location file, String reference) throws IOException {
        Layer home = file.layer();
        boolean mounted = mounts.layers().contains(home) || !Spelling.isAbsolute(file.path());
        String from = mounted ? Spelling.compose(file.stored()) : file.path();
        String path = joined(from, reference);
        if (!Spelling.isAbsolute(path) && !Spelling.climbs(path)) {
            return path;
        }
        String absolute = Spelling.isAbsolute(path) ? path : home.absolute(path);
        if (absolute == null) {
            throw outside(reference, null);
        }
        String relative = home.relative(absolute);
        if (relative != null) {
            return mounted ? relative : absolute;
        }
        if (isMounted(mounts, absolute)) {
            return absolute;
        }
        throw outside(reference, absolute);
    }

    /** Returns a path for a refused reference. It climbs, so that it never passes for the game's own absolute path. */
    public static String refused(Location file, String reference) {
        String path = joined(file.path(), reference);
        return Spelling.isAbsolute(path) ? Spelling.normalize("../" + path) : path;
    }

    /** Returns the absolute form of a path that climbs out of one mount into another. */
    static String reentering(Mounts mounts, String path) throws PathException {
        String target = null;
        for (Layer layer : mounts.layers()) {
            String absolute = layer.absolute(path);
            if (absolute != null && isMounted(mounts, absolute)) {
                return absolute;
            }
            target = absolute == null ? target : absolute;
        }
        throw outside(path, target);
    }

    static PathException outside(String spelled, @Nullable String target) {
        return new PathException(
                "\"" + spelled + "\" leads outside the mounts",
                target == null
                        ? "Move the file into a mount, and refer to it there."
                        : "Mount " + Spelling.folderOf(target) + ", or move the file into a mount.");
    }

    private static String joined(String file, String reference) {
        String path = Spelling.normalize(reference);
        return Spelling.isAbsolute(path) ? path : Spelling.normalize(Spelling.join(Spelling.folderOf(file), path));
    }

    private static boolean isMounted(Mounts mounts, String absolute) {
        for (Layer layer : mounts.layers()) {
            if (layer.relative(absolute) != null) {
                return true;
            }
        }
        return false;
    }
}

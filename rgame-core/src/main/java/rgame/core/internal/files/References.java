package rgame.core.internal.files;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.core.internal.spelling.Spelling;

/** Follows what one file says about others, and keeps it inside the mounts. */
public final class References {
    private final List<MountedSource> mounted;
    private final MountedSource home;
    private final boolean isLoose;
    private final String folder;

    private References(List<MountedSource> mounted, MountedSource home, boolean isLoose, String folder) {
        this.mounted = mounted;
        this.home = home;
        this.isLoose = isLoose;
        this.folder = folder;
    }

    /** Returns the references of a file, which start at its own folder. */
    public static References of(Location file, List<MountedSource> mounted) {
        boolean isLoose = Spelling.isAbsolute(file.path()) && !mounted.contains(file.mount());
        String path = isLoose ? file.path() : Spelling.compose(file.stored());
        return new References(mounted, file.mount(), isLoose, Spelling.folderOf(path));
    }

    /** Returns those that start at the root. For a file outside the mounts that is the folder which it is confined to. */
    public References fromRoot() {
        return new References(mounted, home, isLoose, boundary());
    }

    /** Returns the {@link Access#boundary()} of the files that are referred to. */
    public String boundary() {
        return isLoose ? String.valueOf(home.absolute("")) : Access.MOUNTS_ONLY;
    }

    /**
     * Returns the normal path that a reference stands for.
     *
     * @throws PathException if it leads outside the mounts
     */
    public String resolve(String reference) throws PathException {
        String path = joined(reference);
        if (!Spelling.isAbsolute(path) && !Spelling.climbs(path)) {
            return path;
        }
        String absolute = Spelling.isAbsolute(path) ? path : home.absolute(path);
        if (absolute == null) {
            throw PathException.outside(reference, null);
        }
        String relative = home.relative(absolute);
        if (relative != null) {
            return isLoose ? absolute : relative;
        }
        if (holding(mounted, absolute) != null) {
            return absolute;
        }
        throw PathException.outside(reference, absolute);
    }

    /** As {@link #resolve}. A refused path climbs, so that it never passes for the game's own absolute path. */
    public String resolveOrRefused(String reference) {
        try {
            return resolve(reference);
        } catch (PathException outside) {
            String path = joined(reference);
            return Spelling.isAbsolute(path) ? Spelling.normalize("../" + path) : path;
        }
    }

    /** Returns the reference that stands for a normal path. */
    public String spell(String path) {
        String target = isLoose && !Spelling.isAbsolute(path) ? absoluteInMounts(path) : path;
        StringBuilder up = new StringBuilder();
        String shared = folder;
        while (!target.startsWith(Spelling.join(shared, "")) && !shared.equals(Spelling.folderOf(shared))) {
            shared = Spelling.folderOf(shared);
            up.append("../");
        }
        String start = Spelling.join(shared, "");
        return target.startsWith(start) ? up + target.substring(start.length()) : target;
    }

    private String absoluteInMounts(String path) {
        return mounted.isEmpty()
                ? path
                : Objects.requireNonNullElse(mounted.get(0).absolute(path), path);
    }

    private String joined(String reference) {
        String path = Spelling.normalize(reference);
        return Spelling.isAbsolute(path) ? path : Spelling.normalize(Spelling.join(folder, path));
    }

    /** Returns the absolute form of a path that climbs out of one mount into another. */
    static String reentering(List<MountedSource> mounted, String path) throws PathException {
        String target = null;
        for (MountedSource source : mounted) {
            String absolute = source.absolute(path);
            if (absolute != null && holding(mounted, absolute) != null) {
                return absolute;
            }
            target = absolute == null ? target : absolute;
        }
        throw PathException.outside(path, target);
    }

    static @Nullable MountedSource holding(List<MountedSource> mounted, String absolute) {
        for (MountedSource source : mounted) {
            if (source.relative(absolute) != null) {
                return source;
            }
        }
        return null;
    }
}

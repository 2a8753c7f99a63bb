package rgame.core.internal.files;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.core.source.Source;

/**
 * The file that a path names.
 *
 * @param mount the source that has it
 * @param stored its path as that source spells it
 * @param path its path for everyone else: from the mount, or absolute where that would name another file
 * @param label the piece of the file, if one was named
 * @param boundary as {@link Access#boundary()}, which only an absolute path keeps
 */
public record Location(
        MountedSource mount,
        String stored,
        String path,
        @Nullable String label,
        @Nullable String boundary) {
    /** Returns a file that is not in any mount, and has no content. */
    public static Location ofNothing(String path) {
        MountedSource nowhere = new MountedSource(Source.memory(Map.of(path, new byte[0])));
        return new Location(nowhere, path, path, null, Access.MOUNTS_ONLY);
    }

    /** Returns the one spelling of this file, or of this piece of it. */
    public String identity() {
        return label == null ? path : path + "#" + label;
    }

    /** Tells whether both are read from the same place. */
    public boolean isSameFile(Location other) {
        return mount == other.mount && stored.equals(other.stored);
    }
}

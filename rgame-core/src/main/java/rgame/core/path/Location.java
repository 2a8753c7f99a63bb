package rgame.core.path;

import org.jspecify.annotations.Nullable;

/**
 * The file that a path names.
 *
 * @param layer the mount that has it
 * @param stored its path as that mount's source spells it
 * @param path its path for everyone else: from the mount, or absolute where that would name another file
 * @param label the piece of the file, if one was named
 */
public record Location(
        Layer layer, String stored, String path, @Nullable String label) {
    /** Returns the one spelling of this file, or of this piece of it. */
    public String identity() {
        return label == null ? path : path + "#" + label;
    }

    /** Tells whether both are read from the same place. */
    public boolean isSameFile(Location other) {
        return layer == other.layer && stored.equals(other.stored);
    }
}

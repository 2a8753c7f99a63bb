package rgame.core.internal.files;

import org.jspecify.annotations.Nullable;

/**
 * Who asks for a path, which decides what it may lead to. It travels with the path, so that no earlier call can widen it.
 *
 * @param unlisted whether the file may be missing from the list of strict mode
 * @param boundary null if the game named the path itself. Else a file did, and outside the mounts the path must lie below
 *     this folder, which is {@link #MOUNTS_ONLY} for a file in a mount.
 */
public record Access(boolean unlisted, @Nullable String boundary) {
    /** The boundary of a file in a mount. */
    public static final String MOUNTS_ONLY = "";

    /** The game's own calls. */
    public static final Access GAME = new Access(false, null);
}

package rgame.app.survey;

import org.jspecify.annotations.Nullable;

/**
 * One file's word of another.
 *
 * @param kind what it means for the asset that has it
 * @param spelling the name as it stands in the file
 * @param path that name from the root, still in the file's letter case
 * @param target the asset that it leads to; none for a mention of a file that is not there
 * @param line where it stands, from 1, or 0 if the loader did not say
 */
public record Reference(
        Kind kind, String spelling, String path, @Nullable Asset target, int line) {
    /** What a reference means for the asset that has it. */
    public enum Kind {
        /** The target stays loaded with it. */
        PART,
        /** The target was refused to its loader, which failed or went on without it. */
        REFUSED,
        /** The game may load the target through it, as with a world's maps or a manifest's lines. */
        LINK,
        /** It holds only the path, as a map's file property does. */
        MENTION
    }
}

package rgame.app.survey;

import org.jspecify.annotations.Nullable;
import rgame.core.spi.LoadReport.Kind;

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
    /** Tells whether its target is not loaded with the asset that has it. */
    public boolean isLink() {
        return kind == Kind.LINK || kind == Kind.MENTION;
    }

    /** Tells whether it is a manifest's pattern, which takes whatever files there are. */
    public boolean isGlob() {
        return spelling.contains("*") || spelling.contains("?");
    }
}

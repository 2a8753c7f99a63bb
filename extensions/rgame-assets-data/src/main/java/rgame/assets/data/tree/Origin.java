package rgame.assets.data.tree;

/**
 * What all values of one file share.
 *
 * @param decimalMark for a table, the one that goes with its separator; else {@link #TYPED}
 */
public record Origin(String path, char decimalMark) {
    /** The mark of a format that tells numbers from text itself. */
    public static final char TYPED = 0;

    public boolean isTable() {
        return decimalMark != TYPED;
    }
}

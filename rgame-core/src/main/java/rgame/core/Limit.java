package rgame.core;

/**
 * A ceiling on what one file may ask for, held against declared sizes before anything is allocated. Loaders declare
 * their own as constants; a game changes one through {@link Limits}.
 *
 * @param name what the limit is called in messages and on the command line, such as {@code image-pixels}
 * @param byDefault the ceiling unless a game sets another
 */
public record Limit(String name, long byDefault) {
    /** Bytes of a file, or an archive's inflated entry, that is read whole. A streamed file has no limit. */
    public static final Limit FILE_SIZE = new Limit("file-size", 256L << 20);

    /** Bytes that compressed data inside a file may inflate to. */
    public static final Limit INFLATED_SIZE = new Limit("inflated-size", 128L << 20);

    /** Levels of nesting inside one file. */
    public static final Limit NESTING = new Limit("nesting", 200);

    /** Assets in a chain in which each is a part of the one before. */
    public static final Limit PART_DEPTH = new Limit("part-depth", 128);
}

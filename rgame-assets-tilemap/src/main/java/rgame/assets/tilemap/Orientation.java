package rgame.assets.tilemap;

/** The ways in which a {@link Grid} lays out its cells. */
public enum Orientation {
    /** Rectangles in rows and columns. */
    ORTHOGONAL,
    /** Diamonds whose rows and columns run diagonally. */
    ISOMETRIC,
    /** Diamonds in level rows, with every other row or column shifted by half. */
    STAGGERED,
    /** Hexagons, with every other row or column shifted by half. */
    HEXAGONAL,
    /** Skewed rectangles. */
    OBLIQUE
}

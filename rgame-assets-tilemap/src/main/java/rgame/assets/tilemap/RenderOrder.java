package rgame.assets.tilemap;

/** The order in which the overlapping tiles of an orthogonal or oblique map are drawn: along a row, then row by row. */
public enum RenderOrder {
    /** From the top left. */
    RIGHT_DOWN,
    /** From the bottom left. */
    RIGHT_UP,
    /** From the top right. */
    LEFT_DOWN,
    /** From the bottom right. */
    LEFT_UP
}

package rgame.assets.tilemap;

/**
 * The bits of a gid, the {@code int} that a cell or a tile object holds: four flags above the number of a tile among
 * all of its map's tilesets. A gid of 0 is no tile.
 */
public final class Gid {
    /** Mirrors the tile left to right. */
    public static final int FLIP_HORIZONTAL = 0x8000_0000;

    /** Mirrors the tile top to bottom. */
    public static final int FLIP_VERTICAL = 0x4000_0000;

    /** Swaps the tile's axes before the other flips. On a hexagonal map it turns the tile by 60 degrees. */
    public static final int FLIP_DIAGONAL = 0x2000_0000;

    /** Turns the tile by 120 degrees on a hexagonal map. */
    public static final int TURN_120 = 0x1000_0000;

    /** The highest number that a tile can have, and the mask that drops the flags. */
    public static final int MAX_NUMBER = 0x0fff_ffff;

    private Gid() {}

    /** Returns a gid without its flags. */
    public static int number(int gid) {
        return gid & MAX_NUMBER;
    }

    /** Returns only the flags of a gid. */
    public static int flags(int gid) {
        return gid & ~MAX_NUMBER;
    }
}

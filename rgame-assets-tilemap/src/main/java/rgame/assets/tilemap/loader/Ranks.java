package rgame.assets.tilemap.loader;

/** How this module's types rank for a file that several types recognize: a whole above its parts. */
final class Ranks {
    static final int WORLD = 80;
    static final int TILEMAP = 70;
    static final int TILESET = 60;

    private Ranks() {}
}

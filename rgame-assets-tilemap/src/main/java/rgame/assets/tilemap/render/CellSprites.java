package rgame.assets.tilemap.render;

import java.util.Arrays;
import rgame.assets.tilemap.Gid;
import rgame.assets.tilemap.Grid;
import rgame.assets.tilemap.Tilemap;
import rgame.assets.tilemap.Tileset;

/** A layer repeats a few tiles many times, so each is placed once for each time that the layer is drawn. */
final class CellSprites {
    private static final int SLOTS = 1024;

    private final Sprite[] sprites = new Sprite[SLOTS];
    private final int[] gids = new int[SLOTS];

    CellSprites() {
        Arrays.setAll(sprites, slot -> new Sprite());
    }

    /** Forgets all tiles, whose map, time or images may have changed. */
    void reset() {
        Arrays.fill(gids, 0);
    }

    /** Returns the sprite of a gid, placed from the bottom left corner of its cell. */
    Sprite of(Tilemap map, Grid grid, int gid, double seconds) {
        int slot = (gid + 67 * (gid >>> 28) + 331 * (Gid.number(gid) >>> 10)) & (SLOTS - 1);
        Sprite sprite = sprites[slot];
        if (gids[slot] != gid || gid == 0) {
            gids[slot] = gid;
            sprite.place.inCell(gid, sprite.cut(map, gid, seconds), grid);
        }
        return sprite;
    }

    /** Returns how far from the bottom left corner of its cell a tile of a map can be drawn, however it is turned. */
    static double reach(Tilemap map, Grid grid) {
        int cellSide = Math.max(grid.tileWidth(), grid.tileHeight());
        double reach = 0;
        for (int i = 0; i < map.tilesets().size(); i++) {
            Tileset tileset = map.tilesets().get(i).tileset();
            Tileset.Look look = tileset.look();
            double offset = Math.abs((double) look.offsetX()) + Math.abs((double) look.offsetY());
            reach = Math.max(
                    reach,
                    1.25 * Math.max(tileset.largestSide(), cellSide) + offset * (look.gridSized() ? cellSide : 1));
        }
        return reach;
    }
}

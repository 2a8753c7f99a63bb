package rgame.assets.tilemap.render;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.Image;
import rgame.assets.tilemap.Gid;
import rgame.assets.tilemap.Grid;
import rgame.assets.tilemap.MapTileset;
import rgame.assets.tilemap.Orientation;
import rgame.assets.tilemap.Tilemap;
import rgame.assets.tilemap.Tileset;

/**
 * The short way to most tiles of most maps: unflipped, still, cut from one image, and just the size of a rectangular
 * cell. It holds what that takes for the latest tileset, so that such a tile costs a few multiplications.
 */
final class PlainTiles {
    @Nullable
    Image image;

    int sourceX;
    int sourceY;

    private @Nullable Tileset tileset;
    private int firstGid;
    private int endGid;
    private int count;
    private int columns;
    private long reciprocal;
    private int shift;
    private int margin;
    private int stepX;
    private int stepY;

    /** Forgets the tileset, whose map or image may have changed. */
    void reset() {
        endGid = 0;
    }

    /** Tells whether a gid is plain, and if so finds its image and its place there. */
    boolean find(int gid, Tilemap map, Grid grid) {
        if (Gid.flags(gid) != 0) {
            return false;
        }
        if (gid < firstGid || gid >= endGid) {
            select(gid, map.tilesets(), grid);
        }
        int id = gid - firstGid;
        if (id >= count || tileset == null || tileset.isAnimated(id)) {
            return false;
        }
        int row = rowOf(id);
        sourceX = margin + (id - row * columns) * stepX;
        sourceY = margin + row * stepY;
        return true;
    }

    /**
     * Writes the sources of the gids from an index on, as long as they are plain tiles of the latest tileset or short
     * gaps between those, and returns how many it took. This loop is where a large view spends its time.
     */
    int follow(int[] gids, int from, int most, int[] sources, int at) {
        Tileset tiles = Objects.requireNonNull(tileset);
        int first = firstGid;
        int end = Math.min(count, endGid - first);
        int taken = 0;
        for (int i = 0; i < most && i - taken <= TileRow.LONGEST_GAP; i++) {
            int gid = gids[from + i];
            int id = gid - first;
            if (gid == 0) {
                sources[2 * (at + i)] = -1;
            } else if (id < 0 || id >= end || tiles.isAnimated(id)) {
                break;
            } else {
                int row = rowOf(id);
                sources[2 * (at + i)] = margin + (id - row * columns) * stepX;
                sources[2 * (at + i) + 1] = margin + row * stepY;
                taken = i + 1;
            }
        }
        return taken;
    }

    /** Divides by the columns, exactly for every id, without the cost of a division. */
    private int rowOf(int id) {
        return (int) ((id * reciprocal) >>> shift);
    }

    private void select(int gid, List<MapTileset> tilesets, Grid grid) {
        int index = MapTileset.indexOf(gid, tilesets);
        firstGid = index < 0 ? 0 : tilesets.get(index).firstGid();
        endGid = index + 1 < tilesets.size() ? tilesets.get(index + 1).firstGid() : Gid.MAX_NUMBER + 1;
        tileset = index < 0 ? null : tilesets.get(index).tileset();
        count = 0;
        if (tileset != null && fillsCells(tileset.header(), grid)) {
            Tileset.Sheet sheet = tileset.sheet().orElseThrow();
            image = sheet.image().get();
            columns = sheet.fit(image.width(), grid.tileWidth());
            shift = 60 - Integer.numberOfLeadingZeros(columns);
            reciprocal = (1L << shift) / Math.max(1, columns) + 1;
            margin = sheet.margin();
            stepX = grid.tileWidth() + sheet.spacing();
            stepY = grid.tileHeight() + sheet.spacing();
            boolean wholeColumns = sheet.columns() == 0 || sheet.columns() == columns;
            count = wholeColumns ? columns * sheet.fit(image.height(), grid.tileHeight()) : 0;
        }
    }

    private static boolean fillsCells(Tileset.Header tiles, Grid grid) {
        return grid.orientation() == Orientation.ORTHOGONAL
                && tiles.sheet().isPresent()
                && tiles.tileWidth() == grid.tileWidth()
                && tiles.tileHeight() == grid.tileHeight()
                && tiles.look().offsetX() == 0
                && tiles.look().offsetY() == 0;
    }
}

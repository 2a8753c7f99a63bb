package rgame.assets.tilemap.ldtk;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import rgame.assets.tilemap.Cell;
import rgame.assets.tilemap.Cells;
import rgame.assets.tilemap.Gid;
import rgame.assets.tilemap.Grid;
import rgame.assets.tilemap.MapTileset;
import rgame.assets.tilemap.TileLayer;
import rgame.assets.tilemap.document.LdtkJson;
import rgame.assets.tilemap.document.Node;
import rgame.core.BadFileException;

/** Reads the tiles of an LDtk layer. */
final class Stamps {
    private Stamps() {}

    static List<TileLayer.Stamp> read(Node layer, LevelTilesets tilesets) throws BadFileException {
        int[] numbers = layer.numbers();
        if (!layer.has("__tilesetDefUid")) {
            return List.of();
        }
        MapTileset tileset = tilesets.use(layer, "__tilesetDefUid");
        List<TileLayer.Stamp> stamps = new ArrayList<>(numbers.length / LdtkJson.NUMBERS_PER_TILE);
        for (int at = 0; at + LdtkJson.NUMBERS_PER_TILE <= numbers.length; at += LdtkJson.NUMBERS_PER_TILE) {
            int id = numbers[at + 2];
            int flips = ((numbers[at + 3] & 1) == 0 ? 0 : Gid.FLIP_HORIZONTAL)
                    | ((numbers[at + 3] & 2) == 0 ? 0 : Gid.FLIP_VERTICAL);
            // LDtk keeps the tiles that a smaller image has lost, and shows nothing for them.
            if (id >= 0 && id < tileset.tileset().tileCount()) {
                stamps.add(new TileLayer.Stamp(
                        numbers[at], numbers[at + 1], tileset.gid(id) | flips, Float.intBitsToFloat(numbers[at + 4])));
            }
        }
        return stamps;
    }

    /** Returns the gid of the topmost stamp in each cell of a layer of so many columns and rows. */
    static Cells topmost(List<TileLayer.Stamp> stamps, Grid grid, int columns, int rows) {
        long[] byCell = new long[stamps.size()];
        int count = 0;
        for (int i = 0; i < stamps.size(); i++) {
            Cell cell = stamps.get(i).cellIn(grid);
            if (cell.x() >= 0 && cell.x() < columns && cell.y() >= 0 && cell.y() < rows) {
                byCell[count++] = (((long) cell.y() * columns + cell.x()) << 32) | i;
            }
        }
        Arrays.sort(byCell, 0, count);
        Cells.Builder cells = new Cells.Builder();
        int[] run = new int[count];
        for (int i = 0; i < count; ) {
            int first = (int) (byCell[i] >>> 32);
            int length = 0;
            for (; i < count && (byCell[i] >>> 32) - first <= Math.min(length, columns - 1 - first % columns); i++) {
                length = (int) (byCell[i] >>> 32) - first + 1;
                run[length - 1] = stamps.get((int) byCell[i]).gid();
            }
            cells.add(first % columns, first / columns, run, length);
        }
        return cells.build();
    }
}

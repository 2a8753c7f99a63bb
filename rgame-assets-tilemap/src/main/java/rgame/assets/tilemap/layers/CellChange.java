package rgame.assets.tilemap.layers;

import java.util.ArrayList;
import java.util.List;
import rgame.assets.tilemap.Cell;
import rgame.assets.tilemap.Gid;
import rgame.assets.tilemap.Grid;
import rgame.assets.tilemap.GroupLayer;
import rgame.assets.tilemap.IntGridLayer;
import rgame.assets.tilemap.Layer;
import rgame.assets.tilemap.MapTileset;
import rgame.assets.tilemap.TileLayer;
import rgame.assets.tilemap.Tilemap;

/** Copies a map's tree of layers with one cell changed. */
public final class CellChange {
    private CellChange() {}

    public static List<Layer> apply(Tilemap map, Layer layer, int x, int y, int value) {
        for (Layer own : map.allLayers()) {
            if (own instanceof IntGridLayer grid && own == layer) {
                requireInside(map, grid.tiles(), x, y);
                return replace(
                        map.layers(),
                        own,
                        new IntGridLayer(grid.values().with(x, y, value), grid.names(), grid.tiles()));
            }
            if (own instanceof IntGridLayer grid && grid.tiles() == layer) {
                return replace(
                        map.layers(),
                        own,
                        new IntGridLayer(grid.values(), grid.names(), paint(map, grid.tiles(), x, y, value)));
            }
            if (own instanceof TileLayer tiles && own == layer) {
                return replace(map.layers(), own, paint(map, tiles, x, y, value));
            }
        }
        throw new IllegalArgumentException("\"" + layer.name() + "\" is not a layer of cells in this copy of " + map);
    }

    private static TileLayer paint(Tilemap map, TileLayer layer, int x, int y, int gid) {
        requireInside(map, layer, x, y);
        int index = MapTileset.indexOf(gid, map.tilesets());
        MapTileset entry = index < 0 ? null : map.tilesets().get(index);
        if (gid != 0 && (entry == null || !entry.tileset().has(entry.tileId(gid)))) {
            throw new IllegalArgumentException(map + " has no tile with the gid " + Gid.number(gid));
        }
        Grid grid = layer.grid();
        Cell cell = new Cell(x, y);
        List<TileLayer.Stamp> stamps = new ArrayList<>(layer.stamps());
        stamps.removeIf(stamp -> stamp.cellIn(grid).equals(cell));
        if (gid != 0
                && (map.header().editor() == Tilemap.Editor.LDTK
                        || !layer.stamps().isEmpty())) {
            stamps.add(new TileLayer.Stamp(x * grid.tileWidth(), y * grid.tileHeight(), gid, 1));
        }
        return new TileLayer(layer.info(), grid, layer.cells().with(x, y, gid), stamps, layer.pivot());
    }

    private static void requireInside(Tilemap map, TileLayer layer, int x, int y) {
        // An LDtk layer may have smaller cells than its level.
        long columns = (long) map.width() * map.grid().tileWidth();
        long rows = (long) map.height() * map.grid().tileHeight();
        boolean inside = x >= 0
                && y >= 0
                && (long) x * layer.grid().tileWidth() < columns
                && (long) y * layer.grid().tileHeight() < rows;
        if (!inside && !map.header().infinite()) {
            throw new IllegalArgumentException("cell " + x + ", " + y + " is outside " + map);
        }
    }

    private static List<Layer> replace(List<Layer> layers, Layer old, Layer changed) {
        List<Layer> copy = new ArrayList<>();
        for (Layer layer : layers) {
            if (layer instanceof GroupLayer group) {
                copy.add(new GroupLayer(group.info(), replace(group.layers(), old, changed)));
            } else {
                copy.add(layer == old ? changed : layer);
            }
        }
        return copy;
    }
}

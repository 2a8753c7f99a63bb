package rgame.assets.tilemap;

import java.util.ArrayList;
import java.util.List;

/**
 * A layer of tiles.
 *
 * @param grid the map's, or in LDtk the layer's own
 * @param cells the {@link Gid} in each cell; where LDtk stacks tiles, the topmost
 * @param stamps all tiles of an LDtk layer in the order drawn, which are then drawn in place of the cells
 */
public record TileLayer(Info info, Grid grid, Cells cells, List<Stamp> stamps) implements Layer {
    /** Copies the stamps. */
    public TileLayer {
        stamps = List.copyOf(stamps);
    }

    /** A tile with its top left corner at a pixel of the layer. Stamps may overlap and lie off the grid. */
    public record Stamp(int x, int y, int gid, float opacity) {
        /** Returns the cell that holds its top left corner. */
        public Cell cellIn(Grid grid) {
            return new Cell(Math.floorDiv(x, grid.tileWidth()), Math.floorDiv(y, grid.tileHeight()));
        }

        boolean isIn(Grid grid, int cellX, int cellY) {
            return Math.floorDiv(x, grid.tileWidth()) == cellX && Math.floorDiv(y, grid.tileHeight()) == cellY;
        }
    }

    /** Returns the {@link Gid} in a cell, or 0 if it is empty or outside the map. */
    public int gid(int x, int y) {
        return cells.get(x, y);
    }

    /** Returns the cell under a pixel of the drawn map, minding the layer's offset. */
    public Cell cellAt(double pixelX, double pixelY) {
        return grid.cellAt(
                pixelX - effectiveStyle().offsetX(), pixelY - effectiveStyle().offsetY());
    }

    TileLayer withCell(int x, int y, int gid) {
        List<Stamp> kept = new ArrayList<>(stamps);
        kept.removeIf(stamp -> stamp.isIn(grid, x, y));
        if (!stamps.isEmpty() && gid != 0) {
            kept.add(new Stamp(x * grid.tileWidth(), y * grid.tileHeight(), gid, 1));
        }
        return new TileLayer(info, grid, cells.with(x, y, gid), kept);
    }
}

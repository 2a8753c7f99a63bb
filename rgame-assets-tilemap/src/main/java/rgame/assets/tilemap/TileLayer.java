package rgame.assets.tilemap;

import java.util.List;

/**
 * A layer of tiles.
 *
 * @param grid the map's, or in LDtk the layer's own
 * @param cells the {@link Gid} in each cell; where LDtk stacks tiles, the topmost
 * @param stamps all tiles of an LDtk layer in the order drawn, which are then drawn in place of the cells
 * @param pivot how the stamps hang in their cells
 */
public record TileLayer(Info info, Grid grid, Cells cells, List<Stamp> stamps, Pivot pivot) implements Layer {
    /** Copies the stamps. */
    public TileLayer {
        stamps = List.copyOf(stamps);
    }

    /** Creates one that is drawn from its cells. */
    public TileLayer(Info info, Grid grid, Cells cells) {
        this(info, grid, cells, List.of(), Pivot.TOP_LEFT);
    }

    /**
     * The point of a cell and the point of its stamp that meet, each from 0, 0 for the top left to 1, 1. As in LDtk, a
     * flipped stamp is mirrored about that point and then moved on by one cell.
     */
    public record Pivot(Point ofCell, Point ofTile) {
        /** Corner on corner. */
        public static final Pivot TOP_LEFT = new Pivot(new Point(0, 0), new Point(0, 0));
    }

    /** A tile whose cell has its top left corner at a pixel of the layer. Stamps may overlap and lie off the grid. */
    public record Stamp(int x, int y, int gid, float opacity) {
        /** Returns the cell that holds its top left corner. */
        public Cell cellIn(Grid grid) {
            return new Cell(Math.floorDiv(x, grid.tileWidth()), Math.floorDiv(y, grid.tileHeight()));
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
}

package rgame.assets.tilemap.render;

import rgame.assets.tilemap.Cells;
import rgame.assets.tilemap.Grid;
import rgame.assets.tilemap.TileLayer;

/** Walks the pieces of a layer's rows that may show in a view, from the top left. */
final class VisibleSpans {
    private static final int LONGEST = 1024;

    // The present span: its first cell, and so many gids.
    int x;
    int y;
    int length;
    final int[] gids = new int[LONGEST];

    private Cells cells = Cells.EMPTY;
    private Grid grid = Grid.orthogonal(1, 1);
    private double left;
    private double top;
    private double right;
    private double bottom;
    // Every grid is a lattice, but for the shift of a staggered one: these are its steps from cell to cell.
    private double columnX;
    private double columnY;
    private double rowX;
    private double rowY;
    private int lastRow;
    private int nextX;
    private int lastColumn;

    /** Starts on the cells whose tiles stand within a box. */
    void begin(TileLayer layer, double boxLeft, double boxTop, double boxRight, double boxBottom) {
        cells = layer.cells();
        grid = layer.grid();
        left = boxLeft;
        top = boxTop;
        right = boxRight;
        bottom = boxBottom;
        columnX = (grid.tileLeft(2, 0) - grid.tileLeft(0, 0)) / 2;
        columnY = (grid.tileBottom(2, 0) - grid.tileBottom(0, 0)) / 2;
        rowX = (grid.tileLeft(0, 2) - grid.tileLeft(0, 0)) / 2;
        rowY = (grid.tileBottom(0, 2) - grid.tileBottom(0, 0)) / 2;
        double least = Math.min(
                Math.min(rowAt(left, top), rowAt(right, top)), Math.min(rowAt(left, bottom), rowAt(right, bottom)));
        double most = Math.max(
                Math.max(rowAt(left, top), rowAt(right, top)), Math.max(rowAt(left, bottom), rowAt(right, bottom)));
        // A skew can press all cells onto one line.
        boolean flat = columnX * rowY == columnY * rowX;
        lastRow = flat ? Cells.MAX_COORDINATE : inRange(Math.ceil(most));
        startRow(flat ? -Cells.MAX_COORDINATE : inRange(Math.floor(least)));
    }

    /** Moves to the next span, and tells whether there is one. */
    boolean next() {
        while (y <= lastRow) {
            // Far zoomed out, a row is mostly the gaps between its chunks.
            x = lastColumn - nextX < LONGEST ? nextX : cells.nextColumn(nextX, y);
            if (x <= lastColumn) {
                nextX = Math.min(lastColumn + 1, x + LONGEST);
                length = cells.copyRow(x, y, gids, nextX - x);
                return true;
            }
            startRow(y + 1);
        }
        return false;
    }

    private void startRow(int first) {
        y = cells.nextRow(first);
        double from = (left - grid.tileLeft(0, y)) / columnX;
        double to = (right - grid.tileLeft(0, y)) / columnX;
        if (columnY != 0) {
            double atTop = (top - grid.tileBottom(0, y)) / columnY;
            double atBottom = (bottom - grid.tileBottom(0, y)) / columnY;
            from = Math.max(from, Math.min(atTop, atBottom));
            to = Math.min(to, Math.max(atTop, atBottom));
        }
        nextX = inRange(Math.floor(from));
        lastColumn = inRange(Math.ceil(to));
    }

    private double rowAt(double pixelX, double pixelY) {
        return ((pixelY - grid.tileBottom(0, 0)) * columnX - (pixelX - grid.tileLeft(0, 0)) * columnY)
                / (columnX * rowY - columnY * rowX);
    }

    private static int inRange(double coordinate) {
        return (int) Math.max(-Cells.MAX_COORDINATE, Math.min(Cells.MAX_COORDINATE, coordinate));
    }
}

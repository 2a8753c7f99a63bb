package rgame.assets.tilemap;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rgame.assets.tilemap.geometry.Honeycomb;

/**
 * Where the cells of a map lie, in any orientation. Pixels are those of the drawn map, without any layer's offset,
 * and y grows downwards.
 */
public final class Grid {
    /** Which cells of a staggered or hexagonal grid are shifted by half: rows to the right, or columns down. */
    public enum Stagger {
        /** Rows 1, 3, 5 and so on. */
        ODD_ROWS,
        /** Rows 0, 2, 4 and so on. */
        EVEN_ROWS,
        /** Columns 1, 3, 5 and so on. */
        ODD_COLUMNS,
        /** Columns 0, 2, 4 and so on. */
        EVEN_COLUMNS
    }

    private final Orientation orientation;
    private final int tileWidth;
    private final int tileHeight;
    private final @Nullable Honeycomb honeycomb;

    // Every grid is a lattice: the steps to the next column and the next row, from the place of cell 0, 0.
    private final double columnX;
    private final double columnY;
    private final double rowX;
    private final double rowY;
    private final double originX;

    private Grid(
            Orientation orientation,
            int tileWidth,
            int tileHeight,
            @Nullable Honeycomb honeycomb,
            Point column,
            Point row,
            double originX) {
        if (tileWidth < 1 || tileHeight < 1) {
            throw new IllegalArgumentException("a cell cannot be " + tileWidth + "x" + tileHeight);
        }
        this.orientation = orientation;
        this.tileWidth = tileWidth;
        this.tileHeight = tileHeight;
        this.honeycomb = honeycomb;
        this.columnX = column.x();
        this.columnY = column.y();
        this.rowX = row.x();
        this.rowY = row.y();
        this.originX = originX;
    }

    /** Returns a grid of rectangles. */
    public static Grid orthogonal(int tileWidth, int tileHeight) {
        return new Grid(
                Orientation.ORTHOGONAL,
                tileWidth,
                tileHeight,
                null,
                new Point(tileWidth, 0),
                new Point(0, tileHeight),
                0);
    }

    /** Returns a grid in which each row lies {@code skewX} further right, and each column {@code skewY} lower. */
    public static Grid oblique(int tileWidth, int tileHeight, double skewX, double skewY) {
        return new Grid(
                Orientation.OBLIQUE,
                tileWidth,
                tileHeight,
                null,
                new Point(tileWidth, skewY),
                new Point(skewX, tileHeight),
                0);
    }

    /** Returns a grid of diamonds, placed so that the left corner of a map of so many rows is at x = 0. */
    public static Grid isometric(int tileWidth, int tileHeight, int rows) {
        Point column = new Point(tileWidth / 2.0, tileHeight / 2.0);
        Point row = new Point(-column.x(), column.y());
        return new Grid(Orientation.ISOMETRIC, tileWidth, tileHeight, null, column, row, Math.floor(rows * column.x()));
    }

    /** Returns a grid of diamonds in level rows. */
    public static Grid staggered(int tileWidth, int tileHeight, Stagger stagger) {
        return of(Orientation.STAGGERED, tileWidth, tileHeight, new Honeycomb(tileWidth, tileHeight, 0, stagger));
    }

    /** Returns a grid of hexagons, whose two upright or level sides have a length. */
    public static Grid hexagonal(int tileWidth, int tileHeight, int sideLength, Stagger stagger) {
        return of(
                Orientation.HEXAGONAL,
                tileWidth,
                tileHeight,
                new Honeycomb(tileWidth, tileHeight, sideLength, stagger));
    }

    private static Grid of(Orientation orientation, int tileWidth, int tileHeight, Honeycomb cells) {
        return new Grid(
                orientation,
                tileWidth,
                tileHeight,
                cells,
                new Point(cells.columnStep(), 0),
                new Point(0, cells.rowStep()),
                0);
    }

    /** Returns how the cells are laid out. */
    public Orientation orientation() {
        return orientation;
    }

    /** Returns the width of a cell in pixels. */
    public int tileWidth() {
        return tileWidth;
    }

    /** Returns the height of a cell in pixels. */
    public int tileHeight() {
        return tileHeight;
    }

    /** Returns which cells are shifted, in a staggered or hexagonal grid. */
    public Optional<Stagger> stagger() {
        return honeycomb == null ? Optional.empty() : honeycomb.stagger();
    }

    /** Returns the cell that holds a pixel. It may lie outside the map. */
    public Cell cellAt(double pixelX, double pixelY) {
        if (honeycomb != null) {
            return honeycomb.cellAt(pixelX, pixelY);
        }
        return new Cell((int) Math.floor(columnAt(pixelX, pixelY)), (int) Math.floor(rowAt(pixelX, pixelY)));
    }

    /** Returns the middle of a cell. */
    public Point center(int x, int y) {
        Box box = bounds(x, y);
        return new Point(box.x() + box.width() / 2, box.y() + box.height() / 2);
    }

    /** Returns the smallest box around a cell. */
    public Box bounds(int x, int y) {
        return Box.around(corners(x, y));
    }

    /** Returns the smallest box around a rectangle of cells. */
    public Box bounds(int x, int y, int columns, int rows) {
        if (columns < 1 || rows < 1) {
            return new Box(placeX(x, y), placeY(x, y), 0, 0);
        }
        int lastX = x + columns - 1;
        int lastY = y + rows - 1;
        // The second row or column is shifted where the first is not.
        Box box = bounds(x, y);
        for (int column : new int[] {x, Math.min(x + 1, lastX), lastX}) {
            for (int row : new int[] {y, Math.min(y + 1, lastY), lastY}) {
                box = box.union(bounds(column, row));
            }
        }
        return box;
    }

    /** Returns the four or six corners of a cell, clockwise. */
    public List<Point> corners(int x, int y) {
        double left = placeX(x, y);
        double top = placeY(x, y);
        if (honeycomb != null) {
            return honeycomb.corners(left, top);
        }
        return List.of(
                new Point(left, top),
                new Point(left + columnX, top + columnY),
                new Point(left + columnX + rowX, top + columnY + rowY),
                new Point(left + rowX, top + rowY));
    }

    /**
     * Returns the pixel for a {@link MapObject}'s x and y. The two differ in isometric and oblique maps, where objects
     * are measured along the grid's axes.
     */
    public Point toPixels(double objectX, double objectY) {
        return new Point(pixelX(objectX, objectY), pixelY(objectX, objectY));
    }

    /** Returns the x of {@link #toPixels}, and allocates nothing. */
    public double pixelX(double objectX, double objectY) {
        return isProjected() ? originX + objectX / columnUnit() * columnX + objectY / tileHeight * rowX : objectX;
    }

    /** Returns the y of {@link #toPixels}, and allocates nothing. */
    public double pixelY(double objectX, double objectY) {
        return isProjected() ? objectX / columnUnit() * columnY + objectY / tileHeight * rowY : objectY;
    }

    /** Returns the x of the bottom left corner of the tile that is drawn in a cell. */
    public double tileLeft(int x, int y) {
        return placeX(x, y) + rowX;
    }

    /** Returns the y of the bottom left corner of the tile that is drawn in a cell. */
    public double tileBottom(int x, int y) {
        return placeY(x, y) + (honeycomb == null ? tileHeight : honeycomb.height());
    }

    /** Returns the row of the lattice at a pixel, with its fraction. */
    private double rowAt(double pixelX, double pixelY) {
        return isFlat() ? pixelY / tileHeight : (pixelY * columnX - (pixelX - originX) * columnY) / cellArea();
    }

    /** Tells whether a skew has pressed all cells onto one line. */
    private boolean isFlat() {
        return cellArea() == 0;
    }

    private double placeX(int x, int y) {
        return originX + x * columnX + y * rowX + (honeycomb == null ? 0 : honeycomb.shiftX(y));
    }

    private double placeY(int x, int y) {
        return x * columnY + y * rowY + (honeycomb == null ? 0 : honeycomb.shiftY(x));
    }

    private double columnAt(double pixelX, double pixelY) {
        return isFlat() ? pixelX / tileWidth : ((pixelX - originX) * rowY - pixelY * rowX) / cellArea();
    }

    private double cellArea() {
        return columnX * rowY - columnY * rowX;
    }

    private boolean isProjected() {
        return orientation == Orientation.ISOMETRIC || orientation == Orientation.OBLIQUE;
    }

    private int columnUnit() {
        return orientation == Orientation.ISOMETRIC ? tileHeight : tileWidth;
    }
}

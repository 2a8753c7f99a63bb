package rgame.assets.tilemap.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import rgame.assets.tilemap.Cell;
import rgame.assets.tilemap.Grid;
import rgame.assets.tilemap.Point;

/**
 * The cells of a staggered or hexagonal grid. A diamond is a hexagon whose straight sides have no length. The
 * geometry is written for shifted rows, "along" a row and "across" it; shifted columns swap the axes.
 */
public final class Honeycomb {
    private final Optional<Grid.Stagger> stagger;
    private final boolean byColumns;
    private final int shiftedParity;
    private final double halfAlong;
    private final double side;
    private final double tip;

    public Honeycomb(int tileWidth, int tileHeight, int sideLength, Grid.Stagger stagger) {
        if (tileWidth < 2 || tileHeight < 2 || sideLength < 0) {
            throw new IllegalArgumentException(
                    "a staggered cell cannot be " + tileWidth + "x" + tileHeight + " with sides of " + sideLength);
        }
        this.stagger = Optional.of(stagger);
        byColumns = stagger == Grid.Stagger.ODD_COLUMNS || stagger == Grid.Stagger.EVEN_COLUMNS;
        shiftedParity = stagger == Grid.Stagger.ODD_ROWS || stagger == Grid.Stagger.ODD_COLUMNS ? 1 : 0;
        // Tiled drops the odd pixel from both.
        halfAlong = (byColumns ? tileHeight : tileWidth) >> 1;
        tip = (int) (((byColumns ? tileWidth : tileHeight) - sideLength) / 2.0);
        side = sideLength;
    }

    /** Is kept as an optional, since the renderer asks for it in every frame. */
    public Optional<Grid.Stagger> stagger() {
        return stagger;
    }

    public double columnStep() {
        return byColumns ? tip + side : 2 * halfAlong;
    }

    public double rowStep() {
        return byColumns ? 2 * halfAlong : tip + side;
    }

    public double height() {
        return byColumns ? 2 * halfAlong : 2 * tip + side;
    }

    public double shiftX(int y) {
        return byColumns ? 0 : shift(y);
    }

    public double shiftY(int x) {
        return byColumns ? shift(x) : 0;
    }

    public Cell cellAt(double pixelX, double pixelY) {
        double along = byColumns ? pixelY : pixelX;
        double across = byColumns ? pixelX : pixelY;
        int line = (int) Math.floor(across / (tip + side));
        double fromMiddle = Math.abs(along - shift(line) - (2.0 * indexAt(along, line) + 1) * halfAlong);
        if (across - line * (tip + side) < tip * fromMiddle / halfAlong) {
            line--; // Beside this cell's tip, so in one of the line before.
        }
        return byColumns ? new Cell(line, indexAt(along, line)) : new Cell(indexAt(along, line), line);
    }

    public List<Point> corners(double left, double top) {
        double[] along = {halfAlong, 2 * halfAlong, 2 * halfAlong, halfAlong, 0, 0};
        double[] across = {0, tip, tip + side, 2 * tip + side, tip + side, tip};
        List<Point> corners = new ArrayList<>();
        for (int i = 0; i < along.length; i++) {
            if (side == 0 && i % 3 == 2) {
                continue;
            }
            if (byColumns) {
                corners.add(0, new Point(left + across[i], top + along[i]));
            } else {
                corners.add(new Point(left + along[i], top + across[i]));
            }
        }
        return List.copyOf(corners);
    }

    private int indexAt(double along, int line) {
        return (int) Math.floor((along - shift(line)) / (2 * halfAlong));
    }

    private double shift(int line) {
        return (line & 1) == shiftedParity ? halfAlong : 0;
    }
}

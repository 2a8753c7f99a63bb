package rgame.assets.image.software.paint;

import rgame.assets.image.View;

/**
 * Which pixels of a canvas a transformed rectangle covers, row by row, and where each lies in the rectangle. A pixel is
 * covered if its centre is, so rectangles that share an edge neither overlap nor leave a gap.
 */
public final class Coverage {
    /**
     * Centres are taken this far up and to the left. That settles a centre that lies exactly on an edge, or between
     * two source pixels, in the same way whatever the rounding errors, and as Tiled does.
     */
    private static final double TIE_BREAK = 1.0 / 4096;

    private double originX;
    private double originY;
    private double top;
    private double bottom;
    private int width;
    private int height;
    private double uPerColumn;
    private double vPerColumn;
    private double uPerRow;
    private double vPerRow;

    private double rowU;
    private double rowV;
    private double first;
    private double end;

    /** Starts on a rectangle under the transform of {@code Canvas.draw}. Returns false if it covers nothing. */
    public boolean place(View view, double a, double b, double c, double d, double x, double y, int width, int height) {
        double zoom = view.zoom();
        double determinant = (a * d - b * c) * zoom;
        this.width = width;
        this.height = height;
        originX = view.toCanvasX(x) - 0.5 + TIE_BREAK;
        originY = view.toCanvasY(y) - 0.5 + TIE_BREAK;
        top = originY + (Math.min(0, b * width) + Math.min(0, d * height)) * zoom;
        bottom = originY + (Math.max(0, b * width) + Math.max(0, d * height)) * zoom;
        uPerColumn = d / determinant;
        vPerColumn = -b / determinant;
        uPerRow = -c / determinant;
        vPerRow = a / determinant;
        return Double.isFinite(originX + top + bottom + uPerColumn + vPerColumn + uPerRow + vPerRow);
    }

    public int firstRow() {
        return (int) Math.max(0, Math.ceil(top));
    }

    public int endRow(int canvasHeight) {
        return (int) Math.min(canvasHeight, Math.ceil(bottom));
    }

    public void enterRow(int row, int canvasWidth) {
        rowU = (row - originY) * uPerRow - originX * uPerColumn;
        rowV = (row - originY) * vPerRow - originX * vPerColumn;
        first = 0;
        end = canvasWidth;
        narrow(rowU, uPerColumn, width);
        narrow(rowV, vPerColumn, height);
    }

    /** Keeps the columns at which {@code start + step * column} lies between 0 and {@code size}. */
    private void narrow(double start, double step, int size) {
        if (step != 0) {
            double atZero = -start / step;
            double atSize = (size - start) / step;
            first = Math.max(first, Math.ceil(Math.min(atZero, atSize)));
            end = Math.min(end, Math.ceil(Math.max(atZero, atSize)));
        }
    }

    public int firstColumn() {
        return (int) Math.min(first, Math.max(0, end));
    }

    public int endColumn() {
        return (int) Math.max(0, end);
    }

    /** Returns how many of the rectangle's pixels a step to the next pixel of the canvas passes, at most. */
    public double stride() {
        return Math.sqrt(
                Math.max(uPerColumn * uPerColumn + vPerColumn * vPerColumn, uPerRow * uPerRow + vPerRow * vPerRow));
    }

    /** Tells whether a step along a row of the canvas is one pixel along a row of the rectangle. */
    boolean followsRow() {
        return uPerColumn == 1 && vPerColumn == 0;
    }

    double u(int column) {
        return rowU + uPerColumn * column;
    }

    double v(int column) {
        return rowV + vPerColumn * column;
    }
}

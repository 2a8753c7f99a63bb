package rgame.assets.tilemap;

import java.util.Arrays;

/** The pieces of a layer's rows that may show in a view, from the top left. Its array is reused. */
final class VisibleSpans {
    private Cells cells = Cells.EMPTY;
    // Three ints a span: the index of its run, its first x and its last.
    private int[] spans = new int[3 * 256];
    private int count;

    int count() {
        return count;
    }

    Cells.Run run(int span) {
        return cells.run(spans[3 * span]);
    }

    int firstX(int span) {
        return spans[3 * span + 1];
    }

    int lastX(int span) {
        return spans[3 * span + 2];
    }

    /** Collects the cells whose place on the grid's lattice is within a box. */
    void collect(TileLayer layer, double left, double top, double right, double bottom) {
        Grid grid = layer.grid();
        double topLeft = grid.rowAt(left, top);
        double topRight = grid.rowAt(right, top);
        double bottomLeft = grid.rowAt(left, bottom);
        double bottomRight = grid.rowAt(right, bottom);
        double least = Math.min(Math.min(topLeft, topRight), Math.min(bottomLeft, bottomRight));
        double most = Math.max(Math.max(topLeft, topRight), Math.max(bottomLeft, bottomRight));
        cells = layer.cells();
        count = 0;
        int lastRow = grid.isFlat() ? Integer.MAX_VALUE : (int) Math.ceil(most);
        int at = grid.isFlat() ? 0 : cells.firstRunFrom(Integer.MIN_VALUE, (int) Math.floor(least));
        while (at < cells.runCount() && cells.run(at).y <= lastRow) {
            int y = cells.run(at).y;
            double from = (left - grid.placeX(0, y)) / grid.columnX;
            double to = (right - grid.placeX(0, y)) / grid.columnX;
            if (grid.columnY != 0) {
                double atTop = (top - grid.placeY(0, y)) / grid.columnY;
                double atBottom = (bottom - grid.placeY(0, y)) / grid.columnY;
                from = Math.max(from, Math.min(atTop, atBottom));
                to = Math.min(to, Math.max(atTop, atBottom));
            }
            at = collectRow(at, y, (int) Math.floor(from), (int) Math.ceil(to));
        }
    }

    /** Takes a row from its first run on, and returns the first run of the next. */
    private int collectRow(int first, int y, int firstX, int lastX) {
        int at = cells.run(first).end() > firstX ? first : cells.firstRunFrom(firstX, y);
        for (; at < cells.runCount() && cells.run(at).y == y; at++) {
            Cells.Run run = cells.run(at);
            if (run.x > lastX) {
                return cells.firstRunFrom(Integer.MIN_VALUE, y + 1);
            }
            if (3 * count == spans.length) {
                spans = Arrays.copyOf(spans, 2 * spans.length);
            }
            spans[3 * count] = at;
            spans[3 * count + 1] = Math.max(firstX, run.x);
            spans[3 * count + 2] = Math.min(lastX, run.end() - 1);
            count += firstX <= lastX ? 1 : 0;
        }
        return at;
    }
}

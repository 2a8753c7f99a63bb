package rgame.assets.tilemap;

import java.util.Arrays;

/** The cells of a layer that may show in a view, in the order in which they are drawn. Its arrays are reused. */
final class VisibleCells {
    private static final int DIGIT_BITS = 10;
    private static final int DIGITS = 1 << DIGIT_BITS;

    // Three ints a cell: x, y and the gid.
    private int[] cells = new int[3 * 1024];
    private int[] spare = new int[0];
    private final int[] starts = new int[DIGITS + 1];
    private int end;

    int count() {
        return end / 3;
    }

    int x(int index) {
        return cells[3 * index];
    }

    int y(int index) {
        return cells[3 * index + 1];
    }

    int gid(int index) {
        return cells[3 * index + 2];
    }

    /** Collects the cells whose place on the grid's lattice is within a box, by row and then column. */
    void collect(TileLayer layer, double left, double top, double right, double bottom) {
        Grid grid = layer.grid();
        Cells all = layer.cells();
        double topLeft = grid.rowAt(left, top);
        double topRight = grid.rowAt(right, top);
        double bottomLeft = grid.rowAt(left, bottom);
        double bottomRight = grid.rowAt(right, bottom);
        double least = Math.min(Math.min(topLeft, topRight), Math.min(bottomLeft, bottomRight));
        double most = Math.max(Math.max(topLeft, topRight), Math.max(bottomLeft, bottomRight));
        int lastRow = grid.isFlat() ? Integer.MAX_VALUE : (int) Math.ceil(most);
        int at = grid.isFlat() ? 0 : all.firstRunFrom(Integer.MIN_VALUE, (int) Math.floor(least));
        end = 0;
        while (at < all.runCount() && all.run(at).y <= lastRow) {
            int y = all.run(at).y;
            double from = (left - grid.placeX(0, y)) / grid.columnX;
            double to = (right - grid.placeX(0, y)) / grid.columnX;
            if (grid.columnY != 0) {
                double atTop = (top - grid.placeY(0, y)) / grid.columnY;
                double atBottom = (bottom - grid.placeY(0, y)) / grid.columnY;
                from = Math.max(from, Math.min(atTop, atBottom));
                to = Math.min(to, Math.max(atTop, atBottom));
            }
            collectRow(all, y, (int) Math.floor(from), (int) Math.ceil(to));
            at = all.firstRunFrom(Integer.MIN_VALUE, y + 1);
        }
    }

    /** Puts the cells in Tiled's order: by render order, or from the back of the screen to its front. */
    void order(Grid grid, RenderOrder order) {
        Orientation orientation = grid.orientation();
        if (orientation == Orientation.ISOMETRIC) {
            reverse();
            sort(1, 1, -1);
        } else if (grid.staggersColumns()) {
            sort(0, 2, grid.placeY(0, 0) > 0 ? 0 : 1);
        } else if (orientation == Orientation.ORTHOGONAL || orientation == Orientation.OBLIQUE) {
            if (order == RenderOrder.LEFT_DOWN || order == RenderOrder.LEFT_UP) {
                reverse();
            }
            if (order == RenderOrder.LEFT_DOWN || order == RenderOrder.RIGHT_UP) {
                sort(0, order == RenderOrder.LEFT_DOWN ? 1 : -1, -1);
            }
        }
    }

    private void collectRow(Cells all, int y, int firstX, int lastX) {
        for (int at = all.firstRunFrom(firstX, y); at < all.runCount(); at++) {
            Cells.Run run = all.run(at);
            if (run.y != y || run.x > lastX) {
                return;
            }
            int from = Math.max(firstX, run.x);
            int to = Math.min(lastX, run.end() - 1);
            if (from <= to) {
                collectRun(run, from, to);
            }
        }
    }

    private void collectRun(Cells.Run run, int from, int to) {
        int needed = end + 3 * (to - from + 1);
        if (needed > cells.length) {
            cells = Arrays.copyOf(cells, needed + needed / 2);
        }
        int[] into = cells;
        int next = end;
        for (int x = from; x <= to; x++) {
            int gid = run.values[x - run.x];
            into[next] = x;
            into[next + 1] = run.y;
            into[next + 2] = gid;
            next += gid == 0 ? 0 : 3;
        }
        end = next;
    }

    private void reverse() {
        makeSpare();
        for (int at = 0; at < end; at += 3) {
            move(at, end - 3 - at);
        }
        swap();
    }

    /** A stable radix sort by {@code perX * x + perY * y}, plus 1 in the columns of one parity. */
    private void sort(int perX, int perY, int lateParity) {
        long least = Long.MAX_VALUE;
        long most = Long.MIN_VALUE;
        for (int at = 0; at < end; at += 3) {
            least = Math.min(least, key(at, perX, perY, lateParity));
            most = Math.max(most, key(at, perX, perY, lateParity));
        }
        makeSpare();
        for (int shift = 0; end > 0 && (most - least) >>> shift != 0; shift += DIGIT_BITS) {
            Arrays.fill(starts, 0);
            for (int at = 0; at < end; at += 3) {
                starts[digit(key(at, perX, perY, lateParity) - least, shift) + 1] += 3;
            }
            for (int digit = 0; digit < DIGITS; digit++) {
                starts[digit + 1] += starts[digit];
            }
            for (int at = 0; at < end; at += 3) {
                int digit = digit(key(at, perX, perY, lateParity) - least, shift);
                move(at, starts[digit]);
                starts[digit] += 3;
            }
            swap();
        }
    }

    private long key(int at, int perX, int perY, int lateParity) {
        return (long) perX * cells[at] + (long) perY * cells[at + 1] + ((cells[at] & 1) == lateParity ? 1 : 0);
    }

    private static int digit(long key, int shift) {
        return (int) (key >>> shift) & (DIGITS - 1);
    }

    private void makeSpare() {
        if (spare.length < cells.length) {
            spare = new int[cells.length];
        }
    }

    private void move(int from, int to) {
        spare[to] = cells[from];
        spare[to + 1] = cells[from + 1];
        spare[to + 2] = cells[from + 2];
    }

    private void swap() {
        int[] filled = spare;
        spare = cells;
        cells = filled;
    }
}

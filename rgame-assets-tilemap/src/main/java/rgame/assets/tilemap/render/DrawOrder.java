package rgame.assets.tilemap.render;

import java.util.Arrays;
import rgame.assets.tilemap.Grid;
import rgame.assets.tilemap.Orientation;
import rgame.assets.tilemap.RenderOrder;

/** The cells of a layer in the order in which they are drawn, where that is not row by row. Its arrays are reused. */
final class DrawOrder {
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

    /** Tells whether cells are drawn just as they are stored, so that they need no sorting. */
    static boolean isByRows(Grid grid, RenderOrder order) {
        boolean followsOrder =
                grid.orientation() == Orientation.ORTHOGONAL || grid.orientation() == Orientation.OBLIQUE;
        return followsOrder
                ? order == RenderOrder.RIGHT_DOWN
                : grid.orientation() != Orientation.ISOMETRIC && !staggersColumns(grid);
    }

    /** Puts the cells in Tiled's order: by render order, or from the back of the screen to its front. */
    void arrange(VisibleSpans spans, Grid grid, RenderOrder order) {
        end = 0;
        while (spans.next()) {
            collect(spans);
        }
        Orientation orientation = grid.orientation();
        if (orientation == Orientation.ISOMETRIC) {
            reverse();
            sort(1, 1, -1);
        } else if (staggersColumns(grid)) {
            sort(0, 2, grid.stagger().get() == Grid.Stagger.EVEN_COLUMNS ? 0 : 1);
        } else {
            if (order == RenderOrder.LEFT_DOWN || order == RenderOrder.LEFT_UP) {
                reverse();
            }
            if (order == RenderOrder.LEFT_DOWN || order == RenderOrder.RIGHT_UP) {
                sort(0, order == RenderOrder.LEFT_DOWN ? 1 : -1, -1);
            }
        }
    }

    private static boolean staggersColumns(Grid grid) {
        Grid.Stagger stagger = grid.stagger().orElse(null);
        return stagger == Grid.Stagger.ODD_COLUMNS || stagger == Grid.Stagger.EVEN_COLUMNS;
    }

    private void collect(VisibleSpans span) {
        int needed = end + 3 * span.length;
        if (needed > cells.length) {
            cells = Arrays.copyOf(cells, needed + needed / 2);
        }
        int[] into = cells;
        int next = end;
        for (int i = 0; i < span.length; i++) {
            int gid = span.gids[i];
            into[next] = span.x + i;
            into[next + 1] = span.y;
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

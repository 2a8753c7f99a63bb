package rgame.assets.image;

import java.util.List;
import rgame.assets.image.Picture.Bounds;

/** Lays cells out in rows, in order, so that the whole comes out somewhat wider than high. */
final class ContactSheet {
    private static final int GAP = 2;

    private final long[] xs;
    private final long[] ys;
    private final Bounds bounds;

    /** The cell at {@code newRowAt}, if there is one, starts a row. */
    ContactSheet(List<Bounds> cells, int newRowAt) {
        xs = new long[cells.size()];
        ys = new long[cells.size()];
        double area = 0;
        for (Bounds cell : cells) {
            area += ((double) cell.width() + GAP) * ((double) cell.height() + GAP);
        }
        double rowWidth = Math.sqrt(2 * area);
        long x = 0;
        long y = 0;
        long right = 1;
        long bottom = 1;
        for (int i = 0; i < xs.length; i++) {
            Bounds cell = cells.get(i);
            if (x > 0 && (i == newRowAt || x + cell.width() > rowWidth)) {
                x = 0;
                y = bottom + GAP;
            }
            xs[i] = x;
            ys[i] = y;
            right = Math.max(right, x + cell.width());
            bottom = Math.max(bottom, y + cell.height());
            x += cell.width() + (long) GAP;
        }
        bounds = new Bounds(0, 0, (int) Math.min(right, Integer.MAX_VALUE), (int) Math.min(bottom, Integer.MAX_VALUE));
    }

    Bounds bounds() {
        return bounds;
    }

    double x(int cell) {
        return (double) xs[cell];
    }

    double y(int cell) {
        return (double) ys[cell];
    }
}

package rgame.assets.image.layout;

import java.util.List;

/** Lays cells out in rows, in order, so that the whole comes out somewhat wider than high. */
public final class ContactSheet {
    public record Size(int width, int height) {}

    private static final int GAP = 2;

    private final long[] xs;
    private final long[] ys;
    private final Size size;

    /** The cell at {@code newRowAt}, if there is one, starts a row. */
    public ContactSheet(List<Size> cells, int newRowAt) {
        xs = new long[cells.size()];
        ys = new long[cells.size()];
        double area = 0;
        for (Size cell : cells) {
            area += ((double) cell.width() + GAP) * ((double) cell.height() + GAP);
        }
        double rowWidth = Math.sqrt(2 * area);
        long x = 0;
        long y = 0;
        long right = 1;
        long bottom = 1;
        for (int i = 0; i < xs.length; i++) {
            Size cell = cells.get(i);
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
        size = new Size((int) Math.min(right, Integer.MAX_VALUE), (int) Math.min(bottom, Integer.MAX_VALUE));
    }

    public Size size() {
        return size;
    }

    public double x(int cell) {
        return (double) xs[cell];
    }

    public double y(int cell) {
        return (double) ys[cell];
    }
}

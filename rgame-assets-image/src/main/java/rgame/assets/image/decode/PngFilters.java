package rgame.assets.image.decode;

import java.util.Arrays;

/**
 * Undoes the five ways in which PNG predicts a byte from those to its left and above. It works on words of up to four
 * bytes at once.
 */
final class PngFilters {
    static final int NONE = 0;
    private static final int SUB = 1;
    private static final int UP = 2;
    private static final int AVERAGE = 3;
    static final int PAETH = 4;

    private static final int FEWEST_REPEATS = 8;
    private static final int LOW_BITS = 0x7f7f7f7f;
    private static final long LANE_TOPS = 0x8000800080008000L;

    private final int[] zeros;
    private final int wordsPerPixel;

    PngFilters(int wordsPerRow, int wordsPerPixel) {
        this.zeros = new int[wordsPerRow];
        this.wordsPerPixel = wordsPerPixel;
    }

    /** Restores a row in place, from any filter but {@link #NONE}. */
    void undo(int filter, int[] row, int[] above) {
        for (int from = 0, to; from < row.length; from = to) {
            to = row[from] == 0 && wordsPerPixel == 1 ? undoRepeats(filter, row, above, from) : from;
            if (to == from) {
                to = Math.min(from + PngRows.SPAN, row.length);
                undoSpan(filter, row, above, from, to);
            }
        }
    }

    /**
     * Much of a tileset is blank or like the row above, and is stored as zeros. Restores such a run in one go, and returns
     * its end, which is {@code from} if there is none.
     */
    private int undoRepeats(int filter, int[] row, int[] above, int from) {
        int left = from == 0 ? 0 : row[from - 1];
        boolean repeatsAbove = filter == UP || (filter == PAETH && (from == 0 || left == above[from - 1]));
        boolean staysBlank = filter == SUB && left == 0;
        if (!repeatsAbove && !staysBlank) {
            return from;
        }
        int firstOther = Arrays.mismatch(row, from, row.length, zeros, from, row.length);
        int count = firstOther < 0 ? row.length - from : firstOther;
        if (count < FEWEST_REPEATS) {
            return from;
        }
        if (repeatsAbove) {
            System.arraycopy(above, from, row, from, count);
        }
        return from + count;
    }

    private void undoSpan(int filter, int[] row, int[] above, int from, int to) {
        int step = wordsPerPixel;
        for (int first = from; first < from + step; first++) {
            int left = from == 0 ? 0 : row[first - step];
            switch (filter) {
                case SUB -> sub(row, first, to, step, left);
                case UP -> up(row, above, first, to, step);
                case AVERAGE -> average(row, above, first, to, step, left);
                default -> paeth(row, above, first, to, step, left, from == 0 ? 0 : above[first - step]);
            }
        }
    }

    private static void sub(int[] row, int first, int to, int step, int left) {
        for (int i = first; i < to; i += step) {
            left = addBytes(row[i], left);
            row[i] = left;
        }
    }

    private static void up(int[] row, int[] above, int first, int to, int step) {
        for (int i = first; i < to; i += step) {
            row[i] = addBytes(row[i], above[i]);
        }
    }

    private static void average(int[] row, int[] above, int first, int to, int step, int left) {
        for (int i = first; i < to; i += step) {
            left = addBytes(row[i], (left & above[i]) + ((left ^ above[i]) >>> 1 & LOW_BITS));
            row[i] = left;
        }
    }

    private static void paeth(int[] row, int[] above, int first, int to, int step, int left, int corner) {
        for (int i = first; i < to; i += step) {
            int up = above[i];
            int predicted =
                    up == corner ? left : left == corner ? up : nearest(spread(left), spread(up), spread(corner));
            left = addBytes(row[i], predicted);
            row[i] = left;
            corner = up;
        }
    }

    /** Picks, byte by byte, whichever of the three is nearest to {@code left + up - corner}. */
    private static int nearest(long left, long up, long corner) {
        long low = pickIfAtLeast(left, up, up, left);
        long high = left ^ up ^ low;
        long lowOrCorner = pickIfAtLeast(3 * corner, left + up + high, low, corner);
        long lanes = pickIfAtLeast(left + up + low, 3 * corner, high, lowOrCorner);
        return (int) (lanes | lanes >>> 24);
    }

    /** Gives each byte a lane of 16 bits. */
    private static long spread(int word) {
        return (word & 0x00ff00ffL) | (word & 0xff00ff00L) << 24;
    }

    /** In each lane, {@code a >= b ? yes : no}. */
    private static long pickIfAtLeast(long a, long b, long yes, long no) {
        long tops = ((a | LANE_TOPS) - b) & LANE_TOPS;
        return no ^ ((yes ^ no) & (tops - (tops >>> 15)));
    }

    private static int addBytes(int a, int b) {
        return ((a & LOW_BITS) + (b & LOW_BITS)) ^ ((a ^ b) & ~LOW_BITS);
    }
}

package rgame.assets.image.decode;

/**
 * Undoes the five ways in which PNG predicts a byte from those to its left and above. It works on words of up to four
 * bytes at once.
 */
final class PngFilters {
    private static final int SUB = 1;
    private static final int UP = 2;
    private static final int AVERAGE = 3;
    static final int PAETH = 4;

    private static final int LOW_BITS = 0x7f7f7f7f;
    private static final long LANE_TOPS = 0x8000800080008000L;

    private PngFilters() {}

    /** Restores a row in place. A pixel has {@code step} words. */
    static void undo(int filter, int[] row, int[] above, int step) {
        if (filter == UP) {
            up(row, above);
            return;
        }
        for (int first = 0; first < step; first++) {
            switch (filter) {
                case SUB -> sub(row, first, step);
                case AVERAGE -> average(row, above, first, step);
                case PAETH -> paeth(row, above, first, step);
                default -> {}
            }
        }
    }

    private static void sub(int[] row, int first, int step) {
        for (int i = first, left = 0; i < row.length; i += step) {
            left = addBytes(row[i], left);
            row[i] = left;
        }
    }

    private static void up(int[] row, int[] above) {
        for (int i = 0; i < row.length; i++) {
            row[i] = addBytes(row[i], above[i]);
        }
    }

    private static void average(int[] row, int[] above, int first, int step) {
        for (int i = first, left = 0; i < row.length; i += step) {
            left = addBytes(row[i], (left & above[i]) + ((left ^ above[i]) >>> 1 & LOW_BITS));
            row[i] = left;
        }
    }

    private static void paeth(int[] row, int[] above, int first, int step) {
        for (int i = first, left = 0, corner = 0; i < row.length; i += step) {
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

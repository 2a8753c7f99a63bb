package rgame.assets.image.decode;

/**
 * Undoes the five ways in which PNG predicts a byte from those to its left and above. It works on words of up to four
 * bytes at once. Each filter is a small loop of its own, which the JIT compiles early.
 */
final class PngFilters {
    private static final int LOW_BITS = 0x7f7f7f7f;
    private static final long LANE_TOPS = 0x8000800080008000L;

    private PngFilters() {}

    /** Restores a span of a row in place, given the words in a pixel. Returns false if there is no such filter. */
    static boolean undo(int filter, int[] row, int[] above, int from, int to, int step) {
        for (int first = from; first < from + step; first++) {
            int left = from == 0 ? 0 : row[first - step];
            switch (filter) {
                case 0 -> {}
                case 1 -> sub(row, first, to, step, left);
                case 2 -> up(row, above, first, to, step);
                case 3 -> average(row, above, first, to, step, left);
                case 4 -> paeth(row, above, first, to, step, left, from == 0 ? 0 : above[first - step]);
                default -> {
                    return false;
                }
            }
        }
        return true;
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
            left = addBytes(row[i], up == corner ? left : nearest(spread(left), spread(up), spread(corner)));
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

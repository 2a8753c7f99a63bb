package rgame.assets.image.webp;

/** Guesses a block of a plane from the samples above it and to its left. */
final class Vp8Prediction {
    static final int DC = 0;
    static final int TRUE_MOTION = 1;
    static final int VERTICAL = 2;
    static final int HORIZONTAL = 3;
    static final int DOWN_RIGHT = 4;
    static final int VERTICAL_RIGHT = 5;
    static final int DOWN_LEFT = 6;
    static final int VERTICAL_LEFT = 7;
    static final int HORIZONTAL_DOWN = 8;
    static final int HORIZONTAL_UP = 9;

    private static final int CORNER = 4;

    /** The samples around a subblock: four up its left side, the corner, four above, and four beyond those. */
    private final int[] edge = new int[13];

    /** Predicts a whole macroblock of a plane. */
    static void whole(Plane plane, int x, int y, int size, int mode) {
        int origin = plane.index(x, y);
        int above = origin - plane.stride();
        int corner = plane.get(above - 1);
        int mean = mode == DC ? mean(plane, origin, size, x > 0, y > 0) : 0;
        for (int row = 0, at = origin; row < size; row++, at += plane.stride()) {
            int left = plane.get(at - 1);
            int base = mode == DC ? mean : mode == HORIZONTAL ? left : mode == VERTICAL ? 0 : left - corner;
            boolean addAbove = mode == VERTICAL || mode == TRUE_MOTION;
            for (int column = 0; column < size; column++) {
                plane.set(at + column, base + (addAbove ? plane.get(above + column) : 0));
            }
        }
    }

    private static int mean(Plane plane, int origin, int size, boolean hasLeft, boolean hasAbove) {
        int sum = 0;
        for (int i = 0; i < size; i++) {
            sum += hasLeft ? plane.get(origin + i * plane.stride() - 1) : 0;
            sum += hasAbove ? plane.get(origin - plane.stride() + i) : 0;
        }
        int count = (hasLeft ? size : 0) + (hasAbove ? size : 0);
        return count == 0 ? 128 : (sum + count / 2) / count;
    }

    /** Predicts a subblock of 4x4. At the macroblock's right edge, what lies beyond is taken from above the macroblock. */
    void subblock(Plane plane, int x, int y, int mode) {
        int origin = plane.index(x, y);
        int beyondRow = (x + 4) % 16 == 0 ? (y & ~15) - 1 : y - 1;
        int lastColumn = plane.stride() - 2;
        edge[CORNER] = plane.get(origin - plane.stride() - 1);
        for (int i = 0; i < 4; i++) {
            edge[CORNER - 1 - i] = plane.get(origin + i * plane.stride() - 1);
            edge[CORNER + 1 + i] = plane.get(origin - plane.stride() + i);
            edge[CORNER + 5 + i] = plane.get(plane.index(Math.min(x + 4 + i, lastColumn), beyondRow));
        }
        int mean = mode == DC ? mean(plane, origin, 4, true, true) : 0;
        for (int i = 0; i < 16; i++) {
            plane.set(origin + (i >> 2) * plane.stride() + (i & 3), mode == DC ? mean : sample(mode, i & 3, i >> 2));
        }
    }

    private int sample(int mode, int x, int y) {
        return switch (mode) {
            case TRUE_MOTION -> edge[5 + x] + edge[3 - y] - edge[CORNER];
            case VERTICAL -> around(5 + x);
            case HORIZONTAL -> around(3 - y);
            case DOWN_RIGHT -> around(4 + x - y);
            case DOWN_LEFT -> around(6 + x + y);
            case VERTICAL_RIGHT -> 2 * x - y < -1 ? around(5 - y) : alongEdge(9 + 2 * x - y);
            case VERTICAL_LEFT -> x == 3 && y >= 2 ? around(8 + y) : alongEdge(11 + 2 * x + y);
            case HORIZONTAL_DOWN -> 2 * y - x < -1 ? around(3 + x) : alongEdge(7 + x - 2 * y);
            default -> x + 2 * y > 5 ? edge[0] : alongEdge(5 - x - 2 * y);
        };
    }

    /** Returns the smoothed edge at a place that is counted in half samples. */
    private int alongEdge(int halves) {
        int i = halves >> 1;
        return halves % 2 == 0 ? around(i) : (edge[i] + edge[i + 1] + 1) >> 1;
    }

    private int around(int i) {
        return (edge[Math.max(i - 1, 0)] + 2 * edge[i] + edge[Math.min(i + 1, edge.length - 1)] + 2) >> 2;
    }
}

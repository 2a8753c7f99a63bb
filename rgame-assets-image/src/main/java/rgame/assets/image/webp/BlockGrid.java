package rgame.assets.image.webp;

import java.util.Arrays;
import java.util.stream.IntStream;

/** One value for each square of a lossless image, whose side is a power of two. */
final class BlockGrid {
    private final int bits;
    private final int columns;
    private final int[] values;

    BlockGrid(int bits, int columns, int[] values) {
        this.bits = bits;
        this.columns = columns;
        this.values = values;
    }

    /** Returns a zero for all of any image. */
    static BlockGrid single() {
        return new BlockGrid(30, 1, new int[1]);
    }

    static int count(int pixels, int bits) {
        return (pixels + (1 << bits) - 1) >> bits;
    }

    int at(int x, int y) {
        return values[(y >> bits) * columns + (x >> bits)];
    }

    IntStream values() {
        return Arrays.stream(values);
    }
}

package rgame.assets.image.webp;

import java.util.Arrays;

/** One macroblock's coefficients, in 16 blocks of luma and 4 of each chroma, and their way back into samples. */
final class Vp8Residue {
    /** A further block that holds the first coefficient of each luma block. */
    static final int LUMA_DCS = 24;

    private static final int[] NOTHING = new int[16];

    private final int[][] blocks = new int[LUMA_DCS + 1][16];

    int[] block(int index) {
        return blocks[index];
    }

    /** Undoes the Walsh-Hadamard transform of the luma DCs, and hands them out. */
    void spreadLumaDcs() {
        int[] dcs = blocks[LUMA_DCS];
        for (int i = 0; i < 4; i++) {
            hadamard(dcs, i, 4);
        }
        for (int i = 0; i < 4; i++) {
            hadamard(dcs, 4 * i, 1);
        }
        for (int i = 0; i < 16; i++) {
            blocks[i][0] = (dcs[i] + 3) >> 3;
        }
        Arrays.fill(dcs, 0);
    }

    /** Adds a block to the prediction at a place, and empties it. Returns whether it had any coefficient. */
    boolean addTo(Plane plane, int x, int y, int index) {
        int[] block = blocks[index];
        if (Arrays.equals(block, NOTHING)) {
            return false;
        }
        for (int i = 0; i < 4; i++) {
            cosine(block, i, 4);
        }
        for (int row = 0; row < 4; row++) {
            cosine(block, 4 * row, 1);
            for (int column = 0, at = plane.index(x, y + row); column < 4; column++) {
                plane.add(at + column, (block[4 * row + column] + 4) >> 3);
            }
        }
        Arrays.fill(block, 0);
        return true;
    }

    private static void hadamard(int[] v, int at, int step) {
        int outerSum = v[at] + v[at + 3 * step];
        int innerSum = v[at + step] + v[at + 2 * step];
        int innerGap = v[at + step] - v[at + 2 * step];
        int outerGap = v[at] - v[at + 3 * step];
        v[at] = outerSum + innerSum;
        v[at + step] = outerGap + innerGap;
        v[at + 2 * step] = outerSum - innerSum;
        v[at + 3 * step] = outerGap - innerGap;
    }

    private static void cosine(int[] v, int at, int step) {
        int evenSum = v[at] + v[at + 2 * step];
        int evenGap = v[at] - v[at + 2 * step];
        int oddGap = timesSine(v[at + step]) - timesCosine(v[at + 3 * step]);
        int oddSum = timesCosine(v[at + step]) + timesSine(v[at + 3 * step]);
        v[at] = evenSum + oddSum;
        v[at + step] = evenGap + oddGap;
        v[at + 2 * step] = evenGap - oddGap;
        v[at + 3 * step] = evenSum - oddSum;
    }

    /** Multiplies by the sine of an eighth of pi, times the root of two. */
    private static int timesSine(int value) {
        return (value * 35468) >> 16;
    }

    private static int timesCosine(int value) {
        return value + ((value * 20091) >> 16);
    }
}

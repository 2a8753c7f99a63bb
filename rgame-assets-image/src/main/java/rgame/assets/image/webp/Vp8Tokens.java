package rgame.assets.image.webp;

import java.util.Arrays;
import rgame.assets.image.webp.Vp8Header.Segment;
import rgame.assets.image.webp.Vp8Header.Steps;

/** Reads each macroblock's coefficients. A block's odds depend on whether its neighbours had any. */
final class Vp8Tokens {
    private static final int LUMA_WITHOUT_DC = 0;
    private static final int LUMA_DC = 1;
    private static final int CHROMA = 2;
    private static final int LUMA = 3;

    private static final int[] ZIGZAG = {0, 1, 4, 8, 5, 2, 3, 6, 9, 12, 13, 10, 7, 11, 14, 15};
    private static final int[] BANDS = {0, 1, 2, 3, 6, 4, 5, 6, 6, 6, 6, 6, 6, 6, 6, 7};
    private static final int[][] EXTRA_BIT_ODDS = {
        {173, 148, 140},
        {176, 155, 140, 135},
        {180, 157, 141, 134, 130},
        {254, 254, 243, 230, 196, 177, 153, 140, 133, 130, 129}
    };

    /** A macroblock's side has a flag for each of four luma blocks, two of each chroma, and the block of luma DCs. */
    private static final int FLAGS = 9;

    private final int[] odds;
    private final int[] above;
    private final int[] left = new int[FLAGS];

    Vp8Tokens(int[] odds, int columns) {
        this.odds = odds;
        this.above = new int[FLAGS * columns];
    }

    void startRow() {
        Arrays.fill(left, 0);
    }

    void skip(int column, boolean split) {
        int flags = split ? FLAGS - 1 : FLAGS;
        Arrays.fill(above, FLAGS * column, FLAGS * column + flags, 0);
        Arrays.fill(left, 0, flags, 0);
    }

    void read(BoolReader in, int column, boolean split, Segment segment, Vp8Residue residue) {
        int top = FLAGS * column;
        if (!split) {
            readBlock(in, LUMA_DC, top + 8, 8, segment.lumaDc(), residue.block(Vp8Residue.LUMA_DCS));
            residue.spreadLumaDcs();
        }
        for (int i = 0; i < 16; i++) {
            readBlock(in, split ? LUMA : LUMA_WITHOUT_DC, top + i % 4, i / 4, segment.luma(), residue.block(i));
        }
        for (int i = 0; i < 8; i++) {
            readBlock(in, CHROMA, top + 4 + i / 4 * 2 + i % 2, 4 + i / 2, segment.chroma(), residue.block(16 + i));
        }
    }

    private void readBlock(BoolReader in, int type, int aboveFlag, int leftFlag, Steps steps, int[] block) {
        int context = above[aboveFlag] + left[leftFlag];
        int any = 0;
        boolean mayEnd = true;
        for (int i = type == LUMA_WITHOUT_DC ? 1 : 0; i < 16; i++) {
            int at = 11 * (3 * (8 * type + BANDS[i]) + context);
            if (mayEnd && !in.read(odds[at])) {
                break;
            }
            int magnitude = !in.read(odds[at + 1]) ? 0 : !in.read(odds[at + 2]) ? 1 : readLarge(in, at);
            mayEnd = magnitude > 0;
            if (mayEnd) {
                block[ZIGZAG[i]] = (in.flag() ? -magnitude : magnitude) * (i == 0 ? steps.dc() : steps.ac());
            }
            context = Math.min(magnitude, 2);
            any = 1;
        }
        above[aboveFlag] = any;
        left[leftFlag] = any;
    }

    private int readLarge(BoolReader in, int at) {
        if (!in.read(odds[at + 3])) {
            return in.read(odds[at + 4]) ? 3 + in.bit(odds[at + 5]) : 2;
        }
        if (!in.read(odds[at + 6])) {
            return in.read(odds[at + 7]) ? 7 + 2 * in.bit(165) + in.bit(145) : 5 + in.bit(159);
        }
        int high = in.bit(odds[at + 8]);
        int category = 2 * high + in.bit(odds[at + 9 + high]);
        int extra = 0;
        for (int bitOdds : EXTRA_BIT_ODDS[category]) {
            extra = 2 * extra + in.bit(bitOdds);
        }
        return 3 + (8 << category) + extra;
    }
}

package rgame.assets.image.webp;

import static rgame.assets.image.webp.Vp8Prediction.DC;
import static rgame.assets.image.webp.Vp8Prediction.DOWN_LEFT;
import static rgame.assets.image.webp.Vp8Prediction.DOWN_RIGHT;
import static rgame.assets.image.webp.Vp8Prediction.HORIZONTAL;
import static rgame.assets.image.webp.Vp8Prediction.HORIZONTAL_DOWN;
import static rgame.assets.image.webp.Vp8Prediction.HORIZONTAL_UP;
import static rgame.assets.image.webp.Vp8Prediction.TRUE_MOTION;
import static rgame.assets.image.webp.Vp8Prediction.VERTICAL;
import static rgame.assets.image.webp.Vp8Prediction.VERTICAL_LEFT;
import static rgame.assets.image.webp.Vp8Prediction.VERTICAL_RIGHT;

import java.util.Arrays;

/** Reads how each macroblock is predicted. The odds of a subblock's mode depend on its neighbours' modes. */
final class Vp8Modes {
    private final BoolReader in;
    private final int[] above;
    private final int[] left = new int[4];

    Vp8Modes(BoolReader in, int columns) {
        this.in = in;
        this.above = new int[4 * columns];
    }

    void startRow() {
        Arrays.fill(left, DC);
    }

    /** Reads whether the luma is predicted in sixteen subblocks. */
    boolean readSplit() {
        return !in.read(145);
    }

    int readWholeLuma(int column) {
        int mode = in.read(156) ? (in.read(128) ? TRUE_MOTION : HORIZONTAL) : (in.read(163) ? VERTICAL : DC);
        Arrays.fill(above, 4 * column, 4 * column + 4, mode);
        Arrays.fill(left, mode);
        return mode;
    }

    /** Reads the mode of a subblock, whose x counts across the frame and whose y counts within the macroblock. */
    int readSubblock(int x, int y) {
        int mode = readSubblockMode(Vp8Tables.SUBBLOCK_MODE_ODDS, 9 * (10 * above[x] + left[y]));
        above[x] = mode;
        left[y] = mode;
        return mode;
    }

    private int readSubblockMode(int[] odds, int at) {
        for (int mode = DC; mode <= VERTICAL; mode++) {
            if (!in.read(odds[at + mode])) {
                return mode;
            }
        }
        if (!in.read(odds[at + 3])) {
            return !in.read(odds[at + 4]) ? HORIZONTAL : !in.read(odds[at + 5]) ? DOWN_RIGHT : VERTICAL_RIGHT;
        }
        if (!in.read(odds[at + 6])) {
            return DOWN_LEFT;
        }
        return !in.read(odds[at + 7]) ? VERTICAL_LEFT : !in.read(odds[at + 8]) ? HORIZONTAL_DOWN : HORIZONTAL_UP;
    }

    int readChroma() {
        return !in.read(142) ? DC : !in.read(114) ? VERTICAL : in.read(183) ? TRUE_MOTION : HORIZONTAL;
    }
}

package rgame.assets.font.face;

import java.util.Arrays;

/** The glyphs of one run as a face shapes them, in its units, with y growing downwards. */
public final class Glyphs {
    /** In place of a glyph: the pen moves, and nothing shows. */
    public static final int BLANK = -1;

    private int[] names = new int[2 * 16];
    private double[] moves = new double[3 * 16];
    private int count;

    /** Adds a glyph. Its cluster is where, in the text, the characters start that it may not be parted from. */
    public void add(int glyph, int cluster, double advance, double offsetX, double offsetY) {
        if (2 * count == names.length) {
            names = Arrays.copyOf(names, 2 * names.length);
            moves = Arrays.copyOf(moves, 2 * moves.length);
        }
        names[2 * count] = glyph;
        names[2 * count + 1] = cluster;
        moves[3 * count] = advance;
        moves[3 * count + 1] = offsetX;
        moves[3 * count + 2] = offsetY;
        count++;
    }

    /** Adds to the advance of the latest glyph. */
    public void kern(double amount) {
        moves[3 * (count - 1)] += amount;
    }

    public void clear() {
        count = 0;
    }

    public int count() {
        return count;
    }

    public int glyph(int index) {
        return names[2 * index];
    }

    public int cluster(int index) {
        return names[2 * index + 1];
    }

    public double advance(int index) {
        return moves[3 * index];
    }

    public double offsetX(int index) {
        return moves[3 * index + 1];
    }

    public double offsetY(int index) {
        return moves[3 * index + 2];
    }
}

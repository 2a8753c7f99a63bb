package rgame.testkit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;

/** One way to spoil a file, with the words to repeat it by. */
record Damage(String description, UnaryOperator<byte[]> spoil) {
    private static final int CUTS = 24;
    private static final int CHANGES = 48;
    private static final int HEADER_BYTES = 64;

    /** Returns cuts and changed bytes all over a file of this length, the same on every run. */
    static List<Damage> toFileOf(int length) {
        List<Damage> all = new ArrayList<>();
        int cuts = Math.min(length, CUTS);
        for (int i = 0; i < cuts; i++) {
            all.add(cut((int) ((length - 1L) * i / Math.max(cuts - 1, 1))));
        }
        Random random = new Random(length);
        for (int i = 0; i < CHANGES && length > 0; i++) {
            // Half of them hit the start, where formats declare their sizes.
            int reach = i % 2 == 0 ? Math.min(length, HEADER_BYTES) : length;
            all.add(flip(random.nextInt(reach), 1 + random.nextInt(255)));
        }
        return all;
    }

    private static Damage cut(int length) {
        return new Damage("cut to " + length + " bytes", whole -> Arrays.copyOf(whole, length));
    }

    private static Damage flip(int position, int bits) {
        return new Damage("with byte " + position + " ^ 0x" + Integer.toHexString(bits), whole -> {
            byte[] changed = whole.clone();
            changed[position] ^= (byte) bits;
            return changed;
        });
    }
}

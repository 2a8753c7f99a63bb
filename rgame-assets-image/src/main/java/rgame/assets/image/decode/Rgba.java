package rgame.assets.image.decode;

/** A pixel as the int whose little-endian bytes are red, green, blue and alpha. */
final class Rgba {
    static final int OPAQUE = 0xff000000;

    private Rgba() {}

    /** Takes the low byte of each channel. */
    static int of(int red, int green, int blue, int alpha) {
        return (red & 0xff) | (green & 0xff) << 8 | (blue & 0xff) << 16 | alpha << 24;
    }

    static int grey(int level, int alpha) {
        return (level & 0xff) * 0x010101 | alpha << 24;
    }

    static int fromArgb(int argb) {
        return of(argb >> 16, argb >> 8, argb, argb >> 24);
    }

    /** Widens the bits of a pixel that a mask selects to a channel of 0 to 255. */
    static int channel(int pixel, int mask) {
        int shift = Integer.numberOfTrailingZeros(mask);
        long most = Integer.toUnsignedLong(mask >>> shift);
        long value = Integer.toUnsignedLong((pixel & mask) >>> shift);
        return (int) (most == 0xff || most == 0 ? value : (value * 0xff + most / 2) / most);
    }

    /** Looks up a row of indices of 1, 2, 4 or 8 bits, which fill each byte from its top. */
    static void lookUp(byte[] indices, int offset, int bits, int[] palette, int[] row, int count) {
        if (bits == 8) {
            for (int x = 0; x < count; x++) {
                row[x] = palette[indices[offset + x] & 0xff];
            }
            return;
        }
        int mask = (1 << bits) - 1;
        for (int x = 0, bit = 0; x < count; x++, bit += bits) {
            row[x] = palette[indices[offset + (bit >> 3)] >> (8 - bits - (bit & 7)) & mask];
        }
    }
}

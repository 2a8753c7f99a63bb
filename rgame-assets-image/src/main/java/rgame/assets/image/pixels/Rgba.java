package rgame.assets.image.pixels;

/** A pixel as the int whose little-endian bytes are red, green, blue and alpha. */
public final class Rgba {
    public static final int OPAQUE = 0xff000000;

    private Rgba() {}

    /** Takes the low byte of each channel. */
    public static int of(int red, int green, int blue, int alpha) {
        return (red & 0xff) | (green & 0xff) << 8 | (blue & 0xff) << 16 | alpha << 24;
    }

    public static int grey(int level, int alpha) {
        return (level & 0xff) * 0x010101 | alpha << 24;
    }

    public static int fromArgb(int argb) {
        return of(argb >> 16, argb >> 8, argb, argb >> 24);
    }

    /** Lays one pixel over another. */
    public static int over(int source, int backdrop) {
        int sourceShare = 0xff * (source >>> 24);
        int backdropShare = (backdrop >>> 24) * (0xff - (source >>> 24));
        if (sourceShare == 0 || backdropShare == 0) {
            return sourceShare == 0 ? backdrop : source;
        }
        int total = sourceShare + backdropShare;
        int mixed = ((total + 0x7f) / 0xff) << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            int sum = sourceShare * (source >> shift & 0xff) + backdropShare * (backdrop >> shift & 0xff);
            mixed |= ((sum + total / 2) / total) << shift;
        }
        return mixed;
    }

    /** Widens the bits of a pixel that a mask selects to a channel of 0 to 255. */
    public static int channel(int pixel, int mask) {
        int shift = Integer.numberOfTrailingZeros(mask);
        long most = Integer.toUnsignedLong(mask >>> shift);
        long value = Integer.toUnsignedLong((pixel & mask) >>> shift);
        return (int) (most == 0xff || most == 0 ? value : (value * 0xff + most / 2) / most);
    }
}

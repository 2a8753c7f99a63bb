package rgame.assets.model.common;

/** The sRGB curve. */
public final class Srgb {
    private Srgb() {}

    public static double toLinear(double encoded) {
        return encoded < 0.04045 ? encoded / 12.92 : Math.pow((encoded + 0.055) / 1.055, 2.4);
    }

    public static double fromLinear(double linear) {
        return linear < 0.0031308 ? 12.92 * linear : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055;
    }

    /** Returns channels from 0 to 1 as {@code 0xAARRGGBB}. */
    public static int argb(double red, double green, double blue, double alpha) {
        return toByte(alpha) << 24 | toByte(red) << 16 | toByte(green) << 8 | toByte(blue);
    }

    private static int toByte(double channel) {
        return (int) Math.round(255 * Math.max(0, Math.min(channel, 1)));
    }
}

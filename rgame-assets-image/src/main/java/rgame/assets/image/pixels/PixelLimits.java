package rgame.assets.image.pixels;

import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.Limits;

/** The limits on an image's size, which {@code Image} documents. */
public final class PixelLimits {
    public static final Limit PIXELS = new Limit("image-pixels", 1L << 27);
    public static final Limit SIDE = new Limit("image-side", 1L << 17);

    private static final int MOST_PIXELS_IN_A_BUFFER = (Integer.MAX_VALUE - 8) / 4;

    private PixelLimits() {}

    public static void check(Limits limits, long width, long height) throws BadFileException {
        String what = "an image of " + width + "x" + height;
        if (width < 1 || height < 1) {
            throw new BadFileException(what + " has no pixels");
        }
        long pixels = width > Long.MAX_VALUE / height ? Long.MAX_VALUE : width * height;
        limits.check(PIXELS, pixels, what);
        limits.check(SIDE, Math.max(width, height), what);
        if (pixels > MOST_PIXELS_IN_A_BUFFER) {
            throw new BadFileException(what + " needs over 2 GiB").suggest("Cut it into smaller images.");
        }
    }
}

package rgame.assets.image.pixels;

import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.Limits;

/** The limits on an image. They stand apart from the decoders, so that listing them starts none of those. */
public final class PixelLimits {
    public static final Limit PIXELS = new Limit("image-pixels", 1L << 27);
    public static final Limit SIDE = new Limit("image-side", 1L << 17);

    /** Each scan is a pass over the whole image. Encoders write about ten. */
    public static final Limit JPEG_SCANS = new Limit("jpeg-scans", 100);

    /** A few bytes describe a group that takes kilobytes. The reference encoder writes at most 2600. */
    public static final Limit WEBP_CODE_GROUPS = new Limit("webp-code-groups", 8192);

    /** Pixels on the heap while a frame is drawn: the canvas times the groups that are composed inside each other. */
    public static final Limit ASEPRITE_CANVAS = new Limit("aseprite-canvas", 1L << 25);

    /** Pixels of a sheet: the canvas times the frames. */
    public static final Limit ASEPRITE_PIXELS = new Limit("aseprite-pixels", 1L << 26);

    /** Pixels drawn in all. Linked cels let a small file ask for any amount of that work. */
    public static final Limit ASEPRITE_BLENDED_PIXELS = new Limit("aseprite-blended-pixels", 1L << 29);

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

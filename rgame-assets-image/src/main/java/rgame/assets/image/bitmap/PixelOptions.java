package rgame.assets.image.bitmap;

import java.nio.ByteBuffer;
import rgame.assets.image.ColorKey;
import rgame.assets.image.Mask;
import rgame.assets.image.Premultiplied;
import rgame.core.AssetKey;

/** The options that change pixels. They work in place, on big-endian RGBA from index 0. */
final class PixelOptions {
    private static final int WHITE = 0xffffff00;

    private PixelOptions() {}

    static void apply(AssetKey<?> key, ByteBuffer rgba) {
        if (key.option(Premultiplied.class).isPresent()) {
            Premultiplied.undo(rgba);
        }
        key.option(ColorKey.class).ifPresent(color -> clear(rgba, color.rgb()));
        key.option(Mask.class).ifPresent(mask -> mask(rgba, mask));
    }

    private static void clear(ByteBuffer rgba, int rgb) {
        for (int at = 0; at < rgba.limit(); at += 4) {
            if (rgba.getInt(at) >>> 8 == rgb) {
                rgba.putInt(at, 0);
            }
        }
    }

    private static void mask(ByteBuffer rgba, Mask mask) {
        if (mask == Mask.GREY_IF_OPAQUE && !isOpaque(rgba)) {
            return;
        }
        for (int at = 0; at < rgba.limit(); at += 4) {
            rgba.putInt(at, WHITE | coverage(mask, rgba.getInt(at)));
        }
    }

    private static int coverage(Mask mask, int pixel) {
        int red = pixel >>> 24;
        int green = pixel >> 16 & 0xff;
        int blue = pixel >> 8 & 0xff;
        return switch (mask) {
            case GREY_IF_OPAQUE -> (19595 * red + 38470 * green + 7471 * blue + 0x8000) >> 16; // Rec. 601
            case RED -> red;
            case GREEN -> green;
            case BLUE -> blue;
            case ALPHA, OFF -> pixel & 0xff;
        };
    }

    private static boolean isOpaque(ByteBuffer rgba) {
        for (int at = 3; at < rgba.limit(); at += 4) {
            if (rgba.get(at) != (byte) 0xff) {
                return false;
            }
        }
        return true;
    }
}

package rgame.assets.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetOption;

/**
 * Makes the pixels of one colour transparent black, for art without an alpha channel. An option of an image's key.
 *
 * @param rgb the colour as {@code 0xRRGGBB}; a top byte is ignored
 */
public record ColorKey(int rgb) implements AssetOption {
    /** Drops the top byte, so that both spellings of a colour name one asset. */
    public ColorKey {
        rgb &= 0xffffff;
    }

    void applyTo(ByteBuffer rgba) {
        ByteBuffer pixels = rgba.duplicate().order(ByteOrder.BIG_ENDIAN);
        for (int at = 0; at < pixels.limit(); at += 4) {
            if (pixels.getInt(at) >>> 8 == rgb) {
                pixels.putInt(at, 0);
            }
        }
    }

    // Written out, because a record's own methods are slow on their first call and every key is hashed.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ColorKey key && key.rgb == rgb;
    }

    @Override
    public int hashCode() {
        return rgb;
    }

    @Override
    public String toString() {
        return "colour key #" + HexFormat.of().toHexDigits(rgb, 6);
    }
}

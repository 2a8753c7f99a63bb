package rgame.assets.image;

import java.util.HexFormat;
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

    @Override
    public String toString() {
        return "colour key #" + HexFormat.of().toHexDigits(rgb, 6);
    }
}

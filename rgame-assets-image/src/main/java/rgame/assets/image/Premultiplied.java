package rgame.assets.image;

import java.nio.ByteBuffer;
import rgame.core.AssetOption;

/** Whether a file's colours are already multiplied by their alpha, as some packers save them. An option of its key. */
public enum Premultiplied implements AssetOption {
    /** The default. */
    OFF,
    /** The colours are divided by alpha on loading, so that the image has straight alpha like any other. */
    ON;

    /** Turns premultiplied 8-bit RGBA into straight alpha, in place, from the buffer's position to its limit. */
    public static void undo(ByteBuffer rgba) {
        for (int at = rgba.position(); at < rgba.limit(); at += 4) {
            int alpha = rgba.get(at + 3) & 0xff;
            for (int i = at; alpha != 0 && alpha != 0xff && i < at + 3; i++) {
                rgba.put(i, (byte) Math.min(0xff, ((rgba.get(i) & 0xff) * 0xff + alpha / 2) / alpha));
            }
        }
    }

    @Override
    public boolean isDefault() {
        return this == OFF;
    }

    @Override
    public String toString() {
        return this == ON ? "premultiplied" : "straight alpha";
    }
}

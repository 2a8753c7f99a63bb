package rgame.assets.image.decode;

import org.jspecify.annotations.Nullable;
import rgame.assets.image.pixels.Raster;
import rgame.core.BadFileException;

/** Walks the frames of a GIF, an APNG or a WebP without decoding them. Size and plays are known after the first. */
interface FrameReader {
    /** What becomes of a frame's rectangle before the next is drawn. */
    enum Disposal {
        KEEP,
        CLEAR,
        RESTORE
    }

    /**
     * The rectangle that a frame changes.
     *
     * @param blends whether it is drawn over what is there, or replaces that
     * @param pixels starts a raster at the size of the rectangle, and fills it
     */
    record Change(
            int left,
            int top,
            int width,
            int height,
            int durationMillis,
            boolean blends,
            Disposal disposal,
            Raster.Decoder pixels) {}

    /** Returns the next frame, or null after the last. The first call does not return null. */
    @Nullable
    Change next() throws BadFileException;

    int width();

    int height();

    /** Returns how often it is meant to play, or 0 for ever. */
    int plays();
}

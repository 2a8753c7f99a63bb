package rgame.assets.image.aseprite;

import rgame.core.BadFileException;
import rgame.core.Limits;

/** The picture in a cel, still as the file stores it. */
sealed interface CelContent permits ImageContent, TilemapContent {
    /** Returns the width in pixels. */
    long width();

    /** Returns the height in pixels. */
    long height();

    /** Returns how many pixels or tiles {@link #unpack} makes. */
    long storedCount();

    byte[] unpack(Limits limits) throws BadFileException;

    /** Fills a row with the colours from a point of the unpacked content rightwards. */
    void readRow(byte[] unpacked, int x, int y, Colors colors, int[] row);
}

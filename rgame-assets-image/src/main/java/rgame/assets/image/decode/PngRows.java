package rgame.assets.image.decode;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import rgame.core.BadFileException;

/** The unfiltered rows of one pass of a PNG, as the words that {@link PngColors} describes. */
final class PngRows {
    private final Input in;
    private final PngData data;
    private final int wordBytes;
    private final int wordsPerPixel;
    private final byte[] bytes;
    private int[] row;
    private int[] above;

    PngRows(Input in, PngData data, PngColors colors, int pixelsPerRow) {
        this.in = in;
        this.data = data;
        this.wordBytes = colors.wordBytes();
        this.wordsPerPixel = colors.wordsPerPixel();
        this.row = new int[colors.rowBytes(pixelsPerRow) / wordBytes];
        this.above = new int[row.length];
        this.bytes = new byte[wordBytes == 4 ? 0 : row.length * wordBytes];
    }

    /** Returns the next row, which lasts until the next call and must not be changed. */
    int[] next() throws BadFileException {
        int[] reused = above;
        above = row;
        row = reused;
        ByteBuffer inflated = data.next(1 + row.length * wordBytes);
        int filter = inflated.get() & 0xff;
        if (wordBytes == 4) {
            inflated.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(row);
            inflated.position(inflated.position() + 4 * row.length);
        } else {
            inflated.get(bytes);
            gather(bytes, wordBytes, row);
        }
        if (!PngFilters.undo(filter, row, above, wordsPerPixel)) {
            throw in.damaged("there is no row filter " + filter);
        }
        return row;
    }

    private static void gather(byte[] bytes, int wordBytes, int[] words) {
        for (int i = 0, at = 0; i < words.length; i++, at += wordBytes) {
            int word = bytes[at] & 0xff;
            if (wordBytes > 1) {
                word |= (bytes[at + 1] & 0xff) << 8 | (wordBytes > 2 ? (bytes[at + 2] & 0xff) << 16 : 0);
            }
            words[i] = word;
        }
    }
}

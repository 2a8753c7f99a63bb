package rgame.assets.image.decode;

import rgame.core.BadFileException;

/** The unfiltered rows of one pass of a PNG, as the words that {@link PngColors} describes. */
final class PngRows {
    private final ImageInput in;
    private final PngData data;
    private final int wordBytes;
    private final int wordsPerPixel;
    private final byte[] bytes;
    private int[] row;
    private int[] above;

    PngRows(ImageInput in, PngData data, PngColors colors, int pixelsPerRow) {
        this.in = in;
        this.data = data;
        this.wordBytes = colors.wordBytes();
        this.row = new int[colors.rowBytes(pixelsPerRow) / wordBytes];
        this.above = new int[row.length];
        this.wordsPerPixel = colors.wordsPerPixel();
        this.bytes = new byte[wordBytes == 4 ? 0 : row.length * wordBytes];
    }

    /** Returns the next row, which lasts until the next call and must not be changed. */
    int[] next() throws BadFileException {
        int[] reused = above;
        above = row;
        row = reused;
        int filter = wordBytes == 4 ? data.readRow(row) : readNarrowRow();
        if (filter > PngFilters.PAETH) {
            throw in.damaged("there is no row filter " + filter);
        }
        PngFilters.undo(filter, row, above, wordsPerPixel);
        return row;
    }

    /** Reads a row whose words have fewer than four bytes, and returns its filter. */
    private int readNarrowRow() throws BadFileException {
        int filter = data.readRow(bytes);
        for (int i = 0, at = 0; i < row.length; i++, at += wordBytes) {
            int second = wordBytes > 1 ? bytes[at + 1] & 0xff : 0;
            int third = wordBytes > 2 ? bytes[at + 2] & 0xff : 0;
            row[i] = (bytes[at] & 0xff) | second << 8 | third << 16;
        }
        return filter;
    }
}

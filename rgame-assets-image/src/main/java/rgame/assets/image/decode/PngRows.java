package rgame.assets.image.decode;

import rgame.core.BadFileException;

/** The unfiltered rows of one pass of a PNG, as the words that {@link PngColors} describes. */
final class PngRows {
    /**
     * The most words for one call of an inner loop: whole pixels at any depth. The JVM soon compiles what is called often,
     * but would interpret much of a game's first large image if each call took a row.
     */
    static final int SPAN = 48;

    private final ImageInput in;
    private final PngData data;
    private final int wordBytes;
    private final PngFilters filters;
    private final byte[] bytes;
    private int[] row;
    private int[] above;

    PngRows(ImageInput in, PngData data, PngColors colors, int pixelsPerRow) {
        this.in = in;
        this.data = data;
        this.wordBytes = colors.wordBytes();
        this.row = new int[colors.rowBytes(pixelsPerRow) / wordBytes];
        this.above = new int[row.length];
        this.filters = new PngFilters(row.length, colors.wordsPerPixel());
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
        if (filter != PngFilters.NONE) {
            filters.undo(filter, row, above);
        }
        return row;
    }

    /** Reads a row whose words have fewer than four bytes, and returns its filter. */
    private int readNarrowRow() throws BadFileException {
        int filter = data.readRow(bytes);
        for (int from = 0; from < row.length; from += SPAN) {
            int to = Math.min(from + SPAN, row.length);
            switch (wordBytes) {
                case 1 -> gatherOne(bytes, row, from, to);
                case 2 -> gatherTwo(bytes, row, from, to);
                default -> gatherThree(bytes, row, from, to);
            }
        }
        return filter;
    }

    private static void gatherOne(byte[] bytes, int[] words, int from, int to) {
        for (int i = from; i < to; i++) {
            words[i] = bytes[i] & 0xff;
        }
    }

    private static void gatherTwo(byte[] bytes, int[] words, int from, int to) {
        for (int i = from; i < to; i++) {
            words[i] = (bytes[2 * i] & 0xff) | (bytes[2 * i + 1] & 0xff) << 8;
        }
    }

    private static void gatherThree(byte[] bytes, int[] words, int from, int to) {
        for (int i = from; i < to; i++) {
            words[i] = (bytes[3 * i] & 0xff) | (bytes[3 * i + 1] & 0xff) << 8 | (bytes[3 * i + 2] & 0xff) << 16;
        }
    }
}

package rgame.assets.image.aseprite;

import rgame.core.BadFileException;
import rgame.core.Limits;

/** A cel of pixels. */
record ImageContent(long width, long height, int bytesPerPixel, Cursor data, boolean compressed) implements CelContent {
    static ImageContent read(Cursor in, Header header, boolean compressed) throws BadFileException {
        return new ImageContent(in.word(), in.word(), header.bytesPerPixel(), in, compressed);
    }

    @Override
    public long storedCount() {
        return width * height;
    }

    @Override
    public byte[] unpack(Limits limits) throws BadFileException {
        long size = storedCount() * bytesPerPixel;
        return compressed ? data.inflate(size, limits) : data.copy(size);
    }

    @Override
    public void readRow(byte[] unpacked, int x, int y, Colors colors, int[] row) {
        int first = y * (int) width + x;
        for (int i = 0; i < row.length; i++) {
            row[i] = colors.at(unpacked, first + i);
        }
    }
}

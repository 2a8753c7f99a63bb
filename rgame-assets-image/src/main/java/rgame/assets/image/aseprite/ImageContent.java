package rgame.assets.image.aseprite;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import rgame.core.BadFileException;
import rgame.core.Limits;

/** A cel of pixels. */
record ImageContent(long width, long height, int bytesPerPixel, Cursor data, boolean compressed) implements CelContent {
    static ImageContent read(Cursor in, Header header, boolean compressed, Limits limits) throws BadFileException {
        ImageContent content = new ImageContent(in.word(), in.word(), header.bytesPerPixel(), in, compressed);
        if (compressed) {
            in.checkInflated(content.size(), limits);
        } else {
            in.require(content.size());
        }
        return content;
    }

    @Override
    public long storedCount() {
        return width * height;
    }

    @Override
    public byte[] unpack(Limits limits) throws BadFileException {
        return compressed ? data.inflate(size(), limits) : data.copy(size());
    }

    @Override
    public void readRow(byte[] unpacked, int x, int y, Colors colors, int[] row) {
        int first = y * (int) width + x;
        if (bytesPerPixel == 4) {
            ByteBuffer.wrap(unpacked)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asIntBuffer()
                    .get(first, row);
            return;
        }
        for (int i = 0; i < row.length; i++) {
            row[i] = colors.at(unpacked, first + i);
        }
    }

    private long size() {
        return storedCount() * bytesPerPixel;
    }
}

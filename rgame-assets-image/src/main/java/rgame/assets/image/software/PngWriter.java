package rgame.assets.image.software;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** Writes pixels as a PNG file, such as those that a game reads back for a screenshot. */
public final class PngWriter {
    private static final long SIGNATURE = 0x89504e470d0a1a0aL;
    private static final byte BIT_DEPTH = 8;
    private static final byte RGBA = 6;

    /** Gives a picture row by row, so that it need not be copied whole. */
    interface Rows {
        /** Puts one row's RGBA pixels at the position of a buffer. */
        void put(int y, ByteBuffer row);
    }

    private PngWriter() {}

    /**
     * Writes a PNG, and leaves the stream open.
     *
     * @param rgba 8-bit RGBA with straight alpha, top row first, from its position to its limit
     */
    public static void write(int width, int height, ByteBuffer rgba, OutputStream out) throws IOException {
        if (width < 1 || height < 1 || rgba.remaining() != 4L * width * height) {
            throw new IllegalArgumentException(rgba.remaining() + " bytes are not " + width + "x" + height + " pixels");
        }
        write(width, height, (y, row) -> row.put(rgba.slice(rgba.position() + 4 * width * y, 4 * width)), out);
    }

    static void write(int width, int height, Rows rows, OutputStream out) throws IOException {
        DataOutputStream png = new DataOutputStream(out);
        png.writeLong(SIGNATURE);
        chunk(
                png,
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .put(BIT_DEPTH)
                        .put(RGBA)
                        .array());
        chunk(png, "IDAT", deflated(width, height, rows));
        chunk(png, "IEND", new byte[0]);
        png.flush();
    }

    /** Rows go unfiltered, which suits the repeats of tiles and pixel art best. */
    private static byte[] deflated(int width, int height, Rows rows) throws IOException {
        ByteArrayOutputStream deflated = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(deflated)) {
            ByteBuffer row = ByteBuffer.allocate(1 + 4 * width);
            for (int y = 0; y < height; y++) {
                rows.put(y, row.position(1));
                out.write(row.array());
            }
        }
        return deflated.toByteArray();
    }

    private static void chunk(DataOutputStream png, String type, byte[] data) throws IOException {
        byte[] name = type.getBytes(StandardCharsets.US_ASCII);
        CRC32 crc = new CRC32();
        crc.update(name);
        crc.update(data);
        png.writeInt(data.length);
        png.write(name);
        png.write(data);
        png.writeInt((int) crc.getValue());
    }
}

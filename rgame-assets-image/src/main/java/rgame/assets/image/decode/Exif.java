package rgame.assets.image.decode;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import rgame.core.BadFileException;

/** Finds the orientation that a camera noted in a JPEG, a PNG or a WebP. */
public final class Exif {
    public static final int UPRIGHT = 1;

    private static final String PREFIX = "Exif\0\0";
    private static final int PNG_CHUNK = 0x65584966; // eXIf
    private static final int WEBP_CHUNK = 0x46495845; // EXIF
    private static final int JPEG_SEGMENT = 0xffe1;
    private static final int JPEG_SCAN = 0xffda;
    private static final int ORIENTATION = 0x0112;
    private static final int ENTRY_BYTES = 12;

    private Exif() {}

    /** Returns 1 to 8, as EXIF numbers them. A note that is missing or damaged is {@link #UPRIGHT}, as viewers take it. */
    public static int orientation(byte[] file) {
        try {
            ByteBuffer note = Decoders.isPng(file) ? inPng(file) : Decoders.isWebp(file) ? inWebp(file) : inJpeg(file);
            return note.hasRemaining() ? orientationIn(note) : UPRIGHT;
        } catch (BadFileException | IndexOutOfBoundsException damaged) {
            return UPRIGHT;
        }
    }

    private static ByteBuffer inPng(byte[] file) {
        ByteBuffer note = new PngChunks(file, PngChunks.FIRST).nextData(PNG_CHUNK, file.length);
        return note == null ? ByteBuffer.allocate(0) : note;
    }

    private static ByteBuffer inWebp(byte[] file) throws BadFileException {
        ImageInput in = new ImageInput("WebP", file).at(12);
        while (in.remaining() > 0) {
            int type = in.i32();
            int length = in.i32();
            int data = in.take(length);
            if (type == WEBP_CHUNK) {
                return withoutPrefix(file, data, length);
            }
            in.take(length & 1);
        }
        return ByteBuffer.allocate(0);
    }

    private static ByteBuffer inJpeg(byte[] file) throws BadFileException {
        ImageInput in = new ImageInput("JPEG", file).at(2);
        int marker = Decoders.isJpeg(file) ? in.u16BigEndian() : 0;
        for (; marker > 0xff00 && marker != JPEG_SCAN; marker = in.u16BigEndian()) {
            int length = in.u16BigEndian() - 2;
            int data = in.take(length);
            if (marker == JPEG_SEGMENT && ImageInput.matches(file, data, PREFIX)) {
                return withoutPrefix(file, data, length);
            }
        }
        return ByteBuffer.allocate(0);
    }

    private static ByteBuffer withoutPrefix(byte[] file, int data, int length) {
        int skipped = ImageInput.matches(file, data, PREFIX) ? PREFIX.length() : 0;
        return ByteBuffer.wrap(file).slice(data + skipped, length - skipped);
    }

    private static int orientationIn(ByteBuffer tiff) {
        tiff.order(tiff.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        int directory = tiff.getInt(4);
        for (int i = 0; i < tiff.getChar(directory); i++) {
            int entry = directory + 2 + i * ENTRY_BYTES;
            if (tiff.getChar(entry) == ORIENTATION) {
                int value = tiff.getChar(entry + 8);
                return value >= 1 && value <= 8 ? value : UPRIGHT;
            }
        }
        return UPRIGHT;
    }
}

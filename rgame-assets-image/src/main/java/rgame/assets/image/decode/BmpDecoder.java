package rgame.assets.image.decode;

import java.util.Arrays;
import rgame.assets.image.pixels.Raster;
import rgame.assets.image.pixels.Rgba;
import rgame.core.BadFileException;

/** Windows and OS/2 bitmaps of 1 to 32 bits, with bit fields or run-length encoding. */
final class BmpDecoder {
    private static final int FILE_HEADER = 14;
    private static final int CORE_HEADER = 12;
    private static final int INFO_HEADER = 40;
    private static final int HEADER_WITH_ALPHA = 56;
    private static final int OS2_HEADER = 64;

    private static final int PLAIN = 0;
    private static final int RLE8 = 1;
    private static final int RLE4 = 2;
    private static final int BIT_FIELDS = 3;
    private static final int ALPHA_BIT_FIELDS = 6;

    private static final int END_OF_ROW = 0;
    private static final int END_OF_IMAGE = 1;
    private static final int JUMP = 2;

    private final ImageInput in;
    private final Raster raster;
    private final boolean topDown;
    private final int depth;
    private final int compression;
    private final int[] palette = new int[256];

    /** Red, green, blue and alpha. */
    private final int[] masks;

    /** Reads the headers, up to the pixels. */
    private BmpDecoder(ImageInput in, Raster raster) throws BadFileException {
        this.in = in;
        this.raster = raster;
        in.take(10);
        long pixelsStart = Integer.toUnsignedLong(in.i32());
        int headerSize = in.i32();
        boolean core = headerSize == CORE_HEADER;
        if (!core && (headerSize < INFO_HEADER || headerSize > 124)) {
            throw in.unsupported("a header of " + headerSize + " bytes");
        }
        int width = core ? in.u16() : in.i32();
        long height = core ? in.u16() : in.i32();
        topDown = height < 0;
        in.take(2); // planes
        depth = in.u16();
        compression = core ? PLAIN : in.i32();
        checkEncoding(headerSize);
        masks = readMasks(headerSize);
        if (depth <= 8) {
            in.seek(FILE_HEADER + headerSize);
            readPalette(core ? 3 : 4, pixelsStart);
        }
        if (pixelsStart < FILE_HEADER + headerSize) {
            throw in.damaged("its pixels start inside its header");
        }
        raster.start(width, Math.abs(height));
        in.seek(pixelsStart);
    }

    static void decode(ImageInput in, Raster raster) throws BadFileException {
        BmpDecoder decoder = new BmpDecoder(in, raster);
        if (decoder.compression == RLE8 || decoder.compression == RLE4) {
            decoder.readRuns();
        } else {
            decoder.readRows();
        }
    }

    private void checkEncoding(int headerSize) throws BadFileException {
        boolean known = switch (compression) {
            case PLAIN -> depth == 24 || (Integer.bitCount(depth) == 1 && depth <= 32);
            case RLE8 -> depth == 8;
            case RLE4 -> depth == 4;
            case BIT_FIELDS, ALPHA_BIT_FIELDS -> headerSize != OS2_HEADER && (depth == 16 || depth == 32);
            case 4, 5 -> throw in.unsupported("a JPEG or PNG inside");
            default -> false;
        };
        if (!known) {
            throw in.unsupported(depth + " bits a pixel under compression " + compression);
        }
    }

    private int[] readMasks(int headerSize) throws BadFileException {
        if (compression != BIT_FIELDS && compression != ALPHA_BIT_FIELDS) {
            return depth == 16
                    ? new int[] {0x7c00, 0x3e0, 0x1f, 0}
                    : new int[] {0xff0000, 0xff00, 0xff, depth == 32 ? 0xff000000 : 0};
        }
        in.seek(FILE_HEADER + INFO_HEADER);
        boolean alpha = headerSize >= HEADER_WITH_ALPHA || compression == ALPHA_BIT_FIELDS;
        return new int[] {in.i32(), in.i32(), in.i32(), alpha ? in.i32() : 0};
    }

    /** The palette ends where the pixels start, whatever count the header gives. */
    private void readPalette(int entrySize, long pixelsStart) throws BadFileException {
        Arrays.fill(palette, Rgba.OPAQUE);
        for (int i = 0; i < 1 << depth && in.position() + entrySize <= pixelsStart; i++) {
            palette[i] = Rgba.fromArgb((entrySize == 3 ? in.u24() : in.i32()) | Rgba.OPAQUE);
        }
    }

    private void readRows() throws BadFileException {
        int[] row = new int[raster.width()];
        long rowBytes = ((long) row.length * depth + 7) / 8;
        for (int y = 0; y < raster.height(); y++) {
            in.take(y == 0 ? 0 : -rowBytes & 3);
            if (depth <= 8) {
                lookUp(in.take(rowBytes), row, 0, row.length);
            } else {
                readColors(row);
            }
            putRow(y, row);
        }
        if (compression == PLAIN) {
            raster.ignoreUnusedAlpha();
        }
    }

    private void readColors(int[] row) throws BadFileException {
        int opaque = masks[3] == 0 ? Rgba.OPAQUE : 0;
        boolean bytewise =
                masks[0] == 0xff0000 && masks[1] == 0xff00 && masks[2] == 0xff && masks[3] == (opaque ^ Rgba.OPAQUE);
        for (int x = 0; x < row.length; x++) {
            int pixel = depth == 16 ? in.u16() : depth == 24 ? in.u24() : in.i32();
            row[x] = opaque | (bytewise ? Rgba.fromArgb(pixel) : throughMasks(pixel));
        }
    }

    private int throughMasks(int pixel) {
        return Rgba.of(
                Rgba.channel(pixel, masks[0]),
                Rgba.channel(pixel, masks[1]),
                Rgba.channel(pixel, masks[2]),
                Rgba.channel(pixel, masks[3]));
    }

    /** Pixels that the runs skip get the palette's first colour. Those past a row's end are padding. */
    private void readRuns() throws BadFileException {
        int[] row = new int[raster.width() + 255];
        Arrays.fill(row, palette[0]);
        int x = 0;
        for (int y = 0; y < raster.height(); ) {
            int count = in.u8();
            int code = in.u8();
            int rowsDown = 0;
            if (count > 0) {
                for (int i = 0; i < count; i++) {
                    row[x++] = palette[depth == 8 ? code : i % 2 == 0 ? code >> 4 : code & 15];
                }
            } else if (code == END_OF_ROW || code == END_OF_IMAGE) {
                x = 0;
                rowsDown = code == END_OF_ROW ? 1 : raster.height();
            } else if (code == JUMP) {
                x += in.u8();
                rowsDown = in.u8();
            } else {
                lookUp(in.take((code * depth + 15) / 16 * 2L), row, x, code);
                x += code;
            }
            x = Math.min(x, raster.width());
            for (; rowsDown > 0 && y < raster.height(); rowsDown--) {
                putRow(y++, row);
                Arrays.fill(row, palette[0]);
            }
        }
    }

    private void lookUp(int indices, int[] row, int x, int count) {
        byte[] file = in.bytes();
        for (int i = 0, bit = 0; i < count; i++, bit += depth) {
            row[x + i] = palette[file[indices + (bit >> 3)] >> (8 - depth - (bit & 7)) & ((1 << depth) - 1)];
        }
    }

    private void putRow(int y, int[] row) {
        raster.putRow(topDown ? y : raster.height() - 1 - y, row);
    }
}

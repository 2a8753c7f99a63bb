package rgame.assets.image.decode;

import static rgame.assets.image.decode.PngChunks.IDAT;
import static rgame.assets.image.decode.PngChunks.IEND;

import java.util.zip.CRC32;
import rgame.assets.image.pixels.Raster;
import rgame.core.BadFileException;

/** PNG of every colour type and depth, interlaced or not. Of an APNG it gives the default image. */
final class PngDecoder {
    private static final int IHDR = 0x49484452;
    private static final int PLTE = 0x504c5445;
    private static final int TRNS = 0x74524e53;
    private static final int CGBI = 0x43674249;
    private static final int ANCILLARY = 0x20000000;

    /** Each pass's first column and row, and its steps across and down. */
    private static final int[][] ADAM7 = {
        {0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}
    };

    private static final int[][] ONE_PASS = {{0, 0, 1, 1}};

    private PngDecoder() {}

    static void decode(Input in, Raster raster) throws BadFileException {
        in.take(8);
        if (!Input.matches(in.bytes(), 4, "\r\n\u001a\n")) {
            throw in.damaged("its line ends were converted, as if it were text")
                    .suggest("Restore it, and add \"*.png binary\" to .gitattributes.");
        }
        int length = in.i32BigEndian();
        int type = in.i32BigEndian();
        if (type != IHDR || length != 13) {
            throw type == CGBI ? in.unsupported("Apple's CgBI packing") : in.damaged("it has no header");
        }
        int header = checkedData(in, length);
        int afterHeader = in.position();
        in.seek(header);
        long width = Integer.toUnsignedLong(in.i32BigEndian());
        long height = Integer.toUnsignedLong(in.i32BigEndian());
        PngColors colors = new PngColors(in, in.u8(), in.u8());
        int methods = in.u16();
        int interlace = in.u8();
        if (methods != 0 || interlace > 1) {
            throw in.damaged("its compression, filter or interlace method is unknown");
        }
        raster.start(width, height);

        in.seek(afterHeader);
        readChunks(in, colors);
        in.seek(afterHeader);
        int[][] passes = interlace == 1 ? ADAM7 : ONE_PASS;
        long size = raster.isTrial() ? 0 : inflatedSize(passes, colors, raster);
        try (PngData data = new PngData(in, size)) {
            for (int[] pass : passes) {
                int columns = count(raster.width(), pass[0], pass[2]);
                putPass(new PngRows(in, data, colors, columns), colors, pass, columns, raster);
            }
        }
    }

    /** Apart from {@link #decode}, or the JIT would compile all of that for the sake of this loop, and more than once. */
    private static void putPass(PngRows rows, PngColors colors, int[] pass, int columns, Raster raster)
            throws BadFileException {
        int[] pixels = new int[columns];
        for (int y = pass[1]; columns > 0 && y < raster.height(); y += pass[3]) {
            raster.put(pass[0], y, pass[2], colors.convert(rows.next(), pixels), columns);
        }
    }

    private static long inflatedSize(int[][] passes, PngColors colors, Raster raster) {
        long size = 0;
        for (int[] pass : passes) {
            int columns = count(raster.width(), pass[0], pass[2]);
            size += columns == 0 ? 0 : (1L + colors.rowBytes(columns)) * count(raster.height(), pass[1], pass[3]);
        }
        return size;
    }

    private static int count(int size, int first, int step) {
        return (size - first + step - 1) / step;
    }

    /** Checks the chunks up to the end, and takes the colours from them. */
    private static void readChunks(Input in, PngColors colors) throws BadFileException {
        boolean hasPixels = false;
        int type;
        do {
            int start = in.position();
            int length = in.i32BigEndian();
            type = in.i32BigEndian();
            if ((type & ANCILLARY) != 0 && type != TRNS) {
                in.take(Integer.toUnsignedLong(length) + 4);
                continue;
            }
            int data = checkedData(in, length);
            if (type == IDAT) {
                hasPixels |= length > 0;
            } else if (type == PLTE) {
                colors.readPalette(in.bytes(), data, length);
            } else if (type == TRNS) {
                colors.readTransparency(in.bytes(), data, length);
            } else if (type != IEND) {
                throw in.unsupported("an unknown critical chunk at byte " + start);
            }
        } while (type != IEND);
        if (!hasPixels || colors.lacksPalette()) {
            throw in.damaged(hasPixels ? "it has no palette" : "it has no pixel data");
        }
    }

    /** Steps over a chunk's data and checksum, and returns where the data starts. */
    private static int checkedData(Input in, int length) throws BadFileException {
        int data = in.take(length);
        CRC32 crc = new CRC32();
        crc.update(in.bytes(), data - 4, length + 4);
        if ((int) crc.getValue() != in.i32BigEndian()) {
            throw in.damaged("the chunk at byte " + (data - 8) + " fails its checksum");
        }
        return data;
    }
}

package rgame.assets.image.decode;

import java.util.zip.CRC32;
import rgame.core.BadFileException;

/** PNG of every colour type and depth, interlaced or not. Of an APNG it gives the default image. */
final class PngDecoder {
    static final int IDAT = 0x49444154;
    private static final int IHDR = 0x49484452;
    private static final int PLTE = 0x504c5445;
    private static final int TRNS = 0x74524e53;
    private static final int IEND = 0x49454e44;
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
        in.seek(readChunks(in, colors));
        try (PngRows rows = new PngRows(in, colors, raster.width(), raster.height())) {
            for (int[] pass : interlace == 1 ? ADAM7 : ONE_PASS) {
                readPass(rows, colors, raster, pass[0], pass[1], pass[2], pass[3]);
            }
        }
    }

    /** Checks the chunks up to the end, and returns where the first with pixels starts. */
    private static int readChunks(Input in, PngColors colors) throws BadFileException {
        int firstData = 0;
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
                firstData = firstData == 0 ? start : firstData;
            } else if (type == PLTE) {
                colors.readPalette(in.bytes(), data, length);
            } else if (type == TRNS) {
                colors.readTransparency(in.bytes(), data, length);
            } else if (type != IEND) {
                throw in.unsupported("an unknown critical chunk at byte " + start);
            }
        } while (type != IEND);
        if (firstData == 0 || colors.lacksPalette()) {
            throw in.damaged(firstData == 0 ? "it has no pixel data" : "it has no palette");
        }
        return firstData;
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

    private static void readPass(PngRows rows, PngColors colors, Raster raster, int left, int top, int across, int down)
            throws BadFileException {
        int count = (raster.width() - left + across - 1) / across;
        if (count == 0) {
            return;
        }
        boolean asStored = across == 1 && colors.isRgba8();
        int[] pixels = new int[asStored ? 0 : count];
        rows.startPass(count);
        for (int y = top; y < raster.height(); y += down) {
            if (asStored) {
                raster.putRow(y, rows.next());
            } else {
                colors.convert(rows.next(), pixels);
                raster.put(left, y, across, pixels, count);
            }
        }
    }
}

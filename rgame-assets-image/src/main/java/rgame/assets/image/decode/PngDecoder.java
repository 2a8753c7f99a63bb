package rgame.assets.image.decode;

import static rgame.assets.image.decode.PngChunks.FDAT;
import static rgame.assets.image.decode.PngChunks.IDAT;
import static rgame.assets.image.decode.PngChunks.IEND;
import static rgame.assets.image.decode.PngChunks.IHDR;

import rgame.assets.image.pixels.PixelLimits;
import rgame.assets.image.pixels.Raster;
import rgame.core.BadFileException;
import rgame.core.Limits;

/** PNG of every colour type and depth, interlaced or not. What follows its pixels may be missing or damaged. */
final class PngDecoder {
    private static final int PLTE = 0x504c5445;
    private static final int TRNS = 0x74524e53;
    private static final int CGBI = 0x43674249;
    private static final int ANCILLARY = 0x20000000;

    /** Each pass's first column and row, and its steps across and down. */
    private static final int[][] ADAM7 = {
        {0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}
    };

    private static final int[][] ONE_PASS = {{0, 0, 1, 1}};

    final ImageInput in;
    final int width;
    final int height;
    private final PngColors colors;
    private final int[][] passes;
    private int pixelsEnd;

    /** Reads the header and the colours, and checks the chunks of the default image. */
    PngDecoder(byte[] file, Limits limits) throws BadFileException {
        in = new ImageInput("PNG", file);
        in.take(PngChunks.FIRST);
        if (!ImageInput.matches(file, 4, "\r\n\u001a\n")) {
            throw in.damaged("its line ends were converted, as if it were text")
                    .suggest("Restore it, and add \"*.png binary\" to .gitattributes.");
        }
        int length = in.i32BigEndian();
        int type = in.i32BigEndian();
        if (type != IHDR || length != 13) {
            throw type == CGBI ? in.unsupported("Apple's CgBI packing") : in.damaged("it has no header");
        }
        PngChunks chunks = new PngChunks(file, PngChunks.FIRST);
        if (!chunks.next()) {
            throw in.truncated();
        }
        chunks.verify(in);
        width = in.i32BigEndian();
        height = in.i32BigEndian();
        colors = new PngColors(in, in.u8(), in.u8());
        int methods = in.u16();
        int interlace = in.u8();
        if (methods != 0 || interlace > 1) {
            throw in.damaged("its compression, filter or interlace method is unknown");
        }
        passes = interlace == 1 ? ADAM7 : ONE_PASS;
        PixelLimits.check(limits, Integer.toUnsignedLong(width), Integer.toUnsignedLong(height));
        readChunks(chunks);
    }

    /** Of an APNG it gives the default image. */
    static void decode(byte[] file, Raster raster) throws BadFileException {
        PngDecoder png = new PngDecoder(file, raster.limits());
        png.paint(new PngData.Span(IDAT, PngChunks.FIRST, png.pixelsEnd), png.width, png.height, raster);
    }

    private void readChunks(PngChunks chunks) throws BadFileException {
        while (chunks.next()) {
            int type = chunks.type();
            if (type == IDAT || type == PLTE || type == TRNS) {
                chunks.verify(in);
            }
            if (type == IDAT) {
                pixelsEnd = chunks.data() + chunks.length();
            } else if (type == PLTE) {
                colors.readPalette(in.bytes(), chunks.data(), chunks.length());
            } else if (type == TRNS) {
                colors.readTransparency(in.bytes(), chunks.data(), chunks.length());
            } else if ((type & ANCILLARY) == 0 && pixelsEnd == 0) {
                chunks.verify(in);
                throw in.unsupported("an unknown critical chunk at byte " + chunks.start());
            }
        }
        int last = chunks.type();
        if (last == IDAT || last == FDAT || last == PLTE || last == TRNS || (pixelsEnd == 0 && last != IEND)) {
            throw in.truncated();
        }
        if (pixelsEnd == 0 || colors.lacksPalette()) {
            throw in.damaged(pixelsEnd == 0 ? "it has no pixel data" : "it has no palette");
        }
    }

    /** Decodes the default image or a frame, whose chunks have been checked. */
    void paint(PngData.Span span, int columns, int rows, Raster raster) throws BadFileException {
        raster.start(columns, rows);
        long size = raster.isTrial() ? 0 : inflatedSize(columns, rows);
        try (PngData data = new PngData(in, span, size, passes.length == 1 ? raster.lendEnd(size) : null)) {
            for (int[] pass : passes) {
                int[] pixels = new int[count(columns, pass[0], pass[2])];
                PngRows unfiltered = new PngRows(in, data, colors, pixels.length);
                for (int y = pass[1]; pixels.length > 0 && y < rows; y += pass[3]) {
                    raster.put(pass[0], y, pass[2], colors.convert(unfiltered.next(), pixels), pixels.length);
                }
            }
        }
    }

    private long inflatedSize(int columns, int rows) {
        long size = 0;
        for (int[] pass : passes) {
            int across = count(columns, pass[0], pass[2]);
            size += across == 0 ? 0 : (1L + colors.rowBytes(across)) * count(rows, pass[1], pass[3]);
        }
        return size;
    }

    private static int count(int size, int first, int step) {
        return (size - first + step - 1) / step;
    }
}

package rgame.assets.image.decode;

import rgame.assets.image.pixels.Raster;
import rgame.assets.image.pixels.Rgba;
import rgame.core.BadFileException;

/** Truevision TGA: colour-mapped, true colour and grey, plain or run-length encoded, from any corner. */
final class TgaDecoder {
    static final int HEADER_SIZE = 18;

    private static final int MAPPED = 1;
    private static final int TRUE_COLOR = 2;
    private static final int GREY = 3;
    private static final int RUN_LENGTH = 8;
    private static final int FROM_RIGHT = 0x10;
    private static final int FROM_TOP = 0x20;
    private static final int INTERLEAVED = 0xc0;

    private final ImageInput in;
    private final int kind;
    private final boolean runLength;
    private final int firstIndex;
    private final int width;
    private final int height;
    private final int depth;
    private final int alphaBits;
    private final int descriptor;
    private final int[] colorMap;

    private int leftInPacket;
    private boolean repeating;
    private int pixel;

    private TgaDecoder(ImageInput in) throws BadFileException {
        this.in = in;
        int idLength = in.u8();
        boolean hasMap = in.u8() == 1;
        int type = in.u8();
        kind = type & ~RUN_LENGTH;
        runLength = type != kind;
        firstIndex = in.u16();
        int mapLength = in.u16();
        int mapDepth = in.u8();
        in.take(4); // its place on the screen
        width = in.u16();
        height = in.u16();
        depth = in.u8();
        descriptor = in.u8();
        alphaBits = descriptor & 15;
        in.take(idLength);
        colorMap = new int[hasMap ? mapLength : 0];
        for (int i = 0; i < colorMap.length; i++) {
            colorMap[i] = readColor(mapDepth);
        }
    }

    /** TGA has no signature, so this asks whether the header makes sense. */
    static boolean recognizes(byte[] file) {
        if (file.length < HEADER_SIZE || (file[1] != 0 && (file[1] != 1 || !isColorDepth(file[7])))) {
            return false;
        }
        int depth = file[16];
        return switch (file[2] & ~RUN_LENGTH) {
            case MAPPED -> file[1] == 1 && (depth == 8 || depth == 16);
            case TRUE_COLOR -> isColorDepth(depth);
            case GREY -> depth == 8 || depth == 16;
            default -> false;
        };
    }

    private static boolean isColorDepth(int bits) {
        return bits == 15 || bits == 16 || bits == 24 || bits == 32;
    }

    static void decode(ImageInput in, Raster raster) throws BadFileException {
        new TgaDecoder(in).readInto(raster);
    }

    private void readInto(Raster raster) throws BadFileException {
        if ((descriptor & INTERLEAVED) != 0) {
            throw in.unsupported("interleaved rows");
        }
        raster.start(width, height);
        int[] row = new int[width];
        for (int y = 0; y < height; y++) {
            readRow(row, (descriptor & FROM_RIGHT) != 0);
            raster.putRow((descriptor & FROM_TOP) != 0 ? y : height - 1 - y, row);
        }
        if (alphaBits != 8) {
            raster.ignoreUnusedAlpha();
        }
    }

    private void readRow(int[] row, boolean fromRight) throws BadFileException {
        for (int x = 0; x < width; x++) {
            if (runLength && leftInPacket == 0) {
                int packet = in.u8();
                leftInPacket = (packet & 0x7f) + 1;
                repeating = packet >= 0x80;
                pixel = readPixel();
            } else if (!repeating) {
                pixel = readPixel();
            }
            leftInPacket--;
            row[fromRight ? width - 1 - x : x] = pixel;
        }
    }

    private int readPixel() throws BadFileException {
        if (kind == TRUE_COLOR) {
            return readColor(depth);
        }
        if (kind == GREY) {
            return Rgba.grey(in.u8(), depth == 8 ? 0xff : in.u8());
        }
        int index = (depth == 8 ? in.u8() : in.u16()) - firstIndex;
        if (index < 0 || index >= colorMap.length) {
            throw in.damaged("a pixel is not in its colour map");
        }
        return colorMap[index];
    }

    private int readColor(int bits) throws BadFileException {
        if (bits > 16) {
            return Rgba.fromArgb(bits == 32 ? in.i32() : in.u24() | Rgba.OPAQUE);
        }
        int packed = in.u16();
        int alpha = bits == 16 && alphaBits == 1 ? Rgba.channel(packed, 0x8000) : 0xff;
        return Rgba.of(Rgba.channel(packed, 0x7c00), Rgba.channel(packed, 0x3e0), Rgba.channel(packed, 0x1f), alpha);
    }
}

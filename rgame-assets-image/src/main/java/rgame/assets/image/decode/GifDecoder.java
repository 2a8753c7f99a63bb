package rgame.assets.image.decode;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import rgame.assets.image.pixels.Raster;
import rgame.assets.image.pixels.Rgba;
import rgame.core.BadFileException;

/** The first frame of a GIF, on a transparent screen. */
final class GifDecoder {
    private static final int EXTENSION = 0x21;
    private static final int FRAME = 0x2c;
    private static final int GRAPHIC_CONTROL = 0xf9;
    private static final int HAS_PALETTE = 0x80;
    private static final int INTERLACED = 0x40;

    /** Each pass's first row and its step. */
    private static final int[][] FOUR_PASSES = {{0, 8}, {4, 8}, {2, 4}, {1, 2}};

    private static final int[][] ONE_PASS = {{0, 1}};

    private final Input in;
    private final int screenWidth;
    private final int screenHeight;
    private final int[] globalPalette;
    private int transparentIndex = -1;

    private GifDecoder(Input in) throws BadFileException {
        this.in = in;
        in.take(6);
        screenWidth = in.u16();
        screenHeight = in.u16();
        int flags = in.u8();
        in.take(2); // background colour and aspect ratio
        globalPalette = readPalette(flags, new int[0]);
    }

    static void decode(Input in, Raster raster) throws BadFileException {
        GifDecoder gif = new GifDecoder(in);
        if (!gif.findFrame()) {
            throw in.damaged("it has no frame");
        }
        gif.readFrame(raster);
        // The other frames are passed over to notice a file that is cut short. Some programs write no trailer.
        while (in.remaining() > 0 && gif.findFrame()) {
            in.take(8);
            gif.readPalette(in.u8(), gif.globalPalette);
            in.take(1);
            gif.readBlocks();
        }
    }

    private boolean findFrame() throws BadFileException {
        int kind = in.u8();
        for (; kind == EXTENSION; kind = in.u8()) {
            int label = in.u8();
            byte[] data = readBlocks();
            if (label == GRAPHIC_CONTROL && data.length >= 4) {
                transparentIndex = (data[0] & 1) != 0 ? data[3] & 0xff : -1;
            }
        }
        return kind == FRAME;
    }

    private int[] readPalette(int flags, int[] otherwise) throws BadFileException {
        if ((flags & HAS_PALETTE) == 0) {
            return otherwise;
        }
        int[] palette = new int[256];
        Arrays.fill(palette, Rgba.OPAQUE);
        for (int i = 0; i < 2 << (flags & 7); i++) {
            palette[i] |= in.u24();
        }
        return palette;
    }

    private byte[] readBlocks() throws BadFileException {
        ByteArrayOutputStream data = new ByteArrayOutputStream();
        for (int length = in.u8(); length > 0; length = in.u8()) {
            data.write(in.bytes(), in.take(length), length);
        }
        return data.toByteArray();
    }

    private void readFrame(Raster raster) throws BadFileException {
        int left = in.u16();
        int top = in.u16();
        int width = in.u16();
        int height = in.u16();
        int flags = in.u8();
        int[] palette = readPalette(flags, globalPalette);
        if (palette.length == 0 || width == 0 || height == 0) {
            throw in.damaged("its first frame has no palette or no pixels");
        }
        if (transparentIndex >= 0) {
            palette[transparentIndex] &= ~Rgba.OPAQUE;
        }
        raster.start(Math.max(screenWidth, left + width), Math.max(screenHeight, top + height));
        if (width < raster.width() || height < raster.height()) {
            raster.clear();
        }
        GifLzw indices = new GifLzw(in, in.u8(), readBlocks());
        int[] row = new int[width];
        for (int[] pass : (flags & INTERLACED) != 0 ? FOUR_PASSES : ONE_PASS) {
            for (int y = pass[0]; y < height; y += pass[1]) {
                indices.readRow(palette, row);
                raster.put(left, top + y, 1, row, width);
            }
        }
    }
}

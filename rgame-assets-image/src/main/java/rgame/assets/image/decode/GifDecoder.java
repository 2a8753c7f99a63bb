package rgame.assets.image.decode;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.pixels.Raster;
import rgame.assets.image.pixels.Rgba;
import rgame.core.BadFileException;

/** The frames of a GIF. Its screen is at least as large as its first frame needs. */
final class GifDecoder implements FrameReader {
    private static final int EXTENSION = 0x21;
    private static final int FRAME = 0x2c;
    private static final int GRAPHIC_CONTROL = 0xf9;
    private static final int APPLICATION = 0xff;
    private static final int HAS_PALETTE = 0x80;
    private static final int INTERLACED = 0x40;
    private static final int SCREEN_FLAGS_AT = 10;
    private static final int GLOBAL_PALETTE_AT = 13;

    /** Each pass's first row and its step. */
    private static final int[][] FOUR_PASSES = {{0, 8}, {4, 8}, {2, 4}, {1, 2}};

    private static final int[][] ONE_PASS = {{0, 1}};

    private final ImageInput in;
    private int width;
    private int height;
    private int plays = 1;
    private boolean begun;

    GifDecoder(byte[] file) throws BadFileException {
        in = new ImageInput("GIF", file);
        in.take(6);
        width = in.u16();
        height = in.u16();
        in.take(2 + paletteBytes(in.u8())); // after the background colour and the aspect ratio
    }

    /** Decodes the first frame, on a transparent screen. */
    static void decode(byte[] file, Raster raster) throws IOException {
        GifDecoder gif = new GifDecoder(file);
        Decoders.paintFirst(gif, file.length, raster);
        while (gif.next() != null) {
            // The other frames are passed over to notice a file that is cut short.
        }
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public int plays() {
        return plays;
    }

    @Override
    public @Nullable Change next() throws BadFileException {
        byte[] control = new byte[4];
        // Some programs write no trailer.
        int kind = begun && in.remaining() == 0 ? 0 : in.u8();
        for (; kind == EXTENSION; kind = in.u8()) {
            int label = in.u8();
            byte[] data = readBlocks(in);
            if (label == GRAPHIC_CONTROL && data.length >= 4) {
                control = data;
            } else if (label == APPLICATION && data.length == 14 && ImageInput.matches(data, 0, "NETSCAPE2.0\1")) {
                int repeats = word(data, 12);
                plays = repeats == 0 ? 0 : repeats + 1;
            }
        }
        if (kind != FRAME && !begun) {
            throw in.damaged("it has no frame");
        }
        return kind == FRAME ? frame(control) : null;
    }

    private Change frame(byte[] control) throws BadFileException {
        int left = in.u16();
        int top = in.u16();
        int columns = in.u16();
        int rows = in.u16();
        int start = in.position();
        in.take(paletteBytes(in.u8()) + 1);
        for (int length = in.u8(); length > 0; length = in.u8()) {
            in.take(length);
        }
        if (!begun) {
            begun = true;
            width = Math.max(width, left + columns);
            height = Math.max(height, top + rows);
        }
        // Old programs write 4 for 3.
        Disposal disposal = switch (control[0] >> 2 & 7) {
            case 2 -> Disposal.CLEAR;
            case 3, 4 -> Disposal.RESTORE;
            default -> Disposal.KEEP;
        };
        int transparent = (control[0] & 1) != 0 ? control[3] & 0xff : -1;
        Raster.Decoder painter = raster -> paint(in.at(start), columns, rows, transparent, raster);
        return new Change(left, top, columns, rows, 10 * word(control, 1), true, disposal, painter);
    }

    private static void paint(ImageInput in, int columns, int rows, int transparent, Raster raster)
            throws BadFileException {
        int flags = in.u8();
        int[] palette = (flags & HAS_PALETTE) != 0
                ? readPalette(in, flags)
                : readPalette(in.at(GLOBAL_PALETTE_AT), in.at(SCREEN_FLAGS_AT).u8());
        if (transparent >= 0) {
            palette[transparent] &= ~Rgba.OPAQUE;
        }
        raster.start(columns, rows);
        GifLzw indices = new GifLzw(in, in.u8(), readBlocks(in));
        int[] row = new int[columns];
        for (int[] pass : (flags & INTERLACED) != 0 ? FOUR_PASSES : ONE_PASS) {
            for (int y = pass[0]; y < rows; y += pass[1]) {
                indices.readRow(palette, row);
                raster.putRow(y, row);
            }
        }
    }

    private static int paletteBytes(int flags) {
        return (flags & HAS_PALETTE) == 0 ? 0 : 6 << (flags & 7);
    }

    private static int[] readPalette(ImageInput in, int flags) throws BadFileException {
        if (paletteBytes(flags) == 0) {
            throw in.damaged("a frame has no palette");
        }
        int[] palette = new int[256];
        Arrays.fill(palette, Rgba.OPAQUE);
        for (int i = 0; i < paletteBytes(flags) / 3; i++) {
            palette[i] |= in.u24();
        }
        return palette;
    }

    private static byte[] readBlocks(ImageInput in) throws BadFileException {
        ByteArrayOutputStream data = new ByteArrayOutputStream();
        for (int length = in.u8(); length > 0; length = in.u8()) {
            data.write(in.bytes(), in.take(length), length);
        }
        return data.toByteArray();
    }

    private static int word(byte[] data, int at) {
        return (data[at] & 0xff) | (data[at + 1] & 0xff) << 8;
    }
}

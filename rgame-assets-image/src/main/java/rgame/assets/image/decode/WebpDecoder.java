package rgame.assets.image.decode;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.pixels.PixelLimits;
import rgame.assets.image.pixels.Raster;
import rgame.assets.image.pixels.Rgba;
import rgame.assets.image.webp.AlphaPlane;
import rgame.assets.image.webp.Lossless;
import rgame.assets.image.webp.Lossy;
import rgame.core.BadFileException;

/** The WebP container. A still image is its only frame. */
final class WebpDecoder implements FrameReader {
    private static final int LOSSLESS = 0x4c385056; // VP8L
    private static final int EXTENDED = 0x58385056; // VP8X
    private static final int LOSSY = 0x20385056; // VP8
    private static final int ALPHA = 0x48504c41; // ALPH
    private static final int ANIMATION = 0x4d494e41; // ANIM
    private static final int FRAME = 0x464d4e41; // ANMF
    private static final int LOSSLESS_SIGNATURE = 0x2f;
    private static final int FLAGS_AT = 20;
    private static final int CHUNK_HEADER = 8;
    private static final int FRAME_HEADER = 16;

    /** A frame's pixels. */
    private record Bitstream(
            ByteBuffer data, boolean lossless, @Nullable ByteBuffer alpha, int width, int height) {}

    private final ImageInput in;
    private final long end;
    private int width;
    private int height;
    private int plays;
    private boolean begun;

    WebpDecoder(byte[] file) throws BadFileException {
        in = new ImageInput("WebP", file);
        in.take(4);
        long stated = CHUNK_HEADER + Integer.toUnsignedLong(in.i32());
        // Some writers count the file's header in its length.
        if (stated > file.length + (long) CHUNK_HEADER) {
            throw in.truncated();
        }
        end = Math.min(stated, file.length);
        in.take(4);
    }

    static boolean isAnimated(byte[] head) {
        return ImageInput.matches(head, 12, "VP8X") && head.length > FLAGS_AT && (head[FLAGS_AT] & 2) != 0;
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
        ImageInput frame = null;
        ByteBuffer alpha = null;
        while (!begun || frame != null || in.position() + CHUNK_HEADER <= end) {
            int type = in.i32();
            int length = in.i32();
            if (type == FRAME) {
                frame = in.at(in.take(FRAME_HEADER)); // Its own chunks follow.
                continue;
            }
            ImageInput chunk = in.at(in.take(length));
            in.take(Math.min(length & 1, in.remaining()));
            if (type == EXTENDED && !begun) {
                chunk.take(4);
                width = chunk.u24() + 1;
                height = chunk.u24() + 1;
            } else if (type == ANIMATION) {
                chunk.take(4); // a background colour, which browsers ignore
                plays = chunk.u16();
            } else if (type == ALPHA) {
                alpha = ByteBuffer.wrap(in.bytes(), chunk.position(), length);
            } else if (type == LOSSY || type == LOSSLESS) {
                return frame(frame, bitstream(chunk, length, type == LOSSLESS, alpha));
            }
        }
        return null;
    }

    private static Bitstream bitstream(ImageInput chunk, int length, boolean lossless, @Nullable ByteBuffer alpha)
            throws BadFileException {
        ByteBuffer data = ByteBuffer.wrap(chunk.bytes(), chunk.position(), length);
        chunk.take(lossless ? 1 : 6);
        int size = chunk.i32();
        return lossless
                ? new Bitstream(data, true, null, (size & 0x3fff) + 1, (size >> 14 & 0x3fff) + 1)
                : new Bitstream(data, false, alpha, size & 0x3fff, size >> 16 & 0x3fff);
    }

    private Change frame(@Nullable ImageInput header, Bitstream pixels) throws BadFileException {
        ImageInput fields = header != null ? header : new ImageInput("WebP", new byte[FRAME_HEADER]);
        int left = 2 * fields.u24();
        int top = 2 * fields.u24();
        fields.take(6); // the size again
        int duration = fields.u24();
        int flags = fields.u8();
        begun = true;
        if (width == 0) {
            width = pixels.width;
            height = pixels.height;
        }
        if (pixels.width == 0 || pixels.height == 0 || left + pixels.width > width || top + pixels.height > height) {
            throw in.damaged("a frame is empty or does not fit its canvas");
        }
        Disposal disposal = (flags & 1) != 0 ? Disposal.CLEAR : Disposal.KEEP;
        Raster.Decoder painter = raster -> paint(pixels, raster);
        return new Change(left, top, pixels.width, pixels.height, duration, (flags & 2) == 0, disposal, painter);
    }

    private void paint(Bitstream pixels, Raster raster) throws BadFileException {
        PixelLimits.check(raster.limits(), pixels.width, pixels.height);
        ByteBuffer data = pixels.data.duplicate();
        if (pixels.lossless
                && (data.remaining() < 5 || data.get() != LOSSLESS_SIGNATURE || (data.getInt() & 0xe0) != 0)) {
            throw in.damaged("its lossless header is of an unknown version");
        }
        int[] argb = pixels.lossless
                ? Lossless.decode(data, pixels.width, pixels.height, raster.limits())
                : Lossy.decode(data, pixels.width, pixels.height);
        if (pixels.alpha != null) {
            AlphaPlane.apply(pixels.alpha.duplicate(), argb, pixels.width, raster.limits());
        }
        raster.believeAnySize();
        raster.start(pixels.width, pixels.height);
        int[] row = new int[pixels.width];
        for (int y = 0; y < pixels.height; y++) {
            for (int x = 0; x < row.length; x++) {
                row[x] = Rgba.fromArgb(argb[y * row.length + x]);
            }
            raster.putRow(y, row);
        }
    }
}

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
import rgame.core.Limits;

/** The WebP container: a still image, or the first frame of an animation on a transparent canvas. */
final class WebpDecoder {
    private static final int LOSSLESS = 0x4c385056; // VP8L
    private static final int EXTENDED = 0x58385056; // VP8X
    private static final int LOSSY = 0x20385056; // VP8
    private static final int ALPHA = 0x48504c41; // ALPH
    private static final int FRAME = 0x464d4e41; // ANMF
    private static final int LOSSLESS_SIGNATURE = 0x2f;

    private final Input in;
    private ByteBuffer bitstream = ByteBuffer.allocate(0);
    private int coding;
    private @Nullable ByteBuffer alpha;
    private int canvasWidth;
    private int canvasHeight;
    private int left;
    private int top;
    private int width;
    private int height;

    private WebpDecoder(Input in) {
        this.in = in;
    }

    static void decode(Input in, Raster raster) throws BadFileException {
        in.take(4);
        in.seek(in.take(Integer.toUnsignedLong(in.i32())) + 4L);
        WebpDecoder webp = new WebpDecoder(in);
        while (webp.coding == 0) {
            webp.readChunk();
        }
        webp.readFrame(raster);
    }

    private void readChunk() throws BadFileException {
        int start = in.position();
        int type = in.i32();
        int length = in.i32();
        in.seek(in.take(length));
        if (type == FRAME) {
            left = 2 * in.u24();
            top = 2 * in.u24();
            in.take(10); // its own chunks follow
            return;
        }
        if (type == EXTENDED) {
            in.take(4);
            canvasWidth = in.u24() + 1;
            canvasHeight = in.u24() + 1;
        } else if (type == ALPHA) {
            alpha = ByteBuffer.wrap(in.bytes(), in.position(), length);
        } else if (type == LOSSY || type == LOSSLESS) {
            coding = type;
            bitstream = ByteBuffer.wrap(in.bytes(), in.position(), length);
            readSize(type == LOSSLESS);
            return;
        }
        in.seek(start + 8L + length + (length & 1));
    }

    private void readSize(boolean lossless) throws BadFileException {
        in.take(lossless ? 1 : 6);
        int size = in.i32();
        width = lossless ? (size & 0x3fff) + 1 : size & 0x3fff;
        height = lossless ? (size >> 14 & 0x3fff) + 1 : size >> 16 & 0x3fff;
        if (canvasWidth == 0) {
            canvasWidth = width;
            canvasHeight = height;
        }
        if (left + width > canvasWidth || top + height > canvasHeight) {
            throw in.damaged("its first frame does not fit its canvas");
        }
    }

    private void readFrame(Raster raster) throws BadFileException {
        PixelLimits.check(raster.limits(), width, height);
        PixelLimits.check(raster.limits(), canvasWidth, canvasHeight);
        int[] argb = decodeBitstream(raster.limits());
        raster.believeAnySize();
        raster.start(canvasWidth, canvasHeight);
        if (width < canvasWidth || height < canvasHeight) {
            raster.clear();
        }
        int[] row = new int[width];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                row[x] = Rgba.fromArgb(argb[y * width + x]);
            }
            raster.put(left, top + y, 1, row, width);
        }
    }

    private int[] decodeBitstream(Limits limits) throws BadFileException {
        if (coding == LOSSLESS) {
            if (bitstream.remaining() < 5
                    || bitstream.get() != LOSSLESS_SIGNATURE
                    || (bitstream.getInt() & 0xe0) != 0) {
                throw in.damaged("its lossless header is of an unknown version");
            }
            return Lossless.decode(bitstream, width, height, limits);
        }
        int[] argb = Lossy.decode(bitstream, width, height);
        if (alpha != null) {
            AlphaPlane.apply(alpha, argb, width, limits);
        }
        return argb;
    }
}

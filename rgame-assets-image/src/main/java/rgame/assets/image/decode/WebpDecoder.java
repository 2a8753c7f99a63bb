package rgame.assets.image.decode;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import rgame.assets.image.Image;
import rgame.core.BadFileException;

/**
 * The WebP container. It finds the first frame, checks its size, and has {@link WebpLibrary} decode it as a file of its
 * own, without the colour profile, which the library would apply.
 */
final class WebpDecoder {
    static final int LOSSLESS = 0x4c385056; // VP8L
    private static final int RIFF = 0x46464952;
    private static final int WEBP = 0x50424557;
    private static final int EXTENDED = 0x58385056; // VP8X
    private static final int LOSSY = 0x20385056; // VP8
    private static final int ALPHA = 0x48504c41; // ALPH
    private static final int FRAME = 0x464d4e41; // ANMF

    private final Input in;
    private ByteBuffer bitstream = ByteBuffer.allocate(0);
    private int coding;
    private int alphaStart;
    private int alphaLength;
    private int canvasWidth;
    private int canvasHeight;
    private int left;
    private int top;
    private int width;
    private int height;

    private WebpDecoder(Input in) {
        this.in = in;
    }

    static void decode(Input in, Raster raster) throws IOException {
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
            alphaStart = in.position();
alphaLength = length;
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

    private void readFrame(Raster raster) throws IOException {
        Image.checkSize(raster.limits(), width, height);
        Image.checkSize(raster.limits(), canvasWidth, canvasHeight);
        int[] pixels = decodeBitstream(in, coding, bitstream);
        if (coding == LOSSY && alphaStart > 0) {
            in.seek(alphaStart);
            WebpAlpha.apply(in, alphaLength, width, pixels);
        }
        raster.believeAnySize();
        raster.start(canvasWidth, canvasHeight);
        if (width < canvasWidth || height < canvasHeight) {
            raster.clear();
        }
        int[] row = new int[width];
        for (int y = 0; y < height; y++) {
            System.arraycopy(pixels, y * width, row, 0, width);
            raster.put(left, top + y, 1, row, width);
        }
    }

    /** Returns the {@link Rgba} pixels of a lossy or a lossless bitstream. */
    static int[] decodeBitstream(Input in, int coding, ByteBuffer bitstream) throws BadFileException {
        int length = bitstream.remaining();
        ByteBuffer file = ByteBuffer.allocate(20 + length + (length & 1)).order(ByteOrder.LITTLE_ENDIAN);
        file.putInt(RIFF).putInt(file.capacity() - 8).putInt(WEBP).putInt(coding).putInt(length).put(bitstream);
        try {
            return WebpLibrary.decode(in, file.array());
        } catch (NoClassDefFoundError | IllegalAccessError noDesktopModule) {
            throw missingLibrary();
        }
    }

    static BadFileException missingLibrary() {
        return new BadFileException("WebP needs a library that this program does not have")
                .suggest("Add com.twelvemonkeys.imageio:imageio-webp and the module java.desktop, or use PNG.");
    }
}

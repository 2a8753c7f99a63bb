package rgame.assets.image.decode;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.Image;
import rgame.core.BadFileException;
import rgame.core.Limits;

/**
 * Where a decoder puts its rows. It must put every pixel, as the memory may have held another image.
 *
 * <p>A file that claims far more pixels than it has bytes first gets a trial run, in which rows are thrown away. So one
 * that lies about its size fails before that size is allocated.
 */
public final class Raster {
    private static final long BYTES_ALWAYS_BELIEVED = 4 << 20;
    private static final long RATIO_BELIEVED = 256;

    private final Limits limits;
    private final boolean forUpload;
    private long believed = Long.MAX_VALUE;
    private boolean trial;
    private int width;
    private int height;
    private ByteBuffer bytes = ByteBuffer.allocate(0);
    private IntBuffer pixels = bytes.asIntBuffer();

    /** Creates an empty one. If its pixels are only {@code forUpload}, they may lie in {@link ReusedBuffers}. */
    public Raster(Limits limits, boolean forUpload) {
        this.limits = limits;
        this.forUpload = forUpload;
    }

    /** Checks a declared size against the limits, and makes room for it. */
    public void start(long width, long height) throws BadFileException {
        Image.checkSize(limits, width, height);
        this.width = (int) width;
        this.height = (int) height;
        int size = 4 * this.width * this.height;
        trial = size > believed;
        if (!trial) {
            bytes = forUpload ? ReusedBuffers.take(size + this.height).limit(size) : ByteBuffer.allocate(size);
            pixels = bytes.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Returns the RGBA pixels, top row first. */
    public ByteBuffer rgba() {
        return bytes;
    }

    Limits limits() {
        return limits;
    }

    void doubtSizesBeyond(int fileLength) {
        believed = BYTES_ALWAYS_BELIEVED + RATIO_BELIEVED * fileLength;
    }

    void believeAnySize() {
        believed = Long.MAX_VALUE;
    }

    boolean isTrial() {
        return trial;
    }

    /**
     * Lends the end of the pixels' own memory to rows of equal length, which become pixels from the top down. That memory
     * has a spare byte for each row, so no row is overwritten before it is read. Returns null unless it is native and the
     * rows fit.
     */
    @Nullable
    ByteBuffer lendEnd(long size) {
        int room = bytes.limit() + height;
        return bytes.isDirect() && size <= room
                ? bytes.duplicate().limit(room).position(room - (int) size).slice()
                : null;
    }

    /** Puts a row of {@link Rgba} pixels. */
    void putRow(int y, int[] row) {
        put(0, y, 1, row, width);
    }

    /** Puts {@link Rgba} pixels along a row, {@code step} apart. */
    void put(int x, int y, int step, int[] row, int count) {
        if (trial) {
            return;
        }
        if (step == 1) {
            pixels.put(y * width + x, row, 0, count);
        } else {
            for (int i = 0; i < count; i++) {
                pixels.put(y * width + x + i * step, row[i]);
            }
        }
    }

    void clear() {
        int[] nothing = new int[width];
        for (int y = 0; y < height; y++) {
            putRow(y, nothing);
        }
    }

    /** Makes the image opaque if its alpha is 0 throughout, which is how many programs fill a spare fourth byte. */
    void ignoreUnusedAlpha() {
        for (int i = 0; i < pixels.limit(); i++) {
            if ((pixels.get(i) & Rgba.OPAQUE) != 0) {
                return;
            }
        }
        for (int i = 0; i < pixels.limit(); i++) {
            pixels.put(i, pixels.get(i) | Rgba.OPAQUE);
        }
    }
}

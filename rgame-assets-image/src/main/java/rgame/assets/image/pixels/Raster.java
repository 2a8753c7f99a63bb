package rgame.assets.image.pixels;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;
import rgame.core.BadFileException;
import rgame.core.Limits;

/**
 * Where a decoder puts its rows. It must put every pixel, as the memory may have held another image.
 *
 * <p>A file that claims far more pixels than it has bytes first gets a trial run, in which rows are thrown away. So one
 * that lies about its size fails before that size is allocated.
 */
public final class Raster {
    /** Starts a raster, and puts its pixels. */
    public interface Decoder {
        void decode(Raster raster) throws IOException;
    }

    private static final long BYTES_ALWAYS_BELIEVED = 4 << 20;
    private static final long RATIO_BELIEVED = 256;

    private final Limits limits;
    private final boolean offHeap;
    private @Nullable NativeMemory memory;
    private long believed = Long.MAX_VALUE;
    private boolean trial;
    private int width;
    private int height;
    private ByteBuffer bytes = ByteBuffer.allocate(0);
    private IntBuffer pixels = bytes.asIntBuffer();

    private Raster(Limits limits, boolean offHeap) {
        this.limits = limits;
        this.offHeap = offHeap;
    }

    public static Raster onHeap(Limits limits) {
        return new Raster(limits, false);
    }

    /** Returns one that its owner must {@link #free}. A game without LWJGL's natives still gets it on the heap. */
    public static Raster offHeap(Limits limits) {
        return new Raster(limits, true);
    }

    /** Checks a declared size against the limits, and makes room for it. */
    public void start(long width, long height) throws BadFileException {
        PixelLimits.check(limits, width, height);
        this.width = (int) width;
        this.height = (int) height;
        int size = 4 * this.width * this.height;
        trial = size > believed;
        if (!trial) {
            bytes = allocate(size);
            pixels = bytes.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        }
    }

    private ByteBuffer allocate(int size) {
        try {
            memory = offHeap ? new NativeMemory(size + height) : null;
        } catch (LinkageError noNatives) {
            memory = null;
        }
        return memory == null ? ByteBuffer.allocate(size) : memory.buffer().slice(0, size);
    }

    /** Lets go of the pixels. */
    public void free() {
        bytes = ByteBuffer.allocate(0);
        pixels = bytes.asIntBuffer();
        if (memory != null) {
            memory.close();
            memory = null;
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

    public Limits limits() {
        return limits;
    }

    /** Runs a decoder of a file of some length: twice, if the first run turns out to be a trial. */
    public void fill(int fileLength, Decoder decoder) throws IOException {
        believed = BYTES_ALWAYS_BELIEVED + RATIO_BELIEVED * fileLength;
        decoder.decode(this);
        if (trial) {
            believeAnySize();
            decoder.decode(this);
        }
    }

    public void believeAnySize() {
        believed = Long.MAX_VALUE;
    }

    public boolean isTrial() {
        return trial;
    }

    /**
     * Lends the end of the pixels' own memory to rows of equal length, which become pixels from the top down. That memory
     * has a spare byte for each row, so no row is overwritten before it is read. Returns null unless it is native and the
     * rows fit.
     */
    public @Nullable ByteBuffer lendEnd(long size) {
        int room = bytes.limit() + height;
        return memory != null && size <= room ? memory.buffer().slice(room - (int) size, (int) size) : null;
    }

    /** Puts a row of {@link Rgba} pixels. */
    public void putRow(int y, int[] row) {
        put(0, y, 1, row, width);
    }

    /** Puts {@link Rgba} pixels along a row, {@code step} apart. */
    public void put(int x, int y, int step, int[] row, int count) {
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

    /** Puts all the {@link Rgba} pixels of a buffer, as rows of some length. */
    public void putRectangle(int left, int top, int columns, IntBuffer source) {
        for (int y = 0; y < source.limit() / columns; y++) {
            pixels.put((top + y) * width + left, source, y * columns, columns);
        }
    }

    public void clear() {
        int[] nothing = new int[width];
        for (int y = 0; y < height; y++) {
            putRow(y, nothing);
        }
    }

    /** Makes the image opaque if its alpha is 0 throughout, which is how many programs fill a spare fourth byte. */
    public void ignoreUnusedAlpha() {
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

package rgame.assets.image;

import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.core.spi.LoadContext;

/** The life of one texture: made and filled in short main-thread steps, and freed with its asset. */
final class Upload implements Runnable {
    /** A software driver copies this much into fresh memory in about a fifth of a millisecond. */
    private static final int STRIP_BYTES = 256 * 1024;

    /** A software driver pages in this much in under a millisecond. Images of less are allocated in one go. */
    private static final int RESERVE_BYTES = 1 << 20;

    private final @Nullable GraphicsDevice device;
    private final int width;
    private final int height;
    private final int rowsPerStrip;
    private final int reserveSteps;
    private final Filter filter;
    private final Mipmaps mipmaps;

    private @Nullable ByteBuffer waiting;
    private @Nullable Texture created;
    private int reserved;
    private int nextRow;
    private volatile @Nullable Texture complete;
    private volatile boolean disposed;

    Upload(@Nullable GraphicsDevice device, int width, int height, Filter filter, Mipmaps mipmaps, ByteBuffer rgba) {
        this.device = device;
        this.width = width;
        this.height = height;
        this.rowsPerStrip = Math.max(1, STRIP_BYTES / 4 / width);
        this.reserveSteps = (int) (4L * width * height / RESERVE_BYTES);
        this.filter = filter;
        this.mipmaps = mipmaps;
        this.waiting = rgba;
    }

    void schedule(LoadContext context) {
        context.onDispose(new Disposal());
        int strips = (height + rowsPerStrip - 1) / rowsPerStrip;
        for (int step = 0; device != null && step < reserveSteps + strips; step++) {
            context.onMainThread(this);
        }
    }

    /** Reserves more memory, or once all is reserved uploads the next strip. */
    @Override
    public void run() {
        if (created == null) {
            created = Objects.requireNonNull(device).createTexture(width, height, filter, mipmaps);
        }
        if (reserved < reserveSteps) {
            created.reserve((double) ++reserved / reserveSteps);
            return;
        }
        int rows = Math.min(rowsPerStrip, height - nextRow);
        created.upload(nextRow, rows, Objects.requireNonNull(waiting).slice(4 * width * nextRow, 4 * width * rows));
        nextRow += rows;
        if (nextRow == height) {
            waiting = null;
            complete = created;
        }
    }

    /** Returns the texture from its last strip until its disposal. */
    @Nullable
    Texture texture() {
        return complete;
    }

    boolean hasDevice() {
        return device != null;
    }

    boolean isDisposed() {
        return disposed;
    }

    /** A class, since linking a lambda would cost a cold load more than loading this does. */
    private final class Disposal implements Runnable {
        @Override
        public void run() {
            disposed = true;
            complete = null;
            waiting = null;
            if (created != null) {
                created.dispose();
            }
        }
    }
}

package rgame.assets.image;

import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.core.spi.LoadContext;

/** The life of one texture: made and filled in main-thread steps, a strip each, and freed with its asset. */
final class Upload implements Runnable {
    /** A software driver copies this much into fresh memory in about a fifth of a millisecond. */
    private static final int STRIP_BYTES = 256 * 1024;

    private final @Nullable GraphicsDevice device;
    private final int width;
    private final int height;
    private final int rowsPerStrip;
    private final Filter filter;
    private final Mipmaps mipmaps;

    private @Nullable ByteBuffer waiting;
    private @Nullable Texture created;
    private int nextRow;
    private volatile @Nullable Texture complete;
    private volatile boolean disposed;

    Upload(@Nullable GraphicsDevice device, int width, int height, Filter filter, Mipmaps mipmaps, ByteBuffer rgba) {
        this.device = device;
        this.width = width;
        this.height = height;
        this.rowsPerStrip = Math.max(1, STRIP_BYTES / 4 / width);
        this.filter = filter;
        this.mipmaps = mipmaps;
        this.waiting = rgba;
    }

    void schedule(LoadContext context) {
        context.onDispose(new Disposal());
        for (int row = 0; device != null && row < height; row += rowsPerStrip) {
            context.onMainThread(this);
        }
    }

    /** Uploads the next strip. */
    @Override
    public void run() {
        if (created == null) {
            created = Objects.requireNonNull(device).createTexture(width, height, filter, mipmaps);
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

package rgame.assets.image.bitmap;

import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.Filter;
import rgame.assets.image.GraphicsDevice;
import rgame.assets.image.Mipmaps;
import rgame.assets.image.Texture;
import rgame.core.spi.LoadContext;

/** The life of one texture: made and filled in short main-thread steps, and freed with its asset. */
final class Upload {
    /** A driver takes this much in a fraction of a millisecond. */
    private static final int STRIP_BYTES = 256 * 1024;

    private final GraphicsDevice device;
    private final int width;
    private final int height;
    private final int rowsPerStrip;
    private final Filter filter;
    private final Mipmaps mipmaps;

    private @Nullable ByteBuffer waiting;
    private @Nullable Texture created;
    private int nextRow;
    private volatile @Nullable Texture complete;

    Upload(GraphicsDevice device, int width, int height, Filter filter, Mipmaps mipmaps, ByteBuffer rgba) {
        this.device = device;
        this.width = width;
        this.height = height;
        this.rowsPerStrip = Math.max(1, STRIP_BYTES / 4 / width);
        this.filter = filter;
        this.mipmaps = mipmaps;
        this.waiting = rgba;
    }

    void schedule(LoadContext context) {
        context.onDispose(device, this::dispose);
        for (int row = 0; row < height; row += rowsPerStrip) {
            context.onMainThread(device, this::uploadStrip);
        }
    }

    /** Returns the texture from its last strip until its disposal. */
    @Nullable
    Texture texture() {
        return complete;
    }

    private void uploadStrip() {
        if (created == null) {
            created = device.createTexture(width, height, filter, mipmaps);
        }
        int rows = Math.min(rowsPerStrip, height - nextRow);
        created.upload(nextRow, rows, Objects.requireNonNull(waiting).slice(4 * width * nextRow, 4 * width * rows));
        nextRow += rows;
        if (nextRow == height) {
            waiting = null;
            complete = created;
        }
    }

    private void dispose() {
        complete = null;
        waiting = null;
        if (created != null) {
            created.dispose();
        }
    }
}

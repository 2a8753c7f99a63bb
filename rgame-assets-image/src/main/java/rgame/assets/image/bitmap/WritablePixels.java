package rgame.assets.image.bitmap;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.Filter;
import rgame.assets.image.GraphicsDevice;
import rgame.assets.image.Mipmaps;
import rgame.assets.image.Texture;

/** Pixels that change, and a texture that catches up with them when it is asked for. */
public final class WritablePixels {
    final @Nullable GraphicsDevice device;
    final int width;
    final int height;
    final Filter filter;
    final ByteBuffer rgba;

    private @Nullable Texture texture;
    private int firstChangedRow;
    private int endChangedRow;
    private volatile boolean closed;

    public WritablePixels(@Nullable GraphicsDevice device, int width, int height, Filter filter) {
        this.device = device;
        this.width = width;
        this.height = height;
        this.filter = filter;
        this.rgba = ByteBuffer.allocate(4 * width * height);
        this.endChangedRow = height;
    }

    public synchronized void write(int x, int y, int columns, int rows, ByteBuffer source) {
        for (int row = 0; row < rows; row++) {
            rgba.put(4 * ((y + row) * width + x), source, source.position() + 4 * row * columns, 4 * columns);
        }
        firstChangedRow = Math.min(firstChangedRow, y);
        endChangedRow = Math.max(endChangedRow, y + rows);
    }

    synchronized @Nullable Texture texture() {
        if (device == null || closed) {
            return null;
        }
        if (texture == null) {
            texture = device.createTexture(width, height, filter, Mipmaps.OFF);
        }
        int rows = endChangedRow - firstChangedRow;
        if (rows > 0) {
            texture.upload(firstChangedRow, rows, rgba.slice(4 * width * firstChangedRow, 4 * width * rows));
            firstChangedRow = height;
            endChangedRow = 0;
        }
        return texture;
    }

    boolean isClosed() {
        return closed;
    }

    public synchronized void close() {
        closed = true;
        if (texture != null) {
            texture.dispose();
            texture = null;
        }
    }
}

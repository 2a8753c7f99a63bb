package rgame.assets.image;

import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.bitmap.Bitmap;
import rgame.assets.image.bitmap.WritablePixels;

/**
 * An image that code writes to, such as a page of glyphs or a minimap. It starts transparent, keeps its pixels, and
 * belongs to no manager. Changed rows are uploaded when it is next drawn or asked for its {@link Image#texture()}, which
 * must be on the device's thread.
 */
public final class DynamicImage implements AutoCloseable {
    private final WritablePixels pixels;
    private final Image image;

    /** Creates one, on any thread. Without a device it serves a {@code SoftwareCanvas} only. */
    public DynamicImage(@Nullable GraphicsDevice device, int width, int height, Filter filter) {
        if (width < 1 || height < 1 || (long) width * height > Integer.MAX_VALUE / 4) {
            throw new IllegalArgumentException("an image cannot be " + width + "x" + height);
        }
        pixels = new WritablePixels(device, width, height, filter);
        image = new Image(Bitmap.of(pixels));
    }

    /** Returns the image to draw, the same object on every call. */
    public Image image() {
        return image;
    }

    /**
     * Replaces a rectangle, from any thread.
     *
     * @param rgba 8-bit RGBA with straight alpha, top row first, from its position to its limit; it is copied
     * @throws IndexOutOfBoundsException if the rectangle is not inside the image
     */
    public void write(int x, int y, int width, int height, ByteBuffer rgba) {
        Objects.checkFromIndexSize(x, width, image.width());
        Objects.checkFromIndexSize(y, height, image.height());
        Bitmap.checkLength(rgba, width, height);
        pixels.write(x, y, width, height, rgba);
    }

    /** Frees the texture, on the device's thread. */
    @Override
    public void close() {
        pixels.close();
    }
}

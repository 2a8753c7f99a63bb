package rgame.assets.image;

import java.nio.ByteBuffer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rgame.core.spi.LoadContext;

/** What an image and its views share: one version of an asset's pixels, in RAM, on the device or both. */
final class Bitmap {
    private final String name;
    private final int width;
    private final int height;
    private final Filter filter;
    private final long weight;
    private final @Nullable ByteBuffer pixels;
    private final Upload upload;
    private final Supplier<Image> successor;
    private volatile boolean released;

    private Bitmap(LoadContext context, int width, int height, ByteBuffer rgba, Supplier<Image> successor) {
        GraphicsDevice device = context.service(GraphicsDevice.class).orElse(null);
        Mipmaps mipmaps = context.option(Mipmaps.class).orElse(Mipmaps.OFF);
        long size = rgba.remaining();
        this.name = context.key().path();
        this.width = width;
        this.height = height;
        this.filter = context.option(Filter.class).orElse(Filter.NEAREST);
        this.pixels = device == null || context.option(KeepPixels.class).isPresent() ? rgba : null;
        this.weight = (pixels == null ? 0 : size) + (device == null ? 0 : mipmaps == Mipmaps.ON ? size * 4 / 3 : size);
        this.upload = new Upload(device, width, height, filter, mipmaps, rgba);
        this.successor = successor;
    }

    static Bitmap load(LoadContext context, int width, int height, ByteBuffer rgba, Supplier<Image> successor) {
        if (context.option(Premultiplied.class).isPresent()) {
            Premultiplied.undo(rgba);
        }
        ColorKey colorKey = context.option(ColorKey.class).orElse(null);
        if (colorKey != null) {
            colorKey.applyTo(rgba);
        }
        Bitmap bitmap = new Bitmap(context, width, height, rgba, successor);
        bitmap.upload.schedule(context);
        return bitmap;
    }

    String name() {
        return name;
    }

    Filter filter() {
        return filter;
    }

    long weight() {
        return weight;
    }

    boolean isDisposed() {
        return upload.isDisposed();
    }

    /** Returns the image that took this one's place, or null if this one is still in use or nothing took its place. */
    @Nullable
    Image successorUnlessReleased() {
        if (!isDisposed() || released) {
            return null;
        }
        try {
            return successor.get();
        } catch (IllegalStateException e) {
            // Size and pixels outlive a release. Only texture() has nothing left to give, and says so.
            released = true;
            return null;
        }
    }

    @Nullable
    Texture textureIfLive() {
        return upload.texture();
    }

    Texture texture() {
        Texture texture = upload.texture();
        if (texture != null) {
            return texture;
        }
        if (isDisposed()) {
            throw new IllegalStateException("the image " + name + " has been released, and its texture with it."
                    + " Keep its Handle instead, or hold it in a group that lives longer.");
        }
        if (!upload.hasDevice()) {
            throw new IllegalStateException("the image " + name + " has no texture, as its manager has no device."
                    + " Build it with service(GraphicsDevice.class, new OpenGlDevice()).");
        }
        throw new IllegalStateException("the image " + name + " is not uploaded yet."
                + " Call update on the main thread until its handle is READY.");
    }

    boolean hasPixels() {
        return pixels != null;
    }

    ByteBuffer pixels() {
        return kept().asReadOnlyBuffer();
    }

    /** What lies outside is transparent: a view can outlive the size that it was cut from. */
    int argb(int x, int y) {
        ByteBuffer rgba = kept();
        return x < width && y < height ? Integer.rotateRight(rgba.getInt(4 * (y * width + x)), 8) : 0;
    }

    ByteBuffer copy(int x, int y, int copyWidth, int copyHeight) {
        ByteBuffer rgba = kept();
        byte[] copy = new byte[4 * copyWidth * copyHeight];
        int columns = Math.min(copyWidth, width - x);
        for (int row = 0; columns > 0 && row < Math.min(copyHeight, height - y); row++) {
            rgba.get(4 * ((y + row) * width + x), copy, 4 * row * copyWidth, 4 * columns);
        }
        return ByteBuffer.wrap(copy).asReadOnlyBuffer();
    }

    private ByteBuffer kept() {
        if (pixels == null) {
            throw new IllegalStateException("the pixels of " + name + " are on the device only."
                    + " To read them, load it by a key with(KeepPixels.ON).");
        }
        return pixels;
    }
}

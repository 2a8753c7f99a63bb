package rgame.assets.image.bitmap;

import java.nio.ByteBuffer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.Filter;
import rgame.assets.image.GraphicsDevice;
import rgame.assets.image.Image;
import rgame.assets.image.KeepPixels;
import rgame.assets.image.Mipmaps;
import rgame.assets.image.Texture;
import rgame.core.AssetKey;
import rgame.core.spi.LoadContext;
import rgame.core.spi.Successor;

/** What an image and its views share: one version of an asset's pixels, in RAM, on the device or both. */
public final class Bitmap {
    private final String name;
    private final int width;
    private final int height;
    private final Filter filter;
    private final Mipmaps mipmaps;
    private final @Nullable ByteBuffer pixels;

    /** Gives the texture while there is one. It is null itself where there is no device. */
    private final @Nullable Supplier<@Nullable Texture> onDevice;

    private final Successor<Image> successor;

    private Bitmap(
            String name,
            int width,
            int height,
            Filter filter,
            Mipmaps mipmaps,
            @Nullable ByteBuffer pixels,
            @Nullable Supplier<@Nullable Texture> onDevice,
            Successor<Image> successor) {
        this.name = name;
        this.width = width;
        this.height = height;
        this.filter = filter;
        this.mipmaps = mipmaps;
        this.pixels = pixels;
        this.onDevice = onDevice;
        this.successor = successor;
    }

    /** Applies the options of a key to pixels, and has them uploaded if the manager has a device. */
    public static Bitmap load(
            LoadContext context,
            AssetKey<?> key,
            int width,
            int height,
            ByteBuffer source,
            Successor<Image> successor) {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("an image cannot be " + width + "x" + height);
        }
        checkLength(source, width, height);
        ByteBuffer rgba = source.slice();
        PixelOptions.apply(key, rgba);
        Filter filter = key.option(Filter.class).orElse(Filter.NEAREST);
        Mipmaps mipmaps = key.option(Mipmaps.class).orElse(Mipmaps.OFF);
        GraphicsDevice device = context.service(GraphicsDevice.class).orElse(null);
        if (device == null) {
            return new Bitmap(key.path(), width, height, filter, mipmaps, rgba, null, successor);
        }
        Upload upload = new Upload(device, width, height, filter, mipmaps, rgba);
        upload.schedule(context);
        ByteBuffer kept = key.option(KeepPixels.class).isPresent() ? rgba : null;
        return new Bitmap(key.path(), width, height, filter, mipmaps, kept, upload::texture, successor);
    }

    public static Bitmap of(WritablePixels source) {
        return new Bitmap(
                "made by code",
                source.width,
                source.height,
                source.filter,
                Mipmaps.OFF,
                source.rgba,
                source.device == null ? null : source::texture,
                new IndirectSuccessor(source::isClosed, () -> null));
    }

    public static void checkLength(ByteBuffer rgba, int width, int height) {
        if (rgba.remaining() != 4L * width * height) {
            throw new IllegalArgumentException(
                    rgba.remaining() + " bytes are not the RGBA pixels of an image of " + width + "x" + height);
        }
    }

    public String name() {
        return name;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Filter filter() {
        return filter;
    }

    public long weight() {
        long size = 4L * width * height;
        long uploaded = mipmaps == Mipmaps.ON ? size * 4 / 3 : size;
        return (pixels == null ? 0 : size) + (onDevice == null ? 0 : uploaded);
    }

    /** Returns the image that took this one's place, or null if this one is still in use or nothing took its place. */
    public @Nullable Image successor() {
        return successor.isDue() ? successor.find() : null;
    }

    public @Nullable Texture textureIfLive() {
        return onDevice == null ? null : onDevice.get();
    }

    public Texture texture() {
        Texture texture = textureIfLive();
        if (texture != null) {
            return texture;
        }
        if (successor.isDue()) {
            throw new IllegalStateException("the image " + name + " has been released, and its texture with it."
                    + " Keep its Handle instead, or hold it in a group that lives longer.");
        }
        if (onDevice == null) {
            throw new IllegalStateException("the image " + name + " has no texture, as its manager has no device."
                    + " Build it with service(GraphicsDevice.class, new OpenGlDevice()).");
        }
        throw new IllegalStateException("the image " + name + " is not uploaded yet."
                + " Call update on the main thread until its handle is READY.");
    }

    public boolean hasPixels() {
        return pixels != null;
    }

    public ByteBuffer pixels() {
        return kept().asReadOnlyBuffer();
    }

    /** What lies outside is transparent: a view can outlive the size that it was cut from. */
    public int argb(int x, int y) {
        ByteBuffer rgba = kept();
        return x < width && y < height ? Integer.rotateRight(rgba.getInt(4 * (y * width + x)), 8) : 0;
    }

    public ByteBuffer copy(int x, int y, int copyWidth, int copyHeight) {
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

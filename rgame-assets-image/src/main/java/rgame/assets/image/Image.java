package rgame.assets.image;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.Limits;
import rgame.core.spi.LoadContext;

/**
 * A rectangle of RGBA pixels: a whole file, or a view of a part of one that shares its texture. Its key takes the
 * options {@link Filter}, {@link Mipmaps}, {@link ColorKey}, {@link Premultiplied} and {@link KeepPixels}.
 *
 * <p>An image that is kept across a reload or an eviction goes on to show the asset's present content: a whole image
 * takes its size too, and a view keeps its rectangle. Every method is safe from any thread.
 */
public final class Image implements Picture {
    /** Pixels in one image: by default those of 16384x8192, which take 512 MiB. */
    public static final Limit PIXELS = new Limit("image-pixels", 1L << 27);

    /** Pixels along one side of an image. */
    public static final Limit SIDE = new Limit("image-side", 1L << 17);

    private static final int MOST_PIXELS_IN_A_BUFFER = (Integer.MAX_VALUE - 8) / 4;

    private final Bitmap bitmap;
    private final @Nullable Image viewed;
    private final int x;
    private final int y;
    private final int width;
    private final int height;

    private Image(Bitmap bitmap, @Nullable Image viewed, int x, int y, int width, int height) {
        this.bitmap = bitmap;
        this.viewed = viewed;
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
    }

    /**
     * Makes the value of a loader of images. It applies the key's options, uploads to the manager's
     * {@link GraphicsDevice} if there is one, frees the texture with the asset, and sets the asset's weight.
     *
     * @param rgba 8-bit RGBA with straight alpha, top row first, from its position to its limit; the image takes it over
     */
    public static Image of(LoadContext context, int width, int height, ByteBuffer rgba) {
        Image image = of(context, width, height, rgba, context.successor(Image.class));
        context.weight(image.weight());
        return image;
    }

    /**
     * Like {@link #of(LoadContext, int, int, ByteBuffer)}, for an image inside an asset of another type. The loader
     * counts its {@link #weight()} in the asset's.
     *
     * @param successor finds this image's counterpart in the value that {@link LoadContext#successor} gives
     */
    public static Image of(LoadContext context, int width, int height, ByteBuffer rgba, Supplier<Image> successor) {
        if (width < 1 || height < 1 || rgba.remaining() != 4L * width * height) {
            throw new IllegalArgumentException(
                    rgba.remaining() + " bytes are not the RGBA pixels of an image of " + width + "x" + height);
        }
        return new Image(Bitmap.load(context, width, height, rgba.slice(), successor), null, 0, 0, width, height);
    }

    /** Refuses a size that a file declares if it is empty or past a limit. Call it before allocating. */
    public static void checkSize(Limits limits, long width, long height) throws BadFileException {
        String what = "an image of " + width + "x" + height;
        if (width < 1 || height < 1) {
            throw new BadFileException(what + " has no pixels");
        }
        long pixels = width > Long.MAX_VALUE / height ? Long.MAX_VALUE : width * height;
        limits.check(PIXELS, pixels, what);
        limits.check(SIDE, Math.max(width, height), what);
        if (pixels > MOST_PIXELS_IN_A_BUFFER) {
            throw new BadFileException(what + " needs over 2 GiB").suggest("Cut it into smaller images.");
        }
    }

    /** Returns the width in pixels. */
    public int width() {
        return viewed == null && bitmap.isDisposed() ? whole().width : width;
    }

    /** Returns the height in pixels. */
    public int height() {
        return viewed == null && bitmap.isDisposed() ? whole().height : height;
    }

    /** Returns the left edge within the {@linkplain #whole() whole image} and its texture. */
    public int x() {
        return x;
    }

    /** Returns the top edge within the {@linkplain #whole() whole image} and its texture. */
    public int y() {
        return y;
    }

    /** Returns the image that fills the texture, in the asset's present version unless it has been released. */
    public Image whole() {
        Image whole = viewed == null ? this : viewed;
        Image successor = bitmap.successorUnlessReleased();
        return successor == null ? whole : Objects.requireNonNullElse(successor.viewed, successor);
    }

    /** Returns the key's filter. */
    public Filter filter() {
        return bitmap.filter();
    }

    /** Returns the bytes that the whole image holds, on the device and in RAM together. */
    public long weight() {
        return bitmap.weight();
    }

    /**
     * Returns a view of a rectangle of this image. Nothing is copied or uploaded.
     *
     * @throws IllegalArgumentException if the rectangle is not inside this image
     */
    public Image subImage(int x, int y, int width, int height) {
        if (x < 0 || y < 0 || width < 0 || height < 0 || width > width() - x || height > height() - y) {
            throw new IllegalArgumentException(
                    "the rectangle of " + width + "x" + height + " at " + x + ", " + y + " is not inside " + this);
        }
        return new Image(bitmap, viewed == null ? this : viewed, this.x + x, this.y + y, width, height);
    }

    /** Returns a view of one cell of a grid, counting from 0. */
    public Image tile(int column, int row, int tileWidth, int tileHeight) {
        return subImage(
                Math.multiplyExact(column, tileWidth), Math.multiplyExact(row, tileHeight), tileWidth, tileHeight);
    }

    /** Returns views of the whole cells of a grid, row by row. */
    public List<Image> tiles(int tileWidth, int tileHeight) {
        if (tileWidth < 1 || tileHeight < 1) {
            throw new IllegalArgumentException("a tile cannot be " + tileWidth + "x" + tileHeight);
        }
        List<Image> tiles = new ArrayList<>();
        for (int row = 0; row < height() / tileHeight; row++) {
            for (int column = 0; column < width() / tileWidth; column++) {
                tiles.add(tile(column, row, tileWidth, tileHeight));
            }
        }
        return List.copyOf(tiles);
    }

    /** Tells whether the pixels can be read: there is no device, or the key has {@link KeepPixels#ON}. */
    public boolean hasPixels() {
        return bitmap.hasPixels();
    }

    /**
     * Returns the pixels as read-only 8-bit RGBA with straight alpha, top row first. A view's are a copy.
     *
     * @throws IllegalStateException unless it {@link #hasPixels()}
     */
    public ByteBuffer pixels() {
        Bitmap present = whole().bitmap;
        return viewed == null ? present.pixels() : present.copy(x, y, width, height);
    }

    /**
     * Returns one pixel as {@code 0xAARRGGBB}.
     *
     * @throws IllegalStateException unless it {@link #hasPixels()}
     */
    public int argb(int x, int y) {
        Objects.checkIndex(x, width());
        Objects.checkIndex(y, height());
        return whole().bitmap.argb(this.x + x, this.y + y);
    }

    /**
     * Returns the texture of the {@linkplain #whole() whole image}. Its first row is the image's top.
     *
     * @throws IllegalStateException if the asset has been released, is not yet uploaded, or had no device
     */
    public Texture texture() {
        Texture texture = bitmap.textureIfLive();
        return texture != null ? texture : whole().bitmap.texture();
    }

    @Override
    public Bounds bounds() {
        return new Bounds(0, 0, width(), height());
    }

    @Override
    public void draw(Canvas canvas, double seconds) {
        canvas.draw(this, 0, 0);
    }

    @Override
    public String toString() {
        return bitmap.name() + " (" + width + "x" + height + (viewed == null ? "" : " at " + x + ", " + y) + ")";
    }
}

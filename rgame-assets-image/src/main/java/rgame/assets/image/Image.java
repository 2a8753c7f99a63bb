package rgame.assets.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.bitmap.Bitmap;
import rgame.assets.image.bitmap.EmbeddedImages;
import rgame.assets.image.bitmap.Rasters;
import rgame.assets.image.decode.Decoders;
import rgame.assets.image.pixels.PixelLimits;
import rgame.assets.image.pixels.Raster;
import rgame.core.AssetKey;
import rgame.core.AssetOption;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.Limits;
import rgame.core.spi.LoadContext;

/**
 * A rectangle of RGBA pixels: a whole file, or a view of a part of one that shares its texture. Its key takes the
 * options {@link Filter}, {@link Mipmaps}, {@link ColorKey}, {@link Mask}, {@link Premultiplied} and
 * {@link KeepPixels}.
 *
 * <p>An image that is kept across a reload or an eviction goes on to show the asset's present content: a whole image
 * takes its size too, and a view keeps its rectangle. Every method is safe from any thread.
 */
public final class Image implements Picture {
    /** Pixels in one image: by default those of 16384x8192, which take 512 MiB. */
    public static final Limit PIXELS = PixelLimits.PIXELS;

    /** Pixels along one side of an image. */
    public static final Limit SIDE = PixelLimits.SIDE;

    private final Bitmap bitmap;
    private final @Nullable Image viewed;
    private final int x;
    private final int y;
    private final int width;
    private final int height;
    private final Optional<DistanceField> distanceField;

    Image(Bitmap bitmap) {
        this(bitmap, null, 0, 0, bitmap.width(), bitmap.height(), Optional.empty());
    }

    private Image(
            Bitmap bitmap,
            @Nullable Image viewed,
            int x,
            int y,
            int width,
            int height,
            Optional<DistanceField> distanceField) {
        this.bitmap = bitmap;
        this.viewed = viewed;
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
        this.distanceField = distanceField;
    }

    /**
     * Makes the value of a loader of images. It applies the key's options, uploads to the manager's
     * {@link GraphicsDevice} if there is one, frees the texture with the asset, and sets the asset's weight. In a loader
     * of another type it is {@link #embed} with the key's options.
     *
     * @param rgba 8-bit RGBA with straight alpha, top row first, from its position to its limit; the image takes it over
     */
    public static Image of(LoadContext context, int width, int height, ByteBuffer rgba) {
        if (context.key().type() != Image.class) {
            return embedded(context, context.key(), width, height, rgba);
        }
        Image image =
                new Image(Bitmap.load(context, context.key(), width, height, rgba, context.successor(Image.class)));
        context.weight(image.weight());
        return image;
    }

    /**
     * Makes an image that lies inside the asset being loaded, and is uploaded and freed with it. Kept across a reload, the
     * load's first image shows the next load's first, and so on. The asset's weight becomes that of its images so far: a
     * loader that sets it afterwards adds their {@link #weight()}.
     *
     * @param rgba as for {@link #of}
     * @param options the image's own; those of the asset's key do not apply
     */
    public static Image embed(LoadContext context, int width, int height, ByteBuffer rgba, AssetOption... options) {
        return embedded(context, keyWith(context, options), width, height, rgba);
    }

    /**
     * As {@link #embed}, for an image file in any format that an {@code Image} loads from.
     *
     * @throws BadFileException if it is damaged, of another format or past a limit
     */
    public static Image decode(LoadContext context, byte[] file, AssetOption... options) throws IOException {
        AssetKey<Image> key = keyWith(context, options);
        Raster raster = Rasters.forLoad(context, key);
        Decoders.decode(file, raster);
        Image image = embedded(context, key, raster.width(), raster.height(), raster.rgba());
        Rasters.freeAfterUpload(context, raster);
        return image;
    }

    private static Image embedded(LoadContext context, AssetKey<?> key, int width, int height, ByteBuffer rgba) {
        return EmbeddedImages.add(
                context, successor -> new Image(Bitmap.load(context, key, width, height, rgba, successor)));
    }

    private static AssetKey<Image> keyWith(LoadContext context, AssetOption... options) {
        AssetKey<Image> key = AssetKey.of(Image.class, context.key().path());
        for (AssetOption option : options) {
            key = key.with(option);
        }
        return key;
    }

    /** Refuses a size that a file declares if it is empty or past a limit. Call it before allocating. */
    public static void checkSize(Limits limits, long width, long height) throws BadFileException {
        PixelLimits.check(limits, width, height);
    }

    /** Returns the width in pixels. */
    public int width() {
        return viewed == null ? whole().width : width;
    }

    /** Returns the height in pixels. */
    public int height() {
        return viewed == null ? whole().height : height;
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
        Image successor = bitmap.successor();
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
        return new Image(bitmap, viewed == null ? this : viewed, this.x + x, this.y + y, width, height, distanceField);
    }

    /**
     * Returns a view of this image that a canvas draws as a shape in the colour of the tint, with smooth edges whatever
     * the filter. Its own views are distance fields too.
     */
    public Image asDistanceField(DistanceField field) {
        return new Image(bitmap, viewed == null ? this : viewed, x, y, width(), height(), Optional.of(field));
    }

    /** Tells a canvas whether to draw this as a distance field. It allocates nothing. */
    public Optional<DistanceField> distanceField() {
        return distanceField;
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

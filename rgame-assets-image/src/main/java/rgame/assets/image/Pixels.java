package rgame.assets.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Function;
import rgame.assets.image.baked.PixelBaker;
import rgame.assets.image.decode.Decoders;
import rgame.assets.image.pixels.PixelLimits;
import rgame.assets.image.pixels.Raster;
import rgame.core.Limit;
import rgame.core.Limits;
import rgame.core.spi.Baker;
import rgame.core.spi.LoadContext;

/**
 * A decoded image file and no more, for a loader that uploads by its own means or reads pixels as data.
 *
 * @param width the width
 * @param height the height
 * @param rgba 8-bit RGBA with straight alpha, top row first, on the heap; it is the caller's own
 */
public record Pixels(int width, int height, ByteBuffer rgba) {
    /** The extensions of the files that {@link #decode} reads. */
    public static final List<String> EXTENSIONS =
            List.of("png", "jpg", "jpeg", "bmp", "tga", "gif", "webp", "qoi", "aseprite", "ase");

    /** The limits that decoding holds a file against, for {@link rgame.core.spi.AssetLoader#limits()}. */
    public static final List<Limit> LIMITS = List.of(
            PixelLimits.PIXELS,
            PixelLimits.SIDE,
            PixelLimits.JPEG_SCANS,
            PixelLimits.WEBP_CODE_GROUPS,
            PixelLimits.ASEPRITE_CANVAS,
            PixelLimits.ASEPRITE_BLENDED_PIXELS);

    /**
     * Makes a loader's value of pixels.
     *
     * @param <T> the type of the value
     */
    @FunctionalInterface
    public interface Maker<T> {
        /** Does what the loader does once it has decoded its file. */
        T make(Pixels pixels, LoadContext context) throws IOException;
    }

    /**
     * Decodes a file in any format that an {@link Image} loads from.
     *
     * @throws rgame.core.BadFileException if it is damaged, of another format or past a limit
     */
    public static Pixels decode(byte[] file, Limits limits) throws IOException {
        Raster raster = Raster.onHeap(limits);
        Decoders.decode(file, raster);
        return of(raster);
    }

    /**
     * As {@link #decode(byte[], Limits)}, for a caller that copies the pixels elsewhere. They are off the heap, and must not be
     * touched once the function has returned.
     */
    public static <T> T decode(byte[] file, Limits limits, Function<Pixels, T> copier) throws IOException {
        Raster raster = Raster.offHeap(limits);
        try {
            Decoders.decode(file, raster);
            return copier.apply(of(raster));
        } finally {
            raster.free();
        }
    }

    /** Returns a baker that shares the entries of images in packs. */
    public static <T> Baker<T> baker(Maker<T> maker) {
        return new PixelBaker<>(
                context -> Raster.onHeap(context.limits()), (raster, context) -> maker.make(of(raster), context));
    }

    private static Pixels of(Raster raster) {
        return new Pixels(raster.width(), raster.height(), raster.rgba().slice());
    }
}

package rgame.assets.image.bitmap;

import rgame.assets.image.GraphicsDevice;
import rgame.assets.image.KeepPixels;
import rgame.assets.image.pixels.Raster;
import rgame.core.AssetKey;
import rgame.core.spi.LoadContext;

/**
 * The memory that a load decodes into. Pixels that are only uploaded lie outside the heap, and are freed after their last
 * strip, or with a load that never gets that far. Pixels that a game can read lie on the heap, where they cannot dangle.
 */
public final class Rasters {
    private Rasters() {}

    /** Returns a raster for an image that has the options of a key. */
    public static Raster forLoad(LoadContext context, AssetKey<?> options) {
        GraphicsDevice device = context.service(GraphicsDevice.class).orElse(null);
        if (device == null || options.option(KeepPixels.class).isPresent()) {
            return Raster.onHeap(context.limits());
        }
        Raster raster = Raster.offHeap(context.limits());
        context.onDispose(device, raster::free);
        return raster;
    }

    /** Call it once the raster's image is made, so that this step follows those of the upload. */
    public static void freeAfterUpload(LoadContext context, Raster raster) {
        if (raster.rgba().isDirect()) {
            context.onMainThread(context.service(GraphicsDevice.class).orElseThrow(), raster::free);
        }
    }
}

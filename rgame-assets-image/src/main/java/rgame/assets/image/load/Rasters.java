package rgame.assets.image.load;

import java.nio.ByteBuffer;
import rgame.assets.image.GraphicsDevice;
import rgame.assets.image.Image;
import rgame.assets.image.KeepPixels;
import rgame.assets.image.decode.Raster;
import rgame.assets.image.decode.ReusedBuffers;
import rgame.core.spi.LoadContext;

/** The start and the end that loose and baked images share: memory for the pixels, and their way into an image. */
final class Rasters {
    private Rasters() {}

    static Raster forLoad(LoadContext context) {
        boolean onlyUploaded = context.service(GraphicsDevice.class).isPresent()
                && context.option(KeepPixels.class).isEmpty();
        return new Raster(context.limits(), onlyUploaded);
    }

    static Image toImage(Raster raster, LoadContext context) {
        Image image = Image.of(context, raster.width(), raster.height(), raster.rgba());
        if (raster.rgba().isDirect()) {
            context.onMainThread(new GiveBack(raster.rgba()));
        }
        return image;
    }

    /** The step after the last strip. */
    private record GiveBack(ByteBuffer uploaded) implements Runnable {
        @Override
        public void run() {
            ReusedBuffers.giveBack(uploaded);
        }
    }
}

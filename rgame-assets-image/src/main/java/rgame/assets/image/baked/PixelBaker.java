package rgame.assets.image.baked;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import java.util.function.Function;
import rgame.assets.image.aseprite.AsepriteFile;
import rgame.assets.image.decode.AnimatedImage;
import rgame.assets.image.decode.Decoders;
import rgame.assets.image.decode.Natives;
import rgame.assets.image.pixels.PixelLimits;
import rgame.assets.image.pixels.Raster;
import rgame.core.BadFileException;
import rgame.core.spi.AssetFile;
import rgame.core.spi.Baker;
import rgame.core.spi.LoadContext;

/** Bakes an image as its RGBA pixels under LZ4. docs/images.md gives the layout. */
public final class PixelBaker<T> implements Baker<T> {
    /** Makes the value of a raster that has been filled. */
    public interface Finisher<T> {
        T finish(Raster raster, LoadContext context) throws IOException;
    }

    private static final int HEADER_SIZE = 8;

    private final Function<LoadContext, Raster> rasters;
    private final Finisher<T> finisher;

    public PixelBaker(Function<LoadContext, Raster> rasters, Finisher<T> finisher) {
        this.rasters = rasters;
        this.finisher = finisher;
    }

    @Override
    public String format() {
        return "rgame.image";
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public Optional<byte[]> bake(AssetFile file) throws IOException {
        byte[] bytes = file.bytes();
        if (AsepriteFile.matches(bytes) || AnimatedImage.hasFrames(bytes)) {
            return Optional.empty(); // Sheets and atlases read the same file, and need more than its first frame.
        }
        Raster raster = Raster.onHeap(file.limits());
        Decoders.decode(bytes, raster);
        byte[] block;
        try {
            block = Lz4.compress(raster.rgba());
        } catch (LinkageError e) {
            throw Natives.missing("baking an image", "lwjgl-lz4", e);
        }
        ByteBuffer baked = ByteBuffer.allocate(HEADER_SIZE + block.length).order(ByteOrder.LITTLE_ENDIAN);
        return Optional.of(
                baked.putInt(raster.width()).putInt(raster.height()).put(block).array());
    }

    @Override
    public T load(ByteBuffer baked, int version, LoadContext context) throws IOException {
        if (baked.remaining() <= HEADER_SIZE) {
            throw damaged("it is truncated");
        }
        long width = baked.getInt();
        long height = baked.getInt();
        PixelLimits.check(context.limits(), width, height);
        if (4 * width * height > Lz4.BEST_RATIO * baked.remaining()) {
            throw damaged("it is too short for " + width + "x" + height + " pixels");
        }
        Raster raster = rasters.apply(context);
        raster.start(width, height);
        try {
            if (!Lz4.decompress(baked, raster.rgba())) {
                throw damaged("it does not unpack to " + width + "x" + height + " pixels");
            }
        } catch (LinkageError e) {
            throw Natives.missing("a baked image", "lwjgl-lz4", e);
        }
        return finisher.finish(raster, context);
    }

    private static BadFileException damaged(String fault) {
        return new BadFileException("the baked image is damaged: " + fault).suggest("Run rgame pack again.");
    }
}

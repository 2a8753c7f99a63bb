package rgame.assets.model.load;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;
import rgame.assets.image.Pixels;
import rgame.assets.model.GpuTexture;
import rgame.assets.model.texture.LoadedTexture;
import rgame.assets.model.texture.Texels;
import rgame.core.spi.AssetFile;
import rgame.core.spi.Baker;
import rgame.core.spi.LoadContext;

/** Reads the images that a pack has baked as textures. It bakes nothing: the other formats are stored as devices take them. */
final class BakedImages implements Baker<GpuTexture> {
    private final Baker<GpuTexture> images = Pixels.baker(new AsTexture());

    /** A class, since every load makes this baker, and linking a lambda would hold up the first. */
    private static final class AsTexture implements Pixels.Maker<GpuTexture> {
        @Override
        public GpuTexture make(Pixels pixels, LoadContext context) throws IOException {
            return new LoadedTexture(Texels.of(pixels), context);
        }
    }

    @Override
    public String format() {
        return images.format();
    }

    @Override
    public int version() {
        return images.version();
    }

    @Override
    public Optional<byte[]> bake(AssetFile file) {
        return Optional.empty();
    }

    @Override
    public GpuTexture load(ByteBuffer baked, int version, LoadContext context) throws IOException {
        return images.load(baked, version, context);
    }
}

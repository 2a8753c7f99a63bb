package rgame.assets.model.load;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rgame.assets.image.Pixels;
import rgame.assets.model.GpuTexture;
import rgame.assets.model.gltf.EmbeddedImages;
import rgame.assets.model.gltf.GltfReader;
import rgame.assets.model.texture.LoadedTexture;
import rgame.assets.model.texture.Texels;
import rgame.assets.model.texture.TextureFacts;
import rgame.assets.model.texture.TextureFiles;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;

/** Loads a {@link GpuTexture} by its content, whatever its extension. Its two kinds differ in their baked form. */
abstract class AnyTextureLoader implements AssetLoader<GpuTexture> {
    @Override
    public Class<GpuTexture> type() {
        return GpuTexture.class;
    }

    @Override
    public String name() {
        return "texture";
    }

    /** To tools, an ordinary image is an image. */
    @Override
    public boolean recognizes(AssetFile file) {
        return TextureFiles.isNamedAsOne(file);
    }

    @Override
    public List<Limit> limits() {
        List<Limit> limits = new ArrayList<>(List.of(GpuTexture.BYTES, GpuTexture.SIDE));
        limits.addAll(Pixels.LIMITS);
        return limits;
    }

    @Override
    public GpuTexture load(LoadContext context) throws IOException {
        return new LoadedTexture(
                GltfReader.isNamedAsOne(context) ? embedded(context) : TextureFiles.read(context.bytes(), context),
                context);
    }

    private static Texels embedded(LoadContext context) throws IOException {
        byte[] file = EmbeddedImages.read(context);
        try {
            return TextureFiles.read(file, context);
        } catch (BadFileException e) {
            // Unless it names the image, the message reads as if it were about the model.
            throw new BadFileException("in its #" + context.label().orElse("") + ", " + e.getMessage(), e)
                    .suggest(e.suggestion());
        }
    }

    @Override
    public Optional<GpuTexture> placeholder(LoadContext context) throws IOException {
        return Optional.of(new LoadedTexture(Texels.of(Placeholders.checkerboard()), context));
    }

    @Override
    public Map<String, Object> describe(GpuTexture texture) {
        return TextureFacts.of(texture);
    }
}

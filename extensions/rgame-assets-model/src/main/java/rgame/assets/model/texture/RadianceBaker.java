package rgame.assets.model.texture;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import rgame.assets.model.GpuTexture;
import rgame.assets.model.TextureFormat;
import rgame.assets.model.TextureShape;
import rgame.core.BadFileException;
import rgame.core.spi.AssetFile;
import rgame.core.spi.Baker;
import rgame.core.spi.LoadContext;

/** Bakes a Radiance picture as the texels that a device takes. docs/textures.md gives the layout. */
public final class RadianceBaker implements Baker<GpuTexture> {
    private static final int HEADER_SIZE = 12;

    @Override
    public String format() {
        return "rgame.radiance";
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public Optional<byte[]> bake(AssetFile file) throws IOException {
        byte[] bytes = file.bytes();
        if (!RadianceReader.matches(bytes)) {
            return Optional.empty();
        }
        Texels texels = new RadianceReader(bytes, file.limits()).read();
        TextureShape shape = texels.shape();
        ByteBuffer baked =
                ByteBuffer.allocate(HEADER_SIZE + (int) shape.bytes()).order(LITTLE_ENDIAN);
        baked.putInt(shape.width()).putInt(shape.height()).putInt(shape.format().vkFormat(false));
        return Optional.of(baked.put(texels.image(0, 0, 0)).array());
    }

    @Override
    public GpuTexture load(ByteBuffer baked, int version, LoadContext context) throws IOException {
        if (baked.remaining() >= HEADER_SIZE) {
            int width = baked.getInt();
            int height = baked.getInt();
            int vkFormat = baked.getInt();
            TextureFormat format =
                    vkFormat == TextureFormat.RGB32F.vkFormat(false) ? TextureFormat.RGB32F : TextureFormat.RGB9E5;
            TextureShape shape = new TextureShape(format, false, width, height, 1, 1, 1, 1, false, false);
            if (format.vkFormat(false) == vkFormat
                    && Shapes.checked(shape, context.limits()).bytes() == baked.remaining()) {
                return new LoadedTexture(Texels.ofLevels(shape, Rgbe.NAME, List.of(baked)), context);
            }
        }
        throw new BadFileException("the baked texture is damaged: its header does not fit its texels")
                .suggest("Run rgame pack again.");
    }
}

package rgame.assets.model.load;

import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Optional;
import rgame.assets.image.Pixels;
import rgame.assets.model.GpuTexture;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.Baker;

/** Loads a {@link GpuTexture} from KTX2 or DDS, from an ordinary image, or from an image inside a glTF. */
@AutoService(AssetLoader.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw AssetLoader
public final class TextureLoader extends AnyTextureLoader {
    @Override
    public List<String> extensions() {
        return List.of("ktx2", "dds");
    }

    @Override
    public List<String> borrowedExtensions() {
        return Pixels.EXTENSIONS;
    }

    @Override
    public Optional<Baker<GpuTexture>> baker() {
        return Optional.of(new BakedImages());
    }
}

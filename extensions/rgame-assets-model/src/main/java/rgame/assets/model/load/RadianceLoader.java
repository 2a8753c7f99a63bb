package rgame.assets.model.load;

import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Optional;
import rgame.assets.model.GpuTexture;
import rgame.assets.model.texture.RadianceBaker;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.Baker;

/** Loads a {@link GpuTexture} from Radiance HDR, which has a baked form of its own. */
@AutoService(AssetLoader.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw AssetLoader
public final class RadianceLoader extends AnyTextureLoader {
    @Override
    public List<String> extensions() {
        return List.of("hdr");
    }

    @Override
    public Optional<Baker<GpuTexture>> baker() {
        return Optional.of(new RadianceBaker());
    }
}

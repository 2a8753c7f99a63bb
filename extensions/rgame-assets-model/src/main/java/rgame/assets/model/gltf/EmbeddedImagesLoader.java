package rgame.assets.model.gltf;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.List;
import rgame.core.Limit;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;

/** Loads {@link EmbeddedImages}. */
@AutoService(AssetLoader.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw AssetLoader
public final class EmbeddedImagesLoader implements AssetLoader<EmbeddedImages> {
    @Override
    public Class<EmbeddedImages> type() {
        return EmbeddedImages.class;
    }

    @Override
    public String name() {
        return "gltf_images";
    }

    @Override
    public List<String> extensions() {
        return List.of("glb");
    }

    /** So a pack stores a .glb as it is. Were it deflated, each image would have to inflate all that lies before it. */
    @Override
    public boolean streams() {
        return true;
    }

    @Override
    public boolean isPartOnly() {
        return true;
    }

    @Override
    public List<Limit> limits() {
        return List.of(Limit.FILE_SIZE, Limit.NESTING);
    }

    @Override
    public EmbeddedImages load(LoadContext context) throws IOException {
        return new EmbeddedImages(context);
    }
}

package rgame.assets.model.gl.view;

import com.google.auto.service.AutoService;
import java.util.Optional;
import rgame.assets.image.gl.Showcase;
import rgame.assets.model.GpuTexture;
import rgame.assets.model.Model;
import rgame.assets.model.ModelDevice;
import rgame.assets.model.gl.OpenGlModelDevice;
import rgame.core.AssetManager;
import rgame.core.Handle;

/** Shows models and textures. */
@AutoService(Showcase.class)
public final class ModelShowcase implements Showcase {
    @Override
    public void addServices(AssetManager.Builder builder) {
        builder.service(ModelDevice.class, new OpenGlModelDevice());
    }

    @Override
    public boolean shows(Class<?> type) {
        return type == Model.class || type == GpuTexture.class;
    }

    @Override
    public Optional<Show> open(Handle<?> asset) {
        if (asset.get() instanceof Model) {
            return Optional.of(new ModelShow(() -> (Model) asset.get()));
        }
        if (asset.get() instanceof GpuTexture) {
            return Optional.of(new TextureShow(() -> (GpuTexture) asset.get()));
        }
        return Optional.empty();
    }
}

package rgame.assets.model.gltf;

import com.google.auto.service.AutoService;
import java.util.List;
import rgame.core.Limit;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;

/** Loads a {@link BufferFile}. */
@AutoService(AssetLoader.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw AssetLoader
public final class BufferFileLoader implements AssetLoader<BufferFile> {
    @Override
    public Class<BufferFile> type() {
        return BufferFile.class;
    }

    @Override
    public String name() {
        return "gltf_buffer";
    }

    @Override
    public List<String> extensions() {
        return List.of();
    }

    @Override
    public boolean isPartOnly() {
        return true;
    }

    @Override
    public List<Limit> limits() {
        return List.of(Limit.FILE_SIZE);
    }

    @Override
    public BufferFile load(LoadContext context) {
        return new BufferFile(context.file());
    }
}

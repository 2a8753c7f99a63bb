package rgame.assets.model.obj;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.List;
import rgame.core.Limit;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;

/** Loads a {@link MaterialLibrary}. */
@AutoService(AssetLoader.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw AssetLoader
public final class MaterialLibraryLoader implements AssetLoader<MaterialLibrary> {
    @Override
    public Class<MaterialLibrary> type() {
        return MaterialLibrary.class;
    }

    @Override
    public String name() {
        return "material_library";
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
    public MaterialLibrary load(LoadContext context) throws IOException {
        return new MaterialLibrary(context);
    }
}

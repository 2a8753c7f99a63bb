package rgame.assets.model.load;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rgame.assets.model.Material;
import rgame.assets.model.facts.MaterialFacts;
import rgame.assets.model.gltf.GltfReader;
import rgame.assets.model.obj.MaterialLibrary;
import rgame.core.Limit;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;

/** Loads one {@link Material} from an MTL file or a glTF: the one that the label names, or else the first. */
@AutoService(AssetLoader.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw AssetLoader
public final class MaterialLoader implements AssetLoader<Material> {
    @Override
    public Class<Material> type() {
        return Material.class;
    }

    @Override
    public String name() {
        return "material";
    }

    @Override
    public List<String> extensions() {
        return List.of("mtl");
    }

    @Override
    public List<String> borrowedExtensions() {
        return List.of("glb", "gltf");
    }

    /** To tools, a glTF is a model. */
    @Override
    public boolean recognizes(AssetFile file) {
        return !GltfReader.isNamedAsOne(file);
    }

    @Override
    public List<String> pieces(AssetFile file) throws IOException {
        return GltfReader.isNamedAsOne(file) ? List.of() : new MaterialLibrary(file).labels();
    }

    @Override
    public List<Limit> limits() {
        return List.of(Limit.FILE_SIZE, Limit.NESTING);
    }

    @Override
    public Material load(LoadContext context) throws IOException {
        context.weight(0);
        return GltfReader.isNamedAsOne(context)
                ? GltfReader.material(context, context.label())
                : MaterialLibrary.material(context, context.label());
    }

    @Override
    public Optional<Material> placeholder(LoadContext context) {
        return Optional.of(Placeholders.material(context));
    }

    @Override
    public Map<String, Object> describe(Material material) {
        return MaterialFacts.of(material);
    }
}

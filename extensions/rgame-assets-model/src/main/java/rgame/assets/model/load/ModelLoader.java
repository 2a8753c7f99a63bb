package rgame.assets.model.load;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rgame.assets.model.Model;
import rgame.assets.model.common.References;
import rgame.assets.model.facts.ModelFacts;
import rgame.assets.model.gltf.GltfReader;
import rgame.assets.model.obj.ObjFile;
import rgame.assets.model.obj.ObjModel;
import rgame.assets.model.scene.Pieces;
import rgame.core.Limit;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.Baker;
import rgame.core.spi.LoadContext;
import rgame.core.spi.Remark;

/** Loads a {@link Model} from glTF or OBJ. */
@AutoService(AssetLoader.class)
@SuppressWarnings("rawtypes") // AutoService can only name the raw AssetLoader
public final class ModelLoader implements AssetLoader<Model> {
    static final String OBJ = "obj";

    @Override
    public Class<Model> type() {
        return Model.class;
    }

    @Override
    public String name() {
        return "model";
    }

    @Override
    public List<String> extensions() {
        return List.of("glb", "gltf", OBJ);
    }

    @Override
    public boolean recognizes(AssetFile file) throws IOException {
        return !References.hasExtension(file, OBJ) || ObjFile.isText(file);
    }

    @Override
    public int rank(AssetFile file) {
        return 1; // A whole comes before its materials and textures.
    }

    @Override
    public List<Limit> limits() {
        return List.of(
                Model.BYTES,
                Model.NODES,
                Model.DRAWN_VERTICES,
                Model.POLYGON_CORNERS,
                Limit.FILE_SIZE,
                Limit.INFLATED_SIZE,
                Limit.NESTING);
    }

    @Override
    public Model load(LoadContext context) throws IOException {
        if (context.label().isPresent()) {
            return Pieces.load(context);
        }
        return References.hasExtension(context, OBJ)
                ? ObjModel.of(ObjFile.parse(context), 0, context)
                : GltfReader.model(context);
    }

    @Override
    public Optional<Model> placeholder(LoadContext context) throws IOException {
        return Optional.of(Placeholders.cube(context));
    }

    @Override
    public Map<String, Object> describe(Model model) {
        return ModelFacts.of(model);
    }

    @Override
    public List<Remark> review(Model model, LoadContext context) {
        return context.label().isPresent() ? List.of() : ModelFacts.review(model);
    }

    @Override
    public Optional<Baker<Model>> baker() {
        return Optional.of(new ObjBaker());
    }
}

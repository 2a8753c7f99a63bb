package rgame.assets.model.load;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;
import rgame.assets.model.Model;
import rgame.assets.model.common.References;
import rgame.assets.model.obj.BakedObj;
import rgame.assets.model.obj.ObjFile;
import rgame.assets.model.obj.ObjModel;
import rgame.assets.model.scene.Pieces;
import rgame.core.spi.AssetFile;
import rgame.core.spi.Baker;
import rgame.core.spi.LoadContext;

/** Bakes an OBJ file as its vertices and indices. A glTF has them in that form already, and is carried as it is. */
final class ObjBaker implements Baker<Model> {
    @Override
    public String format() {
        return "rgame.obj";
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public Optional<byte[]> bake(AssetFile file) throws IOException {
        return References.hasExtension(file, ModelLoader.OBJ)
                ? Optional.of(BakedObj.write(ObjFile.parse(file)))
                : Optional.empty();
    }

    @Override
    public Model load(ByteBuffer baked, int version, LoadContext context) throws IOException {
        return context.label().isPresent()
                ? Pieces.load(context)
                : ObjModel.of(BakedObj.read(baked), baked.capacity(), context);
    }
}

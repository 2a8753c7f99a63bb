package rgame.assets.tilemap.loader;

import java.io.IOException;
import java.nio.ByteBuffer;
import rgame.assets.tilemap.document.Documents;
import rgame.assets.tilemap.document.Node;
import rgame.core.spi.AssetFile;
import rgame.core.spi.LoadContext;

/** A loader of a piece of an LDtk project. It never reads the file itself, baked or not, but asks for it as a part. */
abstract class LdtkPieceLoader<T> extends DocumentLoader<T> {
    LdtkPieceLoader(Class<T> type, String name) {
        super(type, name, "ldtk");
    }

    @Override
    public abstract T load(LoadContext context) throws IOException;

    @Override
    public final T load(ByteBuffer baked, int version, LoadContext context) throws IOException {
        return load(context);
    }

    @Override
    final Node parse(AssetFile file) throws IOException {
        return Documents.ldtk(file);
    }

    @Override
    final T read(Node root, LoadContext context) throws IOException {
        return load(context);
    }
}

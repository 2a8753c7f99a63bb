package rgame.assets.tilemap.loader;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import rgame.assets.tilemap.Tilemap;
import rgame.assets.tilemap.document.Documents;
import rgame.assets.tilemap.document.Node;
import rgame.assets.tilemap.ldtk.LdtkFile;
import rgame.core.Limit;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;

/** Loads LDtk's projects and level files, as the parts that levels and worlds are read from. */
@AutoService(AssetLoader.class)
@SuppressWarnings("rawtypes") // AutoService cannot name a generic service.
public final class LdtkFileLoader extends DocumentLoader<LdtkFile> {
    public LdtkFileLoader() {
        super(LdtkFile.class, "ldtk_file", "ldtk", "ldtkl");
    }

    @Override
    Node parse(AssetFile file) throws IOException {
        return Documents.ldtk(file);
    }

    @Override
    LdtkFile read(Node root, LoadContext context) throws IOException {
        return new LdtkFile(root);
    }

    @Override
    public boolean isPartOnly() {
        return true;
    }

    @Override
    public List<Limit> limits() {
        return List.of(Tilemap.CELLS, Limit.INFLATED_SIZE, Limit.NESTING);
    }

    @Override
    public Map<String, Object> describe(LdtkFile file) {
        return Map.of("levels", file.labels().size());
    }
}

package rgame.assets.tilemap.loader;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import rgame.assets.tilemap.Tileset;
import rgame.assets.tilemap.document.Node;
import rgame.assets.tilemap.tiled.TilesetReader;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;

/** Loads Tiled's tilesets. */
@AutoService(AssetLoader.class)
@SuppressWarnings("rawtypes") // AutoService cannot name a generic service.
public final class TilesetLoader extends TiledLoader<Tileset> {
    public TilesetLoader() {
        super(Tileset.class, "tileset", "tileset", "tsx", "tsj", "json", "xml");
    }

    @Override
    Tileset read(Node root, LoadContext context) throws IOException {
        return TilesetReader.read(checked(root), context);
    }

    @Override
    public int rank(AssetFile file) {
        return Ranks.TILESET;
    }

    @Override
    public Optional<Tileset> placeholder(LoadContext context) {
        return Optional.of(Placeholders.tileset(context));
    }

    @Override
    public Map<String, Object> describe(Tileset tileset) {
        return Facts.of(tileset);
    }
}

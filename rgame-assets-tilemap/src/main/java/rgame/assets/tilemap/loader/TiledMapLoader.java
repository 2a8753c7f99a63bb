package rgame.assets.tilemap.loader;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import rgame.assets.tilemap.Tilemap;
import rgame.assets.tilemap.document.Node;
import rgame.assets.tilemap.tiled.MapReader;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;

/** Loads Tiled's maps. */
@AutoService(AssetLoader.class)
@SuppressWarnings("rawtypes") // AutoService cannot name a generic service.
public final class TiledMapLoader extends TiledLoader<Tilemap> {
    public TiledMapLoader() {
        super(Tilemap.class, "tilemap", "map", "tmx", "tmj", "json", "xml");
    }

    @Override
    Tilemap read(Node root, LoadContext context) throws IOException {
        return MapReader.read(checked(root), context);
    }

    @Override
    public int rank(AssetFile file) {
        return Ranks.TILEMAP;
    }

    @Override
    public Optional<Tilemap> placeholder(LoadContext context) {
        return Optional.of(Placeholders.map(context));
    }

    @Override
    public Map<String, Object> describe(Tilemap map) {
        return Facts.of(map);
    }
}

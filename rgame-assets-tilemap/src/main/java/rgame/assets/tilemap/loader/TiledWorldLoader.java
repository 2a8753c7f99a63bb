package rgame.assets.tilemap.loader;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import rgame.assets.tilemap.World;
import rgame.assets.tilemap.document.Node;
import rgame.assets.tilemap.tiled.WorldReader;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;

/** Loads Tiled's worlds. */
@AutoService(AssetLoader.class)
@SuppressWarnings("rawtypes") // AutoService cannot name a generic service.
public final class TiledWorldLoader extends TiledLoader<World> {
    public TiledWorldLoader() {
        super(World.class, "world", "world", "world");
    }

    @Override
    World read(Node root, LoadContext context) throws IOException {
        return WorldReader.read(checked(root), context);
    }

    @Override
    public int rank(AssetFile file) {
        return Ranks.WORLD;
    }

    @Override
    public Optional<World> placeholder(LoadContext context) {
        return Optional.of(Placeholders.world());
    }

    @Override
    public Map<String, Object> describe(World world) {
        return Facts.of(world);
    }
}

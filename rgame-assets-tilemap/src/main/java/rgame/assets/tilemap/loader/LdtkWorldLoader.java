package rgame.assets.tilemap.loader;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import rgame.assets.tilemap.World;
import rgame.assets.tilemap.ldtk.LdtkWorldReader;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;

/** Loads an LDtk project as a world. */
@AutoService(AssetLoader.class)
@SuppressWarnings("rawtypes") // AutoService cannot name a generic service.
public final class LdtkWorldLoader extends LdtkPieceLoader<World> {
    public LdtkWorldLoader() {
        super(World.class, "world");
    }

    @Override
    public World load(LoadContext context) throws IOException {
        return LdtkWorldReader.read(context);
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

package rgame.assets.tilemap.loader;

import java.util.List;
import rgame.assets.tilemap.Tilemap;
import rgame.core.Limit;
import rgame.core.spi.AssetLoader;

/** A loader of a piece of an LDtk project. It never reads the file itself, but asks for it as a part, which is what is baked. */
abstract class LdtkPieceLoader<T> implements AssetLoader<T> {
    private final Class<T> type;
    private final String name;

    LdtkPieceLoader(Class<T> type, String name) {
        this.type = type;
        this.name = name;
    }

    @Override
    public final Class<T> type() {
        return type;
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final List<String> extensions() {
        return List.of("ldtk");
    }

    @Override
    public final List<Limit> limits() {
        return List.of(Tilemap.CELLS);
    }
}

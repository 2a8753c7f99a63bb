package rgame.assets.tilemap.loader;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rgame.assets.tilemap.Tilemap;
import rgame.assets.tilemap.document.Documents;
import rgame.assets.tilemap.ldtk.LdtkFile;
import rgame.assets.tilemap.ldtk.LevelReader;
import rgame.core.BadFileException;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;

/** Loads {@code project.ldtk#Level} as a map. */
@AutoService(AssetLoader.class)
@SuppressWarnings("rawtypes") // AutoService cannot name a generic service.
public final class LdtkLevelLoader extends LdtkPieceLoader<Tilemap> {
    public LdtkLevelLoader() {
        super(Tilemap.class, "tilemap");
    }

    @Override
    public Tilemap load(LoadContext context) throws IOException {
        return LevelReader.read(context);
    }

    @Override
    public int rank(AssetFile file) {
        return Ranks.TILEMAP;
    }

    @Override
    public List<String> pieces(AssetFile file) throws IOException {
        try {
            return new LdtkFile(Documents.ldtk(file)).labels();
        } catch (BadFileException broken) {
            // Loading it says what is wrong.
            return List.of();
        }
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

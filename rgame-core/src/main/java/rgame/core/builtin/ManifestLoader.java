package rgame.core.builtin;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rgame.core.AssetManifest;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.json.Json;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;

/** Loads a list of assets, without loading those. */
@AutoService(AssetLoader.class)
@SuppressWarnings("rawtypes") // AutoService names the SPI by its class literal.
public final class ManifestLoader implements AssetLoader<AssetManifest> {
    @Override
    public Class<AssetManifest> type() {
        return AssetManifest.class;
    }

    @Override
    public String name() {
        return "manifest";
    }

    @Override
    public List<String> extensions() {
        return List.of("json");
    }

    @Override
    public AssetManifest load(LoadContext context) throws IOException {
        return AssetManifest.of(context.json());
    }

    @Override
    public Optional<AssetManifest> placeholder(LoadContext context) {
        return Optional.of(AssetManifest.builder().build());
    }

    @Override
    public Map<String, Object> describe(AssetManifest manifest) {
        return Map.of("assets", manifest.paths());
    }

    /** Says yes to lists of strings that all look like file names. A game's own word lists have the same shape. */
    @Override
    public boolean recognizes(AssetFile file) throws IOException {
        try {
            int paths = 0;
            for (Json list : file.json().asMap().values()) {
                for (Json path : list.asList()) {
                    if (!path.asString().matches("(?s).*(\\*|\\.\\w{1,9}(#.*)?)")) {
                        return false;
                    }
                    paths++;
                }
            }
            return paths > 0;
        } catch (BadFileException otherJson) {
            return false;
        }
    }

    /** A manifest is known only by its shape. */
    @Override
    public int rank(AssetFile file) {
        return -10;
    }

    @Override
    public List<Limit> limits() {
        return List.of(Limit.FILE_SIZE);
    }
}

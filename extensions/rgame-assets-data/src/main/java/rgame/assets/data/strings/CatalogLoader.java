package rgame.assets.data.strings;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import rgame.core.Limit;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;

/** Loads one file of texts by itself, as a part of the strings of a language. */
@AutoService(AssetLoader.class)
@SuppressWarnings("rawtypes") // AutoService names the SPI by its class literal.
public final class CatalogLoader implements AssetLoader<Catalog> {
    static final List<Limit> LIMITS = List.of(Limit.FILE_SIZE, Limit.INFLATED_SIZE);

    @Override
    public Class<Catalog> type() {
        return Catalog.class;
    }

    @Override
    public String name() {
        return "translation";
    }

    /** None, since for the tools these files are strings. */
    @Override
    public List<String> extensions() {
        return List.of();
    }

    @Override
    public boolean isPartOnly() {
        return true;
    }

    @Override
    public List<Limit> limits() {
        return LIMITS;
    }

    @Override
    public Catalog load(LoadContext context) throws IOException {
        return read(context);
    }

    static Catalog read(LoadContext file) throws IOException {
        String path = file.path().toLowerCase(Locale.ROOT);
        Catalog catalog = switch (path.substring(path.lastIndexOf('.') + 1)) {
            case "po", "pot" -> PoReader.read(file);
            case "mo", "gmo" -> MoReader.read(file);
            default -> PropertiesReader.read(file);
        };
        file.weight(catalog.weight());
        return catalog;
    }
}

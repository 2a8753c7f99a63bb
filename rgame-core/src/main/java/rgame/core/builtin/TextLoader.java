package rgame.core.builtin;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rgame.core.Limit;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;

/** Loads any file as text. */
@AutoService(AssetLoader.class)
@SuppressWarnings("rawtypes") // AutoService names the SPI by its class literal.
public final class TextLoader implements AssetLoader<String> {
    @Override
    public Class<String> type() {
        return String.class;
    }

    @Override
    public String name() {
        return "text";
    }

    @Override
    public List<String> extensions() {
        return List.of();
    }

    @Override
    public String load(LoadContext context) throws IOException {
        return context.text();
    }

    @Override
    public Optional<String> placeholder(LoadContext context) {
        return Optional.of("");
    }

    @Override
    public Map<String, Object> describe(String text) {
        return Map.of("text", text);
    }

    @Override
    public List<Limit> limits() {
        return List.of(Limit.FILE_SIZE);
    }
}

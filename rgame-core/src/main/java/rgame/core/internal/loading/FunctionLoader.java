package rgame.core.internal.loading;

import java.io.IOException;
import java.util.List;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;
import rgame.core.spi.LoadFunction;

/** A loader of any file, made from one function. */
public record FunctionLoader<T>(Class<T> type, String name, LoadFunction<T> function) implements AssetLoader<T> {
    @Override
    public List<String> extensions() {
        return List.of();
    }

    @Override
    public T load(LoadContext context) throws IOException {
        return function.load(context);
    }
}

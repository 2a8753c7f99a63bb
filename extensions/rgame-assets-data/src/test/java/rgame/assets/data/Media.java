package rgame.assets.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import rgame.core.AssetException;
import rgame.core.AssetManager;
import rgame.core.source.Source;

/** Files in memory and a manager for them, which is made when it is first asked for. */
final class Media implements AfterEachCallback, AutoCloseable {
    private final Map<String, byte[]> files = new ConcurrentHashMap<>();
    private final AssetManager.Builder builder = AssetManager.builder().mount(Source.memory(files));
    private AssetManager assets;

    Media with(String path, String text) {
        return with(path, text.getBytes(UTF_8));
    }

    Media with(String path, byte[] content) {
        files.put(path, content);
        return this;
    }

    Media configure(Consumer<AssetManager.Builder> change) {
        change.accept(builder);
        return this;
    }

    AssetManager assets() {
        if (assets == null) {
            assets = builder.build();
        }
        return assets;
    }

    <T> T get(Class<T> type, String path) {
        return assets().get(type, path).get();
    }

    /** Loads a text as a file, in place of any earlier one of that name. */
    <T> T load(Class<T> type, String path, String text) {
        with(path, text).assets().clear();
        return get(type, path);
    }

    String refusal(Class<?> type, String path) {
        return catchThrowableOfType(AssetException.class, () -> get(type, path)).getMessage();
    }

    String refusal(Class<?> type, String path, String text) {
        with(path, text).assets().clear();
        return refusal(type, path);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        close();
    }

    @Override
    public void close() {
        if (assets != null) {
            assets.close();
        }
    }
}

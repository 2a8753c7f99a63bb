package rgame.assets.shader;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import rgame.core.AssetException;
import rgame.core.AssetManager;
import rgame.core.source.Source;

/** Files in memory, and a manager that is built over them when it is first asked for. */
public final class Media implements AutoCloseable {
    public static final String VERTEX = """
            #version 330 core
            void main() { gl_Position = vec4(gl_VertexID % 2 * 4 - 1, gl_VertexID / 2 * 4 - 1, 0, 1); }
            """;

    private final Map<String, byte[]> files = new ConcurrentHashMap<>();
    private final AssetManager.Builder builder = AssetManager.builder().mount(Source.memory(files));
    private AssetManager assets;

    public Media file(String path, String... lines) {
        return file(path, (String.join("\n", lines) + "\n").getBytes(UTF_8));
    }

    public Media file(String path, byte[] content) {
        files.put(path, content);
        return this;
    }

    public AssetManager.Builder builder() {
        return builder;
    }

    public AssetManager assets() {
        assets = assets == null ? builder.build() : assets;
        return assets;
    }

    public Shader shader(String path) {
        return assets().get(Shader.class, path).get();
    }

    public List<String> lines(String path) {
        return shader(path)
                .source()
                .lines()
                .filter(line -> !line.isBlank())
                .map(String::strip)
                .toList();
    }

    public AssetException refusal(Class<?> type, String path) {
        return assertThrows(AssetException.class, () -> assets().get(type, path).get());
    }

    @Override
    public void close() {
        if (assets != null) {
            assets.close();
        }
    }
}

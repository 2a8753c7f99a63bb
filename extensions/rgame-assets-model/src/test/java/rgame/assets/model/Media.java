package rgame.assets.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import rgame.core.AssetInfo;
import rgame.core.AssetManager;
import rgame.core.source.Source;

/** A manager over files in memory. */
final class Media implements AutoCloseable {
    final Map<String, byte[]> files = new ConcurrentHashMap<>();
    final AssetManager assets;

    Media() {
        this(AssetManager.builder());
    }

    Media(ModelDevice device) {
        this(AssetManager.builder().service(ModelDevice.class, device));
    }

    Media(AssetManager.Builder builder) {
        assets = builder.mount(Source.memory(files)).build();
    }

    Media put(String path, byte[] content) {
        files.put(path, content);
        return this;
    }

    Media put(String path, String text) {
        return put(path, text.getBytes(UTF_8));
    }

    <T> T load(Class<T> type, String path) {
        return assets.get(type, path).get();
    }

    Model model(String path) {
        return load(Model.class, path);
    }

    GpuTexture texture(String path) {
        return load(GpuTexture.class, path);
    }

    Map<String, Object> facts(Class<?> type, String path) {
        return assets.tools().describe(assets.get(type, path));
    }

    void settle() {
        while (!assets.update(Duration.ofMillis(10))) {
            Thread.onSpinWait();
        }
    }

    /** Replaces a file, and reloads it as each type that it is loaded as. */
    void save(String path, byte[] content) {
        put(path, content);
        for (AssetInfo loaded : assets.snapshot()) {
            if (loaded.key().path().equals(path)) {
                assets.reload(loaded.key());
            }
        }
        settle();
    }

    static Primitive firstPrimitive(Model model) {
        return model.meshes().get(0).primitives().get(0);
    }

    static float[] numbers(Accessor accessor) {
        float[] numbers = new float[accessor.count() * accessor.components()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = accessor.get(i / accessor.components(), i % accessor.components());
        }
        return numbers;
    }

    @Override
    public void close() {
        assets.close();
    }
}

package rgame.assets.audio;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import java.util.ServiceLoader;
import rgame.core.AssetManager;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.Baker;

/** Drives the discovered bakers as a pack does. */
final class Baking {
    private Baking() {}

    @SuppressWarnings("unchecked") // The loader has just named its type.
    static <T> AssetLoader<T> loader(Class<T> type) {
        for (AssetLoader<?> loader : ServiceLoader.load(AssetLoader.class)) {
            if (loader.type() == type) {
                return (AssetLoader<T>) loader;
            }
        }
        throw new AssertionError("no loader of " + type);
    }

    static Optional<byte[]> bake(byte[] file) {
        Baker<Sound> baker = loader(Sound.class).baker().orElseThrow();
        try (AssetManager assets = Decoded.holding(file)
                .addLoader(byte[].class, "baked", context -> baker.bake(context).orElse(new byte[0]))
                .build()) {
            return Optional.of(assets.get(byte[].class, Decoded.NAME).get()).filter(baked -> baked.length > 0);
        }
    }

    /** Teaches a manager to take every file of a type as baked. */
    static <T> AssetManager.Builder unbaking(AssetManager.Builder builder, Class<T> type) {
        AssetLoader<T> loader = loader(type);
        Baker<T> baker = loader.baker().orElseThrow();
        return builder.discoverLoaders(false)
                .addLoader(
                        type,
                        loader.name(),
                        context -> baker.load(
                                ByteBuffer.wrap(context.bytes()).order(ByteOrder.LITTLE_ENDIAN), 1, context));
    }
}

package rgame.app.survey;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.BiConsumer;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.Baker;
import rgame.core.spi.LoadContext;
import rgame.core.spi.LoadFunction;

/** A loader that does what another does, and reports a {@link Trace} of each run. */
record TracedLoader<T>(AssetLoader<T> loader, BiConsumer<Asset, Trace.Summary> listener) implements AssetLoader<T> {
    // A provider list that cannot be read fails on every try.
    private static final int MOST_TRIES = 10_000;

    /** Returns one for each loader on the path, in the order to add them in. */
    static List<AssetLoader<?>> discover(BiConsumer<Asset, Trace.Summary> listener) {
        List<AssetLoader<?>> loaders = new ArrayList<>();
        Iterator<?> providers = ServiceLoader.load(AssetLoader.class).iterator();
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            try {
                if (!providers.hasNext()) {
                    break;
                }
                loaders.add(0, new TracedLoader<>((AssetLoader<?>) providers.next(), listener));
            } catch (ServiceConfigurationError | LinkageError broken) {
                // The command's own manager has warned of it.
            }
        }
        return loaders;
    }

    @Override
    public Class<T> type() {
        return loader.type();
    }

    @Override
    public String name() {
        return loader.name();
    }

    @Override
    public List<String> extensions() {
        return loader.extensions();
    }

    @Override
    public T load(LoadContext context) throws IOException {
        return traced(context, loader::load);
    }

    @Override
    public Optional<T> placeholder(LoadContext context) throws IOException {
        return loader.placeholder(context);
    }

    @Override
    public Map<String, Object> describe(T asset) throws IOException {
        return loader.describe(asset);
    }

    @Override
    public boolean recognizes(AssetFile file) throws IOException {
        return loader.recognizes(file);
    }

    @Override
    public Optional<Baker<T>> baker() {
        return loader.baker().map(baker -> new TracedBaker<>(baker, this));
    }

    private T traced(LoadContext context, LoadFunction<T> function) throws IOException {
        Trace trace = new Trace(context);
        boolean decoded = false;
        try {
            T value = function.load(trace.watchedContext());
            decoded = true;
            return value;
        } finally {
            listener.accept(Asset.of(context.key()), trace.summary(decoded));
        }
    }

    private record TracedBaker<T>(Baker<T> baker, TracedLoader<T> owner) implements Baker<T> {
        @Override
        public String format() {
            return baker.format();
        }

        @Override
        public int version() {
            return baker.version();
        }

        @Override
        public Optional<byte[]> bake(AssetFile file) throws IOException {
            return baker.bake(file);
        }

        @Override
        public T load(ByteBuffer baked, int version, LoadContext context) throws IOException {
            return owner.traced(context, watched -> baker.load(baked, version, watched));
        }
    }
}

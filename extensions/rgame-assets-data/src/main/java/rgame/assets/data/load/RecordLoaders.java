package rgame.assets.data.load;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import rgame.assets.data.bind.Binder;
import rgame.assets.data.bind.Facts;
import rgame.assets.data.format.Formats;
import rgame.core.Limit;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;
import rgame.core.spi.LoaderFamily;

/** Loads any record, and any array of records, from a data file. */
@AutoService(LoaderFamily.class)
public final class RecordLoaders implements LoaderFamily {
    @Override
    public <T> Optional<AssetLoader<T>> loaderFor(Class<T> type) {
        boolean ofRecords =
                type.isRecord() || (type.isArray() && type.getComponentType().isRecord());
        return ofRecords ? Optional.of(new RecordLoader<>(type)) : Optional.empty();
    }

    @Override
    public List<Limit> limits() {
        return DataLoader.LIMITS;
    }

    private record RecordLoader<T>(Class<T> type) implements AssetLoader<T> {
        @Override
        public String name() {
            return type.getSimpleName();
        }

        @Override
        public List<String> extensions() {
            return Formats.EXTENSIONS;
        }

        @Override
        public List<Limit> limits() {
            return DataLoader.LIMITS;
        }

        @Override
        public T load(LoadContext context) throws IOException {
            return context.shared(Binder.class, Binder::new).bind(DataLoader.treeOf(context), type, context);
        }

        @Override
        public Optional<T> placeholder(LoadContext context) {
            return context.shared(Binder.class, Binder::new).blank(type, context);
        }

        @Override
        public Map<String, Object> describe(T value) {
            return Map.of("value", Objects.requireNonNull(Facts.of(value)));
        }
    }
}

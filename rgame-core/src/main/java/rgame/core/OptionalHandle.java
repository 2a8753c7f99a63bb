package rgame.core;

import java.util.Optional;
import java.util.concurrent.CompletionStage;

/** The handle of an optional part, which gives the placeholder while the part has failed. */
final class OptionalHandle<T> implements Handle<T> {
    private final Entry<T> part;

    OptionalHandle(Entry<T> part) {
        this.part = part;
    }

    @Override
    public T get() {
        try {
            return part.get();
        } catch (AssetException failure) {
            try {
                return part.engine.catalog.placeholder(part.key.type()).get();
            } catch (AssetException noPlaceholder) {
                throw failure;
            }
        }
    }

    @Override
    public T orElse(T fallback) {
        return part.orElse(fallback);
    }

    @Override
    public T orPlaceholder() {
        return part.orPlaceholder();
    }

    @Override
    public Status status() {
        return part.status();
    }

    @Override
    public Optional<AssetException> error() {
        return part.error();
    }

    @Override
    public int version() {
        return part.version();
    }

    @Override
    public AssetKey<T> key() {
        return part.key();
    }

    @Override
    public CompletionStage<T> whenReady() {
        return part.whenReady();
    }

    @Override
    public String toString() {
        return part.toString();
    }
}

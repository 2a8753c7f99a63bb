package rgame.core.internal.loading;

import java.util.Optional;
import java.util.concurrent.CompletionStage;
import rgame.core.AssetException;
import rgame.core.AssetKey;
import rgame.core.Handle;
import rgame.core.Status;

/** The handle of an optional part, which gives the placeholder while the part has failed. */
final class OptionalHandle<T> implements Handle<T> {
    private final Handle<T> part;
    private final Handle<T> placeholder;

    OptionalHandle(Handle<T> part, Handle<T> placeholder) {
        this.placeholder = placeholder;
        this.part = part;
    }

    @Override
    public T get() {
        try {
            return part.get();
        } catch (AssetException failure) {
            try {
                return placeholder.get();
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

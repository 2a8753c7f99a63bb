package rgame.core;

import java.util.Optional;
import java.util.concurrent.CompletionStage;

/**
 * A typed reference to one asset. It outlives reloads, evictions and releases, and cannot dangle: an asset that is
 * not loaded is loaded again when it is used. A handle is not an owner. Every method is safe from any thread.
 *
 * @param <T> the asset's type
 */
public interface Handle<T> {
    /**
     * Returns the value, loading it first if need be. On a ready asset this takes no lock and allocates nothing. Off
     * the main thread it returns as soon as the asset is {@link Status#LOADED}.
     *
     * @throws AssetException if the asset failed and has no earlier good value
     */
    T get();

    /** Returns the value if it is ready. Otherwise starts loading it, unless it failed, and returns the fallback. */
    T orElse(T fallback);

    /**
     * Like {@link #orElse}, with the loader's placeholder as the fallback.
     *
     * @throws IllegalStateException if a placeholder is needed and the loader has none
     */
    T orPlaceholder();

    /** Returns how far the asset has come. */
    Status status();

    /** Returns why the last load or reload failed. */
    Optional<AssetException> error();

    /** Returns how many values the asset has had. It rises with each load and each reload. */
    int version();

    /** Returns the asset's identity. */
    AssetKey<T> key();

    /**
     * Returns a stage that completes once, inside {@link AssetManager#update}: with the value, with the
     * {@link AssetException}, or with a {@link java.util.concurrent.CancellationException} if the asset loses its last
     * owner first. Starts loading the asset if need be.
     */
    CompletionStage<T> whenReady();
}

package rgame.gdx.internal.queue;

import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.loaders.AssetLoader;
import org.jspecify.annotations.Nullable;

/** What loading needs of the manager beyond its public methods. */
public interface Host {
    /** Returns the loader for an asset, if there is one. */
    @Nullable
    AssetLoader<?, ?> loaderFor(AssetDescriptor<?> asset);

    /** Calls the manager's {@code addAsset}, which a game may override. */
    void add(AssetDescriptor<?> asset, Object value);

    /** Gives back one reference to an asset alone, and disposes it if that was the last. */
    void decrement(String fileName);

    /** Calls the manager's {@code taskFailed}, which throws unless a game overrides it. */
    void taskFailed(AssetDescriptor<?> asset, RuntimeException failure);

    /** Tells the game of a failure, or throws it. */
    void report(AssetDescriptor<?> asset, Throwable failure);
}

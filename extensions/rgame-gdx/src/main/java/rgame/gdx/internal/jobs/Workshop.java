package rgame.gdx.internal.jobs;

import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.AssetLoader;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.async.AsyncExecutor;
import rgame.gdx.internal.files.Overlay;
import rgame.gdx.internal.files.Reading;

/**
 * What the jobs of one manager share.
 *
 * @param loaderThread the one thread for the asynchronous calls of loaders, which keep state between them
 */
record Workshop(
        AssetManager manager,
        Overlay overlay,
        Reading reading,
        Workers workers,
        AsyncExecutor loaderThread,
        Bell bell) {
    /** Returns an asset's file with the mounts over it. */
    FileHandle fileOf(AssetDescriptor<?> asset, AssetLoader<?, ?> loader) {
        return overlay.over(asset.file == null ? loader.resolve(asset.fileName) : asset.file);
    }
}

package rgame.gdx.internal.jobs;

import com.badlogic.gdx.assets.AssetManager;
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
        Bell bell) {}

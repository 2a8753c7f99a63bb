package rgame.gdx;

import com.badlogic.gdx.Gdx;
import java.util.Optional;
import rgame.core.AssetException;

/** Hears of assets that were loaded again because a file was saved or a mount changed. It is called on the render thread. */
@FunctionalInterface
public interface ReloadListener {
    /**
     * Is called once an asset has its new content.
     *
     * @param fileName the name that it was loaded under
     * @param asset what {@code get} now returns: the object that the game holds if that took the content in place
     */
    void reloaded(String fileName, Object asset);

    /**
     * Is called when an asset keeps its last good content. By default this is logged.
     *
     * @param fileName the name that it was loaded under
     * @param failure what its loader threw
     */
    default void failed(String fileName, Throwable failure) {
        Optional<AssetException> explanation = RgameAssetManager.explain(failure);
        if (explanation.isPresent()) {
            Gdx.app.error(
                    "rgame",
                    fileName + " was not reloaded: " + explanation.get().getMessage());
        } else {
            Gdx.app.error("rgame", fileName + " was not reloaded", failure);
        }
    }
}

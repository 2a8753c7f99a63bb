package rgame.core;

/** Loads assets. */
public final class AssetManager {
    private AssetManager() {}
}

package rgame.core.spi;

/** Hears what loaders do, for a tool or a profiler. Give one to {@link rgame.core.AssetManager.Builder#listener}. */
@FunctionalInterface
public interface LoadListener {
    /**
     * Is called after each run of a loader, on its thread and before anyone sees the result: also if it threw, or was
     * cancelled half way. Several threads call at once. Placeholders are not reported.
     */
    void loaderRan(LoadReport report);

    /** Says whether loaders should {@linkplain AssetLoader#review review} what they load, which takes time. */
    default boolean wantsRemarks() {
        return false;
    }
}

package rgame.core;

import java.util.Optional;

/**
 * The calls that load assets and own them: on an {@link AssetGroup}, and on the {@link AssetManager} for its permanent
 * group. All are safe from any thread. A blocking call does the work that it waits for. On the main thread it returns
 * with the asset {@link Status#READY}; on any other it never waits for the main thread, and may return at
 * {@link Status#LOADED}. A type with no loader is refused at once, with an {@link AssetException}.
 */
public interface AssetScope {
    /**
     * Loads an asset and returns its handle. A repeated call with the same spelling takes no lock and allocates nothing.
     *
     * @throws AssetException if it cannot be loaded; the call then leaves nothing behind
     */
    <T> Handle<T> get(Class<T> type, String path);

    /** As {@link #get(Class, String)}. */
    <T> Handle<T> get(AssetKey<T> key);

    /**
     * Returns the handle at once and loads in the background. A failure sets {@link Handle#error()} and is logged once.
     * The asset stays owned, so that a mended file heals it.
     */
    <T> Handle<T> request(AssetKey<T> key, Priority priority);

    /** As {@link #request(AssetKey, Priority)}, at normal priority. */
    default <T> Handle<T> request(AssetKey<T> key) {
        return request(key, Priority.NORMAL);
    }

    /** As {@link #request(AssetKey, Priority)}. */
    default <T> Handle<T> request(Class<T> type, String path, Priority priority) {
        return request(AssetKey.of(type, path), priority);
    }

    /** As {@link #request(AssetKey, Priority)}, at normal priority. */
    <T> Handle<T> request(Class<T> type, String path);

    /**
     * Starts all of a manifest in the background. The call reads nothing: a worker looks the paths and globs up. An unknown
     * type name is refused at once.
     */
    LoadProgress request(AssetManifest manifest, Priority priority);

    /** As {@link #request(AssetManifest, Priority)}, at normal priority. */
    default LoadProgress request(AssetManifest manifest) {
        return request(manifest, Priority.NORMAL);
    }

    /** Like {@code get}, but empty where there is no such file. A file that is there and fails still throws. */
    <T> Optional<Handle<T>> find(AssetKey<T> key);

    /** As {@link #find(AssetKey)}. */
    default <T> Optional<Handle<T>> find(Class<T> type, String path) {
        return find(AssetKey.of(type, path));
    }

    /**
     * Loads all of a manifest in parallel, and waits. An unknown type name is refused before anything loads.
     *
     * @throws AssetException listing every failure, once all that can be loaded is
     */
    void preload(AssetManifest manifest);
}

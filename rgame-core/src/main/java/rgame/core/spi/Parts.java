package rgame.core.spi;

import rgame.core.AssetKey;
import rgame.core.Handle;

/**
 * The four ways for a loader to name another asset, by a path relative to its own file. All but {@code link} make it
 * a part, which stays loaded as long as its parent. A cycle of parts is an error.
 */
public interface Parts {
    /** Returns the part's decoded value now. The parent fails if the part fails, and is rebuilt if it reloads. */
    <P> P get(AssetKey<P> key);

    /** Starts the part. The parent is ready once the part is, and fails if it fails. The part reloads alone. */
    <P> Handle<P> request(AssetKey<P> key);

    /** Like {@code request}, but if the part fails the handle gives its type's placeholder until it is mended. */
    <P> Handle<P> optional(AssetKey<P> key);

    /** Returns a handle that is neither owned nor loaded. Links may form cycles, as doors between maps do. */
    <P> Handle<P> link(AssetKey<P> key);

    /** Returns these calls for paths from the root of the mounts, as a manifest has them. */
    Parts fromRoot();

    /**
     * Turns a reference in this file into a path for the manager, without looking for the file. One that leads outside
     * the mounts gives a path that the manager refuses.
     */
    String resolve(String reference);

    /** Tells whether a reference names a file inside the mounts. A change of the answer reloads this asset. */
    boolean exists(String reference);

    /** As {@link #exists(String)}, for a reference that the extensions of a type may complete. */
    boolean exists(Class<?> type, String reference);

    /** As {@link #get(AssetKey)}, with no options. */
    default <P> P get(Class<P> type, String path) {
        return get(AssetKey.of(type, path));
    }

    /** As {@link #request(AssetKey)}, with no options. */
    default <P> Handle<P> request(Class<P> type, String path) {
        return request(AssetKey.of(type, path));
    }

    /** As {@link #optional(AssetKey)}, with no options. */
    default <P> Handle<P> optional(Class<P> type, String path) {
        return optional(AssetKey.of(type, path));
    }

    /** As {@link #link(AssetKey)}, with no options. */
    default <P> Handle<P> link(Class<P> type, String path) {
        return link(AssetKey.of(type, path));
    }
}

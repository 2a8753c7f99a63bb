package rgame.core;

import java.util.List;

/**
 * A named owner of assets, such as one level's. Releasing it unloads whatever has no other owner, and cancels those
 * loads that are under way. It can be used again afterwards.
 */
public interface AssetGroup extends AssetScope, AutoCloseable {
    /** The name of the group behind the manager's own calls. Only {@link AssetManager#clear()} releases it. */
    String PERMANENT = "permanent";

    /** Returns the name that {@link AssetManager#group} was given. */
    String name();

    /** Returns the handles of the group's own assets of one type, such as those of a glob, sorted by path. */
    <T> List<Handle<T>> all(Class<T> type);

    /**
     * Lets go of everything in the group. On the main thread device memory is free on return, else after the next update.
     * While another group's manifest is still being looked up, what is ready stays until that ends, as the two may share it.
     *
     * @throws IllegalArgumentException for the permanent group
     */
    void release();

    /** The same as {@link #release()}. */
    @Override
    default void close() {
        release();
    }
}

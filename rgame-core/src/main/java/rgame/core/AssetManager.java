package rgame.core;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import rgame.core.internal.manager.ManagerBuilder;
import rgame.core.source.Cart;
import rgame.core.source.Mount;
import rgame.core.source.Source;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadFunction;
import rgame.core.spi.LoadListener;
import rgame.core.spi.LoaderFamily;

/**
 * The one place where a game's files become objects.
 *
 * <pre>{@code
 * try (AssetManager assets = AssetManager.open(Path.of("media"))) {
 *     Handle<String> intro = assets.get(String.class, "story/intro.txt");
 *     LoadProgress loading = assets.group("cave").request(manifest);
 *     while (running) {
 *         assets.update(Duration.ofMillis(2));
 *         draw(intro.get(), loading.fraction());
 *     }
 * }
 * }</pre>
 *
 * <p>An asset stays loaded while it has an owner: a group, a lease, or an asset that it is a part of. What the manager
 * loads itself belongs to the permanent group. Every call but {@link #update} is safe from any thread.
 */
public interface AssetManager extends AssetScope, AutoCloseable {
    /** Starts the settings of a manager. */
    static Builder builder() {
        return new ManagerBuilder();
    }

    /** Returns a manager of one folder, with every loader on the path and no devices. */
    static AssetManager open(Path root) {
        return builder().root(root).build();
    }

    /** Returns the group of this name, the same each time. */
    AssetGroup group(String name);

    /** As {@link AssetGroup#release()}. */
    default void release(String group) {
        group(group).release();
    }

    /** Releases every group, the permanent one too, and drops what is only cached. Open leases keep their assets. */
    void clear();

    /** Returns a counted reference to an asset, and starts loading it in the background. */
    <T> Lease<T> acquire(AssetKey<T> key, Priority priority);

    /** As {@link #acquire(AssetKey, Priority)}, at normal priority. */
    default <T> Lease<T> acquire(AssetKey<T> key) {
        return acquire(key, Priority.NORMAL);
    }

    /** As {@link #acquire(AssetKey)}. */
    default <T> Lease<T> acquire(Class<T> type, String path) {
        return acquire(AssetKey.of(type, path));
    }

    /** Loads a private copy of an asset, and waits for it. Its parts are shared as usual. */
    <T> Lease<T> loadUncached(AssetKey<T> key);

    /** As {@link #loadUncached(AssetKey)}. */
    default <T> Lease<T> loadUncached(Class<T> type, String path) {
        return loadUncached(AssetKey.of(type, path));
    }

    /** Returns a handle that adds no owner and loads on first use. Until it has an owner the asset is only cached. */
    <T> Handle<T> handle(AssetKey<T> key);

    /** As {@link #handle(AssetKey)}. */
    default <T> Handle<T> handle(Class<T> type, String path) {
        return handle(AssetKey.of(type, path));
    }

    /** Drops an asset's data, with all that was built from it. Handles and owners stay; the next use loads again. */
    void evict(AssetKey<?> key);

    /** As {@link #evict(AssetKey)}. */
    default void evict(Class<?> type, String path) {
        evict(AssetKey.of(type, path));
    }

    /** Evicts every asset of a type, its placeholder too. This is the remedy for a lost graphics context. */
    void evictAll(Class<?> type);

    /**
     * Reads an asset again, with all that was built from it, and swaps the new values in together: before this returns,
     * or in the next update if this is not the main thread and they need it. If that fails the last good value stays,
     * and {@link Handle#error()} says why. An asset that is not loaded is left for its next use.
     */
    void reload(AssetKey<?> key);

    /** As {@link #reload(AssetKey)}. */
    default void reload(Class<?> type, String path) {
        reload(AssetKey.of(type, path));
    }

    /**
     * Does the main thread's share: disposal, uploads, swaps of reloaded assets, callbacks and eviction. Call it once a
     * frame. It stops once the budget is spent, but always makes some progress.
     *
     * @return true when nothing is pending
     * @throws IllegalStateException on any other thread
     */
    boolean update(Duration budget);

    /** Returns the number of loaded assets, parts included. */
    int size();

    /** Returns the sorted names of the types that can be loaded. */
    Set<String> types();

    /** Tells whether a path, with its extension, names a file in the mounts. */
    boolean exists(String path);

    /** Returns the sorted paths of the files directly in a folder, from all mounts. The top folder is {@code ""}. */
    List<String> list(String folder);

    /** Returns the state at one instant of each asset that has an owner, a value or an error, sorted by path. */
    List<AssetInfo> snapshot();

    /** Teaches this manager alone. An added loader beats a discovered one, and one that was added earlier. */
    void addLoader(AssetLoader<?> loader);

    /** As {@link #addLoader(AssetLoader)}, for a loader of any file. */
    <T> void addLoader(Class<T> type, String name, LoadFunction<T> function);

    /** Adds the loaders and families that a layer's own modules provide, such as a mod's, as {@code addLoader} does. */
    void addLoaders(ModuleLayer layer);

    /**
     * Puts a source over all others, and swaps the loaded assets that now come from it: before this returns on the main
     * thread, else in the next update.
     *
     * @throws AssetException if the folder or archive is missing or unreadable
     */
    Mount mount(Source source);

    /** Mounts a game's own folder over the shared root, in place of the previous cart. */
    Cart bootCart(Path folder);

    /** Returns the cart that is booted. */
    Optional<Cart> cart();

    /** Adds to the asset list of strict mode, as after a download. Without strict mode it does nothing. */
    void allow(AssetManifest more);

    /** As {@link #allow(AssetManifest)}, for one path or glob. */
    default void allow(String path) {
        allow(AssetManifest.builder().add(Bytes.class, path).build());
    }

    /** Returns the calls for programs that check, list or pack files of any type. */
    AssetTools tools();

    /**
     * Cancels all loads, frees all assets, stops the threads and closes the sources. Call it on the main thread, while
     * the devices still work; after a call from another thread, one more {@link #update} frees what is on them.
     */
    @Override
    void close();

    /** The settings of a manager. Not thread-safe. */
    interface Builder {
        /** The same as {@code mount(Source.directory(folder))}. */
        default Builder root(Path folder) {
            return mount(Source.directory(folder));
        }

        /** Adds a source over those so far. */
        Builder mount(Source source);

        /** Offers loaders a device or any other object. The manager does not close it. */
        <S> Builder service(Class<S> type, S service);

        /** As {@link AssetManager#addLoader(AssetLoader)}. */
        Builder addLoader(AssetLoader<?> loader);

        /** As {@link AssetManager#addLoader(Class, String, LoadFunction)}. */
        <T> Builder addLoader(Class<T> type, String name, LoadFunction<T> function);

        /** Adds a family of loaders, which is asked before those that are discovered. */
        Builder addLoaders(LoaderFamily family);

        /** Adds a listener to every run of a loader. */
        Builder listener(LoadListener listener);

        /** Says whether to take the loaders on the module path and the class path, core's own too. On by default. */
        Builder discoverLoaders(boolean discover);

        /**
         * Sets the number of threads that read and decode. The default is one less than the cores, from 2 to 8, and fewer
         * where the heap has less than 64 MiB for each and for the game.
         */
        Builder workers(int count);

        /** Names the thread that uploads and calls {@code update}. The default is the one that calls {@link #build}. */
        Builder mainThread(Thread thread);

        /** Sets the weight of all loaded assets above which those with no owner are evicted. The default is 256 MiB. */
        Builder memoryBudget(long bytes);

        /** Leaves requested parts of a type unread until they are used, as a server would a map's pictures. */
        Builder lazy(Class<?> type);

        /** Lets only the listed paths exist, so that a miss asks no disk. */
        Builder strict(AssetManifest assetList);

        /** Says whether saved files are reloaded, with all that was built from them. Off by default. */
        Builder watch(boolean watch);

        /** Sets the ceilings that files are held against. */
        Builder limits(Limits limits);

        /**
         * Returns a new manager.
         *
         * @throws AssetException if a source cannot be mounted, or two discovered loaders claim the same files
         * @throws IllegalArgumentException if a limit was changed under a name that no loader lists
         */
        AssetManager build();
    }
}

package rgame.core;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import rgame.core.source.Cart;
import rgame.core.source.Mount;
import rgame.core.source.Source;
import rgame.core.spelling.Spelling;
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
public final class AssetManager implements AssetScope, AutoCloseable {
    private final Engine engine;
    private final AssetGroup permanent;

    private AssetManager(Engine engine) {
        this.engine = engine;
        this.permanent = group(AssetGroup.PERMANENT);
    }

    /** Starts the settings of a manager. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns a manager of one folder, with every loader on the path and no devices. */
    public static AssetManager open(Path root) {
        return builder().root(root).build();
    }

    @Override
    public <T> Handle<T> get(Class<T> type, String path) {
        return permanent.get(type, path);
    }

    @Override
    public <T> Handle<T> get(AssetKey<T> key) {
        return permanent.get(key);
    }

    @Override
    public <T> Handle<T> request(Class<T> type, String path) {
        return permanent.request(type, path);
    }

    @Override
    public <T> Handle<T> request(AssetKey<T> key, Priority priority) {
        return permanent.request(key, priority);
    }

    @Override
    public LoadProgress request(AssetManifest manifest, Priority priority) {
        return permanent.request(manifest, priority);
    }

    @Override
    public <T> Optional<Handle<T>> find(AssetKey<T> key) {
        return permanent.find(key);
    }

    @Override
    public void preload(AssetManifest manifest) {
        permanent.preload(manifest);
    }

    /** Returns the group of this name, the same each time. */
    public AssetGroup group(String name) {
        return engine.groups.named(name);
    }

    /** As {@link AssetGroup#release()}. */
    public void release(String group) {
        group(group).release();
    }

    /** Releases every group, the permanent one too, and drops what is only cached. Open leases keep their assets. */
    public void clear() {
        engine.lifetimes.clear();
    }

    /** Returns a counted reference to an asset, and starts loading it in the background. */
    public <T> Lease<T> acquire(AssetKey<T> key, Priority priority) {
        return Lease.on(engine.catalog.entryFor(key), false, priority);
    }

    /** As {@link #acquire(AssetKey, Priority)}, at normal priority. */
    public <T> Lease<T> acquire(AssetKey<T> key) {
        return acquire(key, Priority.NORMAL);
    }

    /** As {@link #acquire(AssetKey)}. */
    public <T> Lease<T> acquire(Class<T> type, String path) {
        return acquire(AssetKey.of(type, path));
    }

    /** Loads a private copy of an asset, and waits for it. Its parts are shared as usual. */
    public <T> Lease<T> loadUncached(AssetKey<T> key) {
        return Lease.on(engine.catalog.privateEntryFor(key), true, Priority.NORMAL);
    }

    /** As {@link #loadUncached(AssetKey)}. */
    public <T> Lease<T> loadUncached(Class<T> type, String path) {
        return loadUncached(AssetKey.of(type, path));
    }

    /** Returns a handle that adds no owner and loads on first use. Until it has an owner the asset is only cached. */
    public <T> Handle<T> handle(AssetKey<T> key) {
        return engine.catalog.entryFor(key);
    }

    /** As {@link #handle(AssetKey)}. */
    public <T> Handle<T> handle(Class<T> type, String path) {
        return handle(AssetKey.of(type, path));
    }

    /** Drops an asset's data, with all that was built from it. Handles and owners stay; the next use loads again. */
    public void evict(AssetKey<?> key) {
        engine.lifetimes.evictMatching(engine.catalog.entryFor(key), key.type());
    }

    /** As {@link #evict(AssetKey)}. */
    public void evict(Class<?> type, String path) {
        evict(AssetKey.of(type, path));
    }

    /** Evicts every asset of a type, its placeholder too. This is the remedy for a lost graphics context. */
    public void evictAll(Class<?> type) {
        engine.lifetimes.evictMatching(null, type);
    }

    /**
     * Reads an asset again, with all that was built from it, and swaps the new values in together: before this returns,
     * or in the next update if this is not the main thread and they need it. If that fails the last good value stays,
     * and {@link Handle#error()} says why. An asset that is not loaded is left for its next use.
     */
    public void reload(AssetKey<?> key) {
        engine.mounter.forgetListings();
        engine.reloader.reload(List.of(engine.catalog.entryFor(key)), Reloader.Cause.CALL);
    }

    /** As {@link #reload(AssetKey)}. */
    public void reload(Class<?> type, String path) {
        reload(AssetKey.of(type, path));
    }

    /**
     * Does the main thread's share: disposal, uploads, swaps of reloaded assets, callbacks and eviction. Call it once a
     * frame. It stops once the budget is spent, but always makes some progress.
     *
     * @return true when nothing is pending
     * @throws IllegalStateException on any other thread
     */
    public boolean update(Duration budget) {
        return Frame.run(engine, budget);
    }

    /** Returns the number of loaded assets, parts included. */
    public int size() {
        return engine.budget.count();
    }

    /** Returns the sorted names of the types that can be loaded. */
    public Set<String> types() {
        return engine.loaders.names();
    }

    /** Tells whether a path, with its extension, names a file in the mounts. */
    public boolean exists(String path) {
        try {
            return engine.browser.exists(engine.mounts.admit(path), false);
        } catch (IOException e) {
            throw Failures.refused(e);
        }
    }

    /** Returns the sorted paths of the files directly in a folder, from all mounts. The top folder is {@code ""}. */
    public List<String> list(String folder) {
        try {
            return engine.browser.files(Spelling.normalize(folder), false);
        } catch (IOException e) {
            throw Failures.refused(e);
        }
    }

    /** Returns the state at one instant of each asset that has an owner, a value or an error, sorted by path. */
    public List<AssetInfo> snapshot() {
        return AssetInfo.ofAll(engine);
    }

    /** Teaches this manager alone. An added loader beats a discovered one, and one that was added earlier. */
    public void addLoader(AssetLoader<?> loader) {
        engine.loaders.add(loader);
    }

    /** As {@link #addLoader(AssetLoader)}, for a loader of any file. */
    public <T> void addLoader(Class<T> type, String name, LoadFunction<T> function) {
        addLoader(new FunctionLoader<>(type, name, function));
    }

    /** Adds the loaders and families that a layer's own modules provide, such as a mod's, as {@code addLoader} does. */
    public void addLoaders(ModuleLayer layer) {
        engine.loaders.discover(layer);
    }

    /**
     * Puts a source over all others, and swaps the loaded assets that now come from it: before this returns on the main
     * thread, else in the next update.
     *
     * @throws AssetException if the folder or archive is missing or unreadable
     */
    public Mount mount(Source source) {
        return engine.mounter.mount(source);
    }

    /** Mounts a game's own folder over the shared root, in place of the previous cart. */
    public Cart bootCart(Path folder) {
        return engine.mounter.bootCart(folder);
    }

    /** Returns the cart that is booted. */
    public Optional<Cart> cart() {
        return Optional.ofNullable(engine.mounter.cart());
    }

    /** Adds to the asset list of strict mode, as after a download. Without strict mode it does nothing. */
    public void allow(AssetManifest more) {
        engine.mounter.allow(more);
    }

    /** As {@link #allow(AssetManifest)}, for one path or glob. */
    public void allow(String path) {
        allow(AssetManifest.builder().add(Bytes.class, path).build());
    }

    /** Returns the calls for programs that check, list or pack files of any type. */
    public AssetTools tools() {
        return new AssetTools(engine);
    }

    /**
     * Cancels all loads, frees all assets, stops the threads and closes the sources. Call it on the main thread, while
     * the devices still work; after a call from another thread, one more {@link #update} frees what is on them.
     */
    @Override
    public void close() {
        engine.close();
    }

    /** The settings of a manager. Not thread-safe. */
    public static final class Builder {
        private final Settings settings = new Settings();

        private Builder() {}

        /** The same as {@code mount(Source.directory(folder))}. */
        public Builder root(Path folder) {
            return mount(Source.directory(folder));
        }

        /** Adds a source over those so far. */
        public Builder mount(Source source) {
            settings.sources.add(source);
            return this;
        }

        /** Offers loaders a device or any other object. The manager does not close it. */
        public <S> Builder service(Class<S> type, S service) {
            settings.services.put(type, type.cast(service));
            return this;
        }

        /** As {@link AssetManager#addLoader(AssetLoader)}. */
        public Builder addLoader(AssetLoader<?> loader) {
            settings.loaders.add(loader);
            return this;
        }

        /** As {@link AssetManager#addLoader(Class, String, LoadFunction)}. */
        public <T> Builder addLoader(Class<T> type, String name, LoadFunction<T> function) {
            return addLoader(new FunctionLoader<>(type, name, function));
        }

        /** Adds a family of loaders, which is asked before those that are discovered. */
        public Builder addLoaders(LoaderFamily family) {
            settings.families.add(0, family);
            return this;
        }

        /** Adds a listener to every run of a loader. */
        public Builder listener(LoadListener listener) {
            settings.listeners.add(listener);
            return this;
        }

        /** Says whether to take the loaders on the module path and the class path, core's own too. On by default. */
        public Builder discoverLoaders(boolean discover) {
            settings.discoverLoaders = discover;
            return this;
        }

        /**
         * Sets the number of threads that read and decode. The default is one less than the cores, from 2 to 8, and at least
         * 3 for work that a call is blocked on.
         */
        public Builder workers(int count) {
            if (count < 1) {
                throw new IllegalArgumentException("a manager needs at least one worker, not " + count);
            }
            settings.workers = count;
            settings.workersWhileBlocked = count;
            return this;
        }

        /** Names the thread that uploads and calls {@code update}. The default is the one that calls {@link #build}. */
        public Builder mainThread(Thread thread) {
            settings.mainThread = thread;
            return this;
        }

        /** Sets the weight of all loaded assets above which those with no owner are evicted. The default is 256 MiB. */
        public Builder memoryBudget(long bytes) {
            if (bytes < 0) {
                throw new IllegalArgumentException("a memory budget cannot be negative: " + bytes);
            }
            settings.memoryBudget = bytes;
            return this;
        }

        /** Leaves requested parts of a type unread until they are used, as a server would a map's pictures. */
        public Builder lazy(Class<?> type) {
            settings.lazyTypes.add(type);
            return this;
        }

        /** Lets only the listed paths exist, so that a miss asks no disk. */
        public Builder strict(AssetManifest assetList) {
            settings.assetList = assetList;
            return this;
        }

        /** Says whether saved files are reloaded, with all that was built from them. Off by default. */
        public Builder watch(boolean watch) {
            settings.watch = watch;
            return this;
        }

        /** Sets the ceilings that files are held against. */
        public Builder limits(Limits limits) {
            settings.limits = limits;
            return this;
        }

        /**
         * Returns a new manager.
         *
         * @throws AssetException if a source cannot be mounted, or two discovered loaders claim the same files
         */
        public AssetManager build() {
            return new AssetManager(Engine.start(settings));
        }
    }
}

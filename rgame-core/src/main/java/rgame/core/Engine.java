package rgame.core;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import rgame.core.ownership.Ownership;
import rgame.core.path.Browser;
import rgame.core.path.Mounts;
import rgame.core.scheduling.Workers;
import rgame.core.source.Source;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadListener;

/**
 * The rooms behind one {@link AssetManager}. A {@code get} passes through them in this order:
 *
 * <ol>
 *   <li>{@link Catalog} maps the spelling to the asset's one {@link Entry};
 *   <li>{@link Lifetimes} gives that an owner;
 *   <li>{@link Pipeline} starts a {@link Load} and moves it through its phases;
 *   <li>{@link Waiter} picks the work that the caller needs, and {@link Runner} does it: the loader, then the uploads.
 * </ol>
 *
 * All state that changes is under {@link #guard}, unless it says otherwise.
 */
final class Engine {
    final List<LoadListener> listeners;
    final Map<Class<?>, Object> shared = new LinkedHashMap<>();
    final Guard guard;
    final Mounts mounts;
    final Workers workers;
    final Map<Class<?>, Object> services;
    final Set<Class<?>> lazyTypes;
    final Limits limits;
    final Browser browser;
    final MemoryBudget budget;
    final MainQueue mainQueue;
    final Mounter mounter;

    final Groups groups = new Groups(this);
    final Loaders loaders = new Loaders();
    final Ownership<Entry<?>> ownership = new Ownership<>();
    final Catalog catalog = new Catalog(this);
    final Lifetimes lifetimes = new Lifetimes(this);
    final Pipeline pipeline = new Pipeline(this);
    final Waiter waiter = new Waiter(this);
    final Runner runner = new Runner(this);
    final Reloader reloader = new Reloader(this);

    volatile boolean closed;

    private Engine(Settings settings) {
        this.guard = new Guard(settings.mainThread == null ? Thread.currentThread() : settings.mainThread);
        this.mounts = new Mounts(settings.assetList != null);
        this.workers = new Workers(settings.workers, settings.workersWhileBlocked);
        this.services = Map.copyOf(settings.services);
        this.lazyTypes = Set.copyOf(settings.lazyTypes);
        this.listeners = List.copyOf(settings.listeners);
        this.limits = settings.limits;
        this.browser = new Browser(mounts);
        this.budget = new MemoryBudget(settings.memoryBudget);
        this.mainQueue = new MainQueue(guard, workers);
        this.mounter = new Mounter(this, settings.watch);
    }

    static Engine start(Settings settings) {
        Engine engine = new Engine(settings);
        try {
            if (settings.discoverLoaders) {
                engine.loaders.discover(null);
            }
            engine.loaders.families.addAll(0, settings.families);
            for (AssetLoader<?> loader : settings.loaders) {
                engine.loaders.add(loader);
            }
            for (Source source : settings.sources) {
                engine.mounter.mountAtStart(source);
            }
            if (settings.assetList != null) {
                engine.mounter.allow(settings.assetList);
            }
            return engine;
        } catch (RuntimeException e) {
            engine.close();
            throw e;
        }
    }

    void close() {
        closed = true;
        lifetimes.clear();
        workers.close();
        mounter.close();
        if (guard.onMainThread() && runner.running() == null) {
            // Disposes of what the workers were still making, and ends every stage that waits.
            Frame.run(this, Duration.ZERO);
            synchronized (shared) {
                for (Object each : shared.values()) {
                    if (each instanceof AutoCloseable resource) {
                        try {
                            resource.close();
                        } catch (Exception e) {
                            Log.warn("A shared object failed to close", e);
                        }
                    }
                }
                shared.clear();
            }
        }
    }

    void checkOpen() {
        if (closed) {
            throw new IllegalStateException("the asset manager is closed");
        }
    }
}

package rgame.core.internal.manager;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetGroup;
import rgame.core.AssetInfo;
import rgame.core.AssetKey;
import rgame.core.AssetManager;
import rgame.core.AssetManifest;
import rgame.core.AssetTools;
import rgame.core.Handle;
import rgame.core.Lease;
import rgame.core.LoadProgress;
import rgame.core.Priority;
import rgame.core.internal.files.Access;
import rgame.core.internal.files.Browser;
import rgame.core.internal.files.Mounts;
import rgame.core.internal.graph.Entry;
import rgame.core.internal.graph.Event;
import rgame.core.internal.graph.Graph;
import rgame.core.internal.graph.Load;
import rgame.core.internal.loading.Catalog;
import rgame.core.internal.loading.Environment;
import rgame.core.internal.loading.Failures;
import rgame.core.internal.loading.FunctionLoader;
import rgame.core.internal.loading.LimitNames;
import rgame.core.internal.loading.LoaderRunner;
import rgame.core.internal.loading.Loaders;
import rgame.core.internal.loading.Locator;
import rgame.core.internal.loading.ManifestKeys;
import rgame.core.internal.loading.SharedObjects;
import rgame.core.internal.reload.FailureLog;
import rgame.core.internal.reload.Reloader;
import rgame.core.internal.reload.UnfinishedSaves;
import rgame.core.internal.spelling.Spelling;
import rgame.core.internal.work.ManagerLock;
import rgame.core.internal.work.Scheduler;
import rgame.core.source.Cart;
import rgame.core.source.Mount;
import rgame.core.source.Source;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadFunction;
import rgame.core.spi.LoaderFamily;

/** The manager. Its constructor builds the floors from the bottom up, and gives each what it needs of those below. */
final class Manager implements AssetManager {
    private final AtomicLong clock = new AtomicLong();
    private final Loaders loaders = new Loaders();
    private final SharedObjects shared = new SharedObjects();
    private final Mounts mounts;
    private final Catalog catalog;
    private final Scheduler scheduler;
    private final ManagerLock lock;
    private final Reloader reloader;
    private final @Nullable UnfinishedSaves saves;
    private final Reporter reporter;
    private final ManifestRequests manifests;
    private final Groups groups;
    private final Group permanent;
    private final Mounter mounter;
    private final Tools tools;

    private Manager(Settings settings) {
        mounts = new Mounts(settings.assetList() != null);
        Graph graph = new Graph(settings.memoryBudget(), settings.limits(), clock);

        Locator locator = new Locator(mounts, loaders);
        ManifestKeys keys = new ManifestKeys(mounts, loaders);
        catalog = new Catalog(locator, this::newHandle);
        Environment environment = new Environment(
                mounts,
                locator,
                catalog,
                settings.limits(),
                settings.services(),
                shared,
                settings.lazyTypes(),
                settings.listeners());

        scheduler = new Scheduler(
                graph, new LoaderRunner(loaders, environment), settings.mainThread(), settings.workers(), this::report);
        lock = scheduler.lock();

        FailureLog failures = new FailureLog();
        reloader = new Reloader(scheduler, locator);
        saves = settings.watch() ? new UnfinishedSaves(lock, reloader, failures) : null;

        reporter = new Reporter(mounts, lock, failures, saves);
        manifests = new ManifestRequests(keys, catalog, locator, scheduler);
        groups = new Groups(name -> new Group(name, catalog, locator, manifests, scheduler));
        permanent = groups.named(AssetGroup.PERMANENT);
        mounter = new Mounter(mounts, groups, lock, reloader, saves);
        tools = new Tools(mounts, loaders, locator, keys, settings.limits(), lock);
    }

    static Manager start(Settings settings) {
        Manager manager = new Manager(settings);
        try {
            if (settings.discoverLoaders()) {
                manager.loaders.discover();
            }
            for (AssetLoader<?> loader : settings.loaders()) {
                manager.loaders.add(loader);
            }
            for (LoaderFamily family : settings.families()) {
                manager.loaders.addFamily(family);
            }
            LimitNames.check(settings.limits(), manager.loaders);
            for (Source source : settings.sources()) {
                manager.mounter.mountAtStart(source);
            }
            AssetManifest assetList = settings.assetList();
            if (assetList != null) {
                manager.allow(assetList);
            }
            return manager;
        } catch (RuntimeException e) {
            manager.close();
            throw e;
        }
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

    @Override
    public AssetGroup group(String name) {
        return groups.named(name);
    }

    @Override
    public void clear() {
        Load caller = scheduler.blockingLoads().caller();
        lock.run(graph -> graph.clear(groups.forgetSpellings(), caller));
        scheduler.disposeIfMain();
    }

    @Override
    public <T> Lease<T> acquire(AssetKey<T> key, Priority priority) {
        Entry<T> entry = catalog.entryFor(key);
        Lease<T> lease = new ManagedLease<>(entry, lock);
        lock.run(graph -> {
            graph.own(lease, entry);
            graph.start(entry, priority);
        });
        return lease;
    }

    @Override
    public <T> Lease<T> loadUncached(AssetKey<T> key) {
        Entry<T> entry = catalog.privateEntryFor(key);
        Lease<T> lease = new ManagedLease<>(entry, lock);
        scheduler.blockingLoads().ownLoaded(lease, entry);
        return lease;
    }

    @Override
    public <T> Handle<T> handle(AssetKey<T> key) {
        lock.run(Graph::checkOpen);
        return catalog.entryFor(key);
    }

    @Override
    public void evict(AssetKey<?> key) {
        lock.run(Graph::checkOpen);
        List<Entry<?>> entries = catalog.everyEntryFor(key);
        evict(graph -> entries);
    }

    @Override
    public void evictAll(Class<?> type) {
        evict(graph -> graph.entries().stream()
                .filter(entry -> entry.key().type() == type)
                .toList());
    }

    private void evict(Function<Graph, List<Entry<?>>> choice) {
        // What waits to be disposed must go before the next upload reuses its name in a new context.
        scheduler.disposeIfMain();
        Load caller = scheduler.blockingLoads().caller();
        lock.run(graph -> graph.evict(choice.apply(graph), caller));
    }

    @Override
    public void reload(AssetKey<?> key) {
        lock.run(Graph::checkOpen);
        mounts.forgetListings();
        reloader.reloadNow(catalog.everyEntryFor(key));
    }

    @Override
    public boolean update(Duration budget) {
        boolean idle = scheduler.update(budget);
        catalog.tidy();
        closeSharedIfEnded();
        return idle;
    }

    @Override
    public int size() {
        return lock.call(Graph::size);
    }

    @Override
    public Set<String> types() {
        return loaders.names();
    }

    @Override
    public boolean exists(String path) {
        try {
            return mounts.exists(Spelling.normalize(path), Access.GAME);
        } catch (IOException e) {
            throw Failures.refused(e);
        }
    }

    @Override
    public List<String> list(String folder) {
        try {
            return new Browser(mounts).files(Spelling.normalize(folder), false, Access.GAME);
        } catch (IOException e) {
            throw Failures.refused(e);
        }
    }

    @Override
    public List<AssetInfo> snapshot() {
        manifests.awaitLookups();
        return Snapshots.take(lock, loaders);
    }

    @Override
    public void addLoader(AssetLoader<?> loader) {
        loaders.add(loader);
    }

    @Override
    public <T> void addLoader(Class<T> type, String name, LoadFunction<T> function) {
        addLoader(new FunctionLoader<>(type, name, function));
    }

    @Override
    public void addLoaders(ModuleLayer layer) {
        loaders.addAll(layer);
    }

    @Override
    public Mount mount(Source source) {
        return mounter.mount(source);
    }

    @Override
    public Cart bootCart(Path folder) {
        return mounter.bootCart(folder);
    }

    @Override
    public Optional<Cart> cart() {
        return mounter.cart();
    }

    @Override
    public void allow(AssetManifest more) {
        mounter.allow(more);
    }

    @Override
    public AssetTools tools() {
        return tools;
    }

    @Override
    public void close() {
        if (saves != null) {
            saves.close();
        }
        scheduler.close();
        mounter.close();
        closeSharedIfEnded();
    }

    private void closeSharedIfEnded() {
        if (scheduler.hasEnded()) {
            shared.close();
        }
    }

    private <T> Entry<T> newHandle(AssetKey<T> key, boolean isPlaceholder) {
        return new ManagedHandle<>(key, isPlaceholder, clock, scheduler, catalog);
    }

    private void report(Event event) {
        reporter.report(event);
    }
}

package rgame.core.internal.manager;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import rgame.core.AssetGroup;
import rgame.core.AssetKey;
import rgame.core.AssetManifest;
import rgame.core.AssetNotFoundException;
import rgame.core.Handle;
import rgame.core.LoadProgress;
import rgame.core.Priority;
import rgame.core.internal.graph.Entry;
import rgame.core.internal.graph.Graph;
import rgame.core.internal.graph.Ownership.Claim;
import rgame.core.internal.loading.Catalog;
import rgame.core.internal.loading.Locator;
import rgame.core.internal.work.ManagerLock;
import rgame.core.internal.work.Scheduler;

/** A group, which is itself the owner of its assets. */
final class Group implements AssetGroup {
    private final String name;
    private final Catalog catalog;
    private final Locator locator;
    private final ManifestRequests manifests;
    private final Scheduler scheduler;
    private final ManagerLock lock;
    private final LookupCache cache = new LookupCache();

    Group(String name, Catalog catalog, Locator locator, ManifestRequests manifests, Scheduler scheduler) {
        this.name = name;
        this.catalog = catalog;
        this.locator = locator;
        this.manifests = manifests;
        this.scheduler = scheduler;
        this.lock = scheduler.lock();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public <T> Handle<T> get(Class<T> type, String path) {
        Entry<T> hit = cache.ready(type, path);
        return hit != null ? hit : load(AssetKey.of(type, path), path);
    }

    @Override
    public <T> Handle<T> get(AssetKey<T> key) {
        Entry<T> hit = cache.ready(key.type(), key);
        return hit != null ? hit : load(key, key);
    }

    @Override
    public <T> Handle<T> request(Class<T> type, String path) {
        Entry<T> hit = cache.ready(type, path);
        return hit != null ? hit : start(AssetKey.of(type, path), path, Priority.NORMAL);
    }

    @Override
    public <T> Handle<T> request(AssetKey<T> key, Priority priority) {
        Entry<T> hit = cache.ready(key.type(), key);
        return hit != null ? hit : start(key, key, priority);
    }

    @Override
    public <T> Optional<Handle<T>> find(AssetKey<T> key) {
        try {
            if (cache.ready(key.type(), key) == null && locator.isAbsent(key)) {
                lock.run(Graph::checkOpen);
                return Optional.empty();
            }
            return Optional.of(get(key));
        } catch (AssetNotFoundException missing) {
            if (missing.chain().isEmpty()) {
                return Optional.empty();
            }
            throw missing;
        }
    }

    @Override
    public LoadProgress request(AssetManifest manifest, Priority priority) {
        return manifests.request(this, manifest, priority);
    }

    @Override
    public void preload(AssetManifest manifest) {
        manifests.preload(this, manifest);
    }

    @Override
    @SuppressWarnings("unchecked") // The type is compared.
    public <T> List<Handle<T>> all(Class<T> type) {
        manifests.awaitLookups();
        return lock.call(graph -> graph.heldBy(this)).stream()
                .filter(entry -> entry.key().type() == type)
                .map(entry -> (Handle<T>) entry)
                .sorted(Comparator.comparing(handle -> handle.key().path()))
                .toList();
    }

    @Override
    public void release() {
        if (name.equals(PERMANENT)) {
            throw new IllegalArgumentException("the permanent group cannot be released; clear() unloads everything");
        }
        lock.run(graph -> {
            cache.clear();
            graph.release(this);
        });
        scheduler.disposeIfMain();
    }

    @Override
    public String toString() {
        return "group " + name;
    }

    /** Is called under the lock, when its members go or a spelling may have come to name another file. */
    void forgetSpellings() {
        cache.clear();
    }

    private <T> Entry<T> load(AssetKey<T> key, Object spelling) {
        Entry<T> entry = catalog.entryFor(key);
        Claim<Entry<?>> claim = scheduler.blockingLoads().ownLoaded(this, entry);
        lock.run(graph -> {
            if (claim.holds()) {
                cache.remember(spelling, entry);
            }
        });
        return entry;
    }

    private <T> Entry<T> start(AssetKey<T> key, Object spelling, Priority priority) {
        Entry<T> entry = catalog.entryFor(key);
        lock.run(graph -> {
            graph.own(this, entry);
            graph.start(entry, priority);
            if (entry.isReady()) {
                cache.remember(spelling, entry);
            }
        });
        return entry;
    }
}

package rgame.core.internal.manager;

import java.util.function.Consumer;
import rgame.core.AssetException;
import rgame.core.AssetManifest;
import rgame.core.LoadProgress;
import rgame.core.Priority;
import rgame.core.internal.graph.Entry;
import rgame.core.internal.graph.Graph;
import rgame.core.internal.graph.Request;
import rgame.core.internal.graph.Urgency;
import rgame.core.internal.loading.Catalog;
import rgame.core.internal.loading.Locator;
import rgame.core.internal.loading.ManifestKeys;
import rgame.core.internal.log.Log;
import rgame.core.internal.work.ManagerLock;
import rgame.core.internal.work.Scheduler;

/** Starts the assets of manifests. Finding them reads folders, so a background request leaves that to a worker. */
final class ManifestRequests {
    private final ManifestKeys keys;
    private final Catalog catalog;
    private final Locator locator;
    private final Scheduler scheduler;
    private final ManagerLock lock;

    ManifestRequests(ManifestKeys keys, Catalog catalog, Locator locator, Scheduler scheduler) {
        this.keys = keys;
        this.catalog = catalog;
        this.locator = locator;
        this.scheduler = scheduler;
        this.lock = scheduler.lock();
    }

    LoadProgress request(Object owner, AssetManifest manifest, Priority priority) {
        return new Progress(begin(owner, manifest, Urgency.of(priority)), scheduler);
    }

    void preload(Object owner, AssetManifest manifest) {
        Request request = begin(owner, manifest, Urgency.BLOCKING);
        request.lookUp();
        new Progress(request, scheduler).awaitOrThrow();
    }

    /** Lets a caller see the members of every manifest that was requested before. */
    void awaitLookups() {
        lock.call(Graph::lookups).forEach(scheduler.blockingLoads()::awaitLookup);
    }

    private Request begin(Object owner, AssetManifest manifest, int urgency) {
        keys.checkTypes(manifest);
        return lock.call(graph ->
                graph.request(owner, urgency, request -> lookUp(request, manifest, urgency != Urgency.BLOCKING)));
    }

    private void lookUp(Request request, AssetManifest manifest, boolean inBackground) {
        Consumer<AssetException> refusal = error -> {
            lock.run(graph -> graph.refuseLine(request, error));
            if (inBackground) {
                Log.warn(String.valueOf(error.getMessage()));
            }
        };
        try {
            keys.forEach(manifest, refusal, key -> {
                Entry<?> entry = catalog.entryFor(key);
                if (inBackground) {
                    locator.measure(entry);
                }
                return lock.call(graph -> graph.join(request, entry));
            });
        } catch (RuntimeException | Error thrown) {
            refusal.accept(new AssetException("looking up a manifest threw " + thrown, thrown));
        } finally {
            lock.run(graph -> graph.endLookup(request));
        }
    }
}

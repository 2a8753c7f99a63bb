package rgame.core.internal.reload;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import rgame.core.internal.files.Location;
import rgame.core.internal.files.MountedSource;
import rgame.core.internal.graph.Batch;
import rgame.core.internal.graph.Entry;
import rgame.core.internal.graph.Graph;
import rgame.core.internal.graph.Load;
import rgame.core.internal.graph.Load.Phase;
import rgame.core.internal.loading.LoaderOutput;
import rgame.core.internal.loading.Locator;
import rgame.core.internal.work.BlockingLoads;
import rgame.core.internal.work.ManagerLock;
import rgame.core.internal.work.Scheduler;

/** Loads changed assets again, with all that was built from them. Safe from any thread. */
public final class Reloader {
    private final Scheduler scheduler;
    private final ManagerLock lock;
    private final BlockingLoads blocking;
    private final Locator locator;

    public Reloader(Scheduler scheduler, Locator locator) {
        this.scheduler = scheduler;
        this.lock = scheduler.lock();
        this.blocking = scheduler.blockingLoads();
        this.locator = locator;
    }

    /** Follows saves in one mount. Nobody waits, and an update shows the result. */
    public void followSaves(MountedSource mount, Set<String> saved) {
        reloadInBackground(stale(file -> file.mount().equals(mount) && saved.contains(file.stored())));
    }

    /** Follows a change of the mounts. The caller waits. On the main thread it is shown at once, else in an update. */
    public void followMounts() {
        reloadAndWait(stale(file -> false), scheduler.isOnMainThread());
    }

    /** Follows the game's own call. The caller waits, and it is shown at once unless it still needs the main thread. */
    public void reloadNow(List<Entry<?>> entries) {
        reloadAndWait(entries, true);
    }

    void reloadInBackground(List<Entry<?>> changed) {
        lock.run(graph -> graph.reload(graph.withDependents(changed), null));
    }

    private void reloadAndWait(List<Entry<?>> changed, boolean mayShow) {
        Load caller = blocking.caller();
        Phase goal = blocking.goal();
        List<Entry<?>> outdated = changed;
        while (!outdated.isEmpty()) {
            List<Entry<?>> round = outdated;
            Set<Entry<?>> affected = new LinkedHashSet<>();
            Batch batch = lock.call(graph -> {
                affected.addAll(graph.withDependents(round));
                return graph.reload(affected, caller);
            });
            blocking.workWhile(graph -> graph.unfinished(batch, goal), goal);
            outdated = mayShow ? lock.call(graph -> graph.show(batch)) : List.of();
            blocking.awaitSettled(affected);
        }
    }

    /** Returns the assets whose latest load would see something else by now. */
    private List<Entry<?>> stale(Predicate<Location> wasSaved) {
        List<Entry<?>> stale = new ArrayList<>();
        for (Load load : lock.call(Graph::loadsToRecheck)) {
            LoaderOutput output = LoaderOutput.of(load);
            if (output != null
                    && output.seen()
                            .areStale(() -> locator.tryLocate(load.entry().key()), wasSaved)) {
                stale.add(load.entry());
            }
        }
        return stale;
    }
}

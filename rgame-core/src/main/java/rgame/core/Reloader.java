package rgame.core;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.core.Load.Phase;
import rgame.core.path.Layer;
import rgame.core.recording.Recording;

/** Loads changed assets again, with all that was built from them, and shows the new values together. */
final class Reloader {
    /** Who asked for a reload, which decides who waits for it and when it is shown. */
    enum Cause {
        /** Nobody waits, and an update shows it. */
        SAVE,
        /** The caller waits. On the main thread it is shown at once, else in an update. */
        MOUNT,
        /** The caller waits, and it is shown at once unless it still needs the main thread. */
        CALL
    }

    private final Engine engine;
    private final Set<Swap> swaps = new LinkedHashSet<>();

    Reloader(Engine engine) {
        this.engine = engine;
    }

    boolean isIdle() {
        return swaps.isEmpty();
    }

    /** Reloads whatever a change of the mounts, or a save of files in one layer, has outdated. Takes the guard. */
    void reloadStale(@Nullable Layer layer, Set<String> saved, Cause cause) {
        Map<Entry<?>, Observations> seen = new LinkedHashMap<>();
        engine.guard.enter();
        try {
            for (Entry<?> entry : engine.lifetimes.live()) {
                Load latest = entry.latest();
                if (latest != null && !entry.owned && entry.failure() != null) {
                    // It let go of its parts, so nothing tells whether they changed. Its next use tries again.
                    engine.lifetimes.evict(List.of(entry));
                } else if (latest != null) {
                    seen.put(entry, latest.seen);
                }
            }
        } finally {
            engine.guard.exit();
        }
        List<Entry<?>> stale = new ArrayList<>();
        for (Map.Entry<Entry<?>, Observations> each : seen.entrySet()) {
            if (each.getValue().areStale(each.getKey(), layer, saved)) {
                stale.add(each.getKey());
            }
        }
        reload(stale, cause);
    }

    /** Takes the guard. */
    void reload(List<Entry<?>> changed, Cause cause) {
        engine.guard.enter();
        try {
            List<Entry<?>> round = changed;
            while (!round.isEmpty() && !engine.closed) {
                Set<Entry<?>> affected = engine.lifetimes.withDependents(round);
                Swap swap = begin(affected);
                if (cause == Cause.SAVE) {
                    return;
                }
                swap = awaitPrepared(swap);
                boolean showNow = swap.isPrepared() && (cause == Cause.CALL || engine.guard.onMainThread());
                round = showNow ? show(swap) : List.of();
                engine.waiter.awaitSettled(affected);
            }
        } finally {
            engine.guard.exit();
        }
    }

    /** Gives the assets that failed for want of a part another try, now that it has loaded. */
    void retryDependentsOf(Entry<?> healed) {
        List<Entry<?>> parents = engine.lifetimes.dependentsOf(healed);
        parents.removeIf(parent -> parent.pending != null);
        beginInBackground(parents);
    }

    /** Shows each swap whose loads have all finished. */
    void showPrepared() {
        for (Swap swap : swaps.isEmpty() ? List.<Swap>of() : new ArrayList<>(swaps)) {
            if (swap.isPrepared()) {
                beginInBackground(show(swap));
            }
        }
    }

    private void beginInBackground(List<Entry<?>> changed) {
        if (!changed.isEmpty()) {
            begin(engine.lifetimes.withDependents(changed));
        }
    }

    private Swap begin(Collection<Entry<?>> affected) {
        Swap swap = new Swap();
        for (Entry<?> entry : affected) {
            Swap overlapping = entry.pending == null ? null : entry.pending.swap;
            if (overlapping != null && !overlapping.equals(swap)) {
                swap.absorb(overlapping);
                swaps.remove(overlapping);
            }
        }
        for (Entry<?> entry : affected) {
            Load first = entry.firstLoad();
            if (first != null) {
                engine.pipeline.restart(first);
            } else if (entry.current != null) {
                Load load = engine.pipeline.start(entry, engine.pipeline.rankFor(Priority.HIGH.urgency, null), swap);
                load.background = true;
                load.reload = Recording.ofReload();
            } else if (entry.failed != null) {
                engine.pipeline.ensureStarted(entry, Priority.HIGH.urgency, null);
            }
        }
        if (!swap.loads.isEmpty()) {
            swaps.add(swap);
        }
        return swap;
    }

    private Swap awaitPrepared(Swap begun) {
        Phase goal = engine.waiter.goal();
        while (true) {
            List<Load> unfinished = new ArrayList<>(begun.latest().loads.values());
            unfinished.removeIf(load -> load.hasReached(goal));
            if (unfinished.isEmpty()) {
                return begun.latest();
            }
            engine.waiter.await(unfinished, goal);
        }
    }

    /** Returns the assets that were meanwhile built from the values now replaced, and so need a round of their own. */
    private List<Entry<?>> show(Swap swap) {
        if (!swaps.remove(swap)) {
            return List.of();
        }
        Set<Entry<?>> neighbours = new LinkedHashSet<>();
        for (Load load : swap.loads.values()) {
            if (load.reload != null && !load.retired) {
                load.reload.end(load.entry.key.type(), load.entry.key.path(), load.weight, load.error);
            }
            if (load.phase == Phase.DONE && !load.retired) {
                engine.pipeline.publish(load);
                neighbours.add(load.entry);
                neighbours.addAll(engine.lifetimes.dependentsOf(load.entry));
            }
        }
        List<Entry<?>> outdated = new ArrayList<>();
        for (Entry<?> entry : neighbours) {
            Load latest = entry.latest();
            if (latest != null && (latest.hasStaleInput() || failedBefore(latest, swap))) {
                outdated.add(entry);
            }
        }
        return outdated;
    }

    private static boolean failedBefore(Load load, Swap swap) {
        return load.error != null && !swap.equals(load.swap);
    }
}

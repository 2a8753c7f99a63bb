package rgame.core;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.core.Load.Phase;
import rgame.core.ownership.Ownership.Claim;
import rgame.core.scheduling.Rank;

/** Serves blocking calls. The caller does the work that it waits for, and sleeps only while others are doing it. */
final class Waiter {
    private final Engine engine;

    Waiter(Engine engine) {
        this.engine = engine;
    }

    /** The slow path of {@link Handle#get()}, which takes the guard itself. */
    <T> T valueOf(Entry<T> entry) {
        engine.guard.enter();
        try {
            while (true) {
                engine.checkOpen();
                AssetException failure = entry.failure();
                if (failure != null) {
                    throw failure;
                }
                if (entry.isPlaceholder && !entry.owned) {
                    engine.lifetimes.own(engine.catalog, entry);
                }
                engine.pipeline.ensureStartedHere(entry, null);
                Load load = Objects.requireNonNull(entry.current != null ? entry.current : entry.pending);
                if (load.hasReached(goal())) {
                    return entry.key.type().cast(Objects.requireNonNull(load.value));
                }
                await(List.of(load), goal());
                if (load.error != null) {
                    throw load.error;
                }
            }
        } finally {
            engine.guard.exit();
        }
    }

    /** Gives an asset an owner and waits for it. A failure takes that owner away again. */
    Claim<Entry<?>> ownLoaded(Object owner, Entry<?> entry) {
        engine.checkOpen();
        Claim<Entry<?>> claim = engine.lifetimes.own(owner, entry);
        try {
            engine.pipeline.ensureStartedHere(entry, null);
            awaitSettled(List.of(entry));
            engine.checkOpen();
            AssetException failure = entry.failure();
            if (failure != null) {
                throw failure;
            }
            return claim;
        } catch (RuntimeException e) {
            engine.lifetimes.withdraw(claim);
            throw e;
        }
    }

    /** Returns how far the calling thread can wait for a load to come. Nothing ever waits for the main thread. */
    Phase goal() {
        Load outer = engine.runner.running();
        boolean inLoader = outer != null && outer.value == null;
        return engine.guard.onMainThread() && !inLoader ? Phase.DONE : Phase.LOADED;
    }

    /** Waits until each asset has a value, has failed, or is no longer being loaded. */
    void awaitSettled(Collection<? extends Entry<?>> entries) {
        Phase goal = goal();
        List<Load> unfinished = new ArrayList<>();
        do {
            await(unfinished, goal);
            unfinished.clear();
            for (Entry<?> entry : entries) {
                Load load = entry.firstLoad();
                if (load != null && !load.hasReached(goal)) {
                    unfinished.add(load);
                }
            }
        } while (!unfinished.isEmpty());
    }

    /** Waits until each load has reached the goal or has ended. */
    void await(List<Load> loads, Phase goal) {
        Load outer = engine.runner.running();
        if (outer == null) {
            for (Load load : loads) {
                engine.pipeline.hurry(load, Rank.BLOCKING);
            }
            workThrough(loads, goal, null);
            return;
        }
        outer.blockedOn = loads;
        try {
            workThrough(loads, goal, outer);
        } finally {
            outer.blockedOn = List.of();
        }
    }

    private void workThrough(List<Load> loads, Phase goal, @Nullable Load outer) {
        int ahead = 0;
        for (int first = 0; first < loads.size(); first++) {
            Load awaited = loads.get(first);
            while (!awaited.hasReached(goal)) {
                Load work = findWork(awaited, goal);
                ahead = Math.max(ahead, first + 1);
                while (work == null && ahead < loads.size()) {
                    work = findWork(loads.get(ahead), goal);
                    ahead += work == null ? 1 : 0;
                }
                if (work != null) {
                    do {
                        engine.runner.perform(work);
                    } while (isWork(work, goal) && !awaited.hasReached(goal));
                } else {
                    refuseDeadlock(awaited, outer);
                    engine.guard.awaitChange();
                }
            }
        }
    }

    /** Returns the load itself, or one that it waits for, on which this thread can work now. */
    private static @Nullable Load findWork(Load root, Phase goal) {
        if (root.hasReached(goal)) {
            return null;
        }
        if (isWork(root, goal)) {
            return root;
        }
        return root.parts.isEmpty() || goal == Phase.DECODED ? null : findAmongParts(root, goal);
    }

    /** Each load's search goes once round its parts, from where the last one stopped, so that none starts over. */
    private static @Nullable Load findAmongParts(Load root, Phase goal) {
        Map<Load, Integer> startedAt = new HashMap<>();
        Deque<Load> path = new ArrayDeque<>();
        path.push(root);
        startedAt.put(root, root.beginSearch(goal));
        while (!path.isEmpty()) {
            Load load = path.element();
            Load part = load.searchedPart();
            if (part != null && !part.hasReached(goal) && !startedAt.containsKey(part)) {
                if (isWork(part, goal)) {
                    return part;
                }
                startedAt.put(part, part.beginSearch(goal));
                path.push(part);
            } else if (Objects.equals(load.advanceSearch(goal), startedAt.get(load))) {
                path.pop();
            }
        }
        return null;
    }

    private static boolean isWork(Load load, Phase goal) {
        return load.phase == Phase.QUEUED || (load.phase == Phase.UPLOADING && goal == Phase.DONE && !load.busy);
    }

    /** Ownership finds cycles of parts. This finds those of loaders that block on the manager or on a link. */
    private static void refuseDeadlock(Load awaited, @Nullable Load outer) {
        Set<Load> seen = new HashSet<>();
        Deque<Load> unvisited = new ArrayDeque<>();
        if (outer != null) {
            unvisited.add(awaited);
        }
        while (!unvisited.isEmpty()) {
            Load load = unvisited.remove();
            if (load.equals(outer)) {
                throw Failures.cycle(load.equals(awaited) ? List.of(load.entry) : List.of(awaited.entry, load.entry));
            }
            if ((load.busy || !load.hasReached(Phase.DONE)) && seen.add(load)) {
                unvisited.addAll(load.blockedOn);
                for (Part part : load.parts) {
                    Load needed = part.awaited();
                    if (needed != null) {
                        unvisited.add(needed);
                    }
                }
            }
        }
    }
}

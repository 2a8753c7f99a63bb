package rgame.core.internal.graph;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.core.internal.graph.Load.Phase;

/** One thread's wait for some loads to reach a goal, and its search for the work that they need. */
public final class Wait {
    private final List<Load> loads;
    private final Phase goal;

    /** No load before this one is still open. */
    private int first;

    /** No load between the first and this one had work to give when it was last asked. */
    private int ahead;

    private @Nullable Load lastFound;

    public Wait(List<Load> loads, Phase goal) {
        this.loads = loads;
        this.goal = goal;
    }

    public boolean isOver() {
        while (first < loads.size() && loads.get(first).hasReached(goal)) {
            first++;
        }
        return first == loads.size();
    }

    /** Returns a load whose loader or next step the thread can run now, or null if others are doing all that. */
    public @Nullable Load findWork() {
        Load work = lastFound != null && isWork(lastFound) ? lastFound : findFor(loads.get(first));
        ahead = Math.max(ahead, first + 1);
        while (work == null && ahead < loads.size()) {
            work = findFor(loads.get(ahead));
            ahead += work == null ? 1 : 0;
        }
        lastFound = work;
        return work;
    }

    /**
     * Ownership finds cycles of parts. This finds those of loaders that block on the manager or on a link.
     *
     * @param waiter the load whose loader or step is waiting
     * @throws AssetException if the wait could never end
     */
    public void refuseDeadlock(Load waiter) {
        Load awaited = loads.get(first);
        Set<Load> needed = new HashSet<>();
        Deque<Load> unvisited = new ArrayDeque<>(List.of(awaited));
        while (!unvisited.isEmpty()) {
            Load load = unvisited.remove();
            if ((load.isBusy() || !load.hasReached(Phase.DONE)) && needed.add(load)) {
                unvisited.addAll(load.blockedOn());
                load.parts().stream()
                        .map(Part::awaited)
                        .filter(Objects::nonNull)
                        .forEach(unvisited::add);
            }
        }
        for (Load held = waiter; held != null; held = held.enclosing()) {
            if (needed.contains(held)) {
                throw ChainErrors.cycle(
                        held.equals(awaited) ? List.of(held.entry()) : List.of(awaited.entry(), held.entry()));
            }
        }
    }

    List<Load> loads() {
        return loads;
    }

    private @Nullable Load findFor(Load root) {
        if (root.hasReached(goal)) {
            return null;
        }
        if (isWork(root)) {
            return root;
        }
        return root.parts().isEmpty() || goal == Phase.DECODED ? null : findAmongParts(root);
    }

    /** Each load's search goes once round its parts, from where the last one stopped, so that none starts over. */
    private @Nullable Load findAmongParts(Load root) {
        Map<Load, Integer> startedAt = new HashMap<>();
        Deque<Load> path = new ArrayDeque<>();
        path.push(root);
        startedAt.put(root, root.beginSearch(goal));
        while (!path.isEmpty()) {
            Load load = path.element();
            Load part = load.searchedPart();
            if (part != null && !part.hasReached(goal) && !startedAt.containsKey(part)) {
                if (isWork(part)) {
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

    private boolean isWork(Load load) {
        return load.phase() == Phase.QUEUED
                || (load.phase() == Phase.UPLOADING && goal == Phase.DONE && !load.isBusy());
    }
}

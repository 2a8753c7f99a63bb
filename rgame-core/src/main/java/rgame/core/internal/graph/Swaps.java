package rgame.core.internal.graph;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.core.Priority;
import rgame.core.internal.graph.Load.Phase;

/** Loads assets again beside their current values, with all that was built from them, and shows the new ones together. */
final class Swaps {
    private final Attempts attempts;
    private final Lifetimes lifetimes;
    private final Pipeline pipeline;
    private final Agenda agenda;
    private final Map<Batch, Set<Entry<?>>> members = new LinkedHashMap<>();

    Swaps(Attempts attempts, Lifetimes lifetimes, Pipeline pipeline, Agenda agenda) {
        this.attempts = attempts;
        this.lifetimes = lifetimes;
        this.pipeline = pipeline;
        this.agenda = agenda;
    }

    boolean isIdle() {
        return members.isEmpty();
    }

    /** An asset with no value yet has nothing to swap, and simply starts over. */
    Batch begin(Collection<Entry<?>> affected, @Nullable Load caller) {
        Batch batch = new Batch();
        Set<Entry<?>> entries = new LinkedHashSet<>();
        for (Entry<?> entry : affected) {
            Load pending = entry.pending();
            Batch overlapping = pending == null ? null : pending.batch();
            if (overlapping != null && !overlapping.equals(batch)) {
                entries.addAll(Objects.requireNonNull(members.remove(overlapping)));
                overlapping.mergeInto(batch);
            }
        }
        for (Entry<?> entry : affected) {
            Load first = entry.firstLoad();
            if (entry.current() != null) {
                attempts.reload(entry, batch);
                entries.add(entry);
            } else if (first != null && !first.equals(caller)) {
                attempts.restart(first);
            } else if (first == null && entry.failed() != null) {
                attempts.request(entry, Urgency.of(Priority.HIGH), attempts.nextOrder());
            }
        }
        if (!entries.isEmpty()) {
            members.put(batch, entries);
        }
        return batch;
    }

    /** Gives the assets that failed for want of a part another try, now that it has loaded. */
    void retryDependentsOf(Entry<?> healed) {
        List<Entry<?>> parents = lifetimes.dependentsOf(healed);
        parents.removeIf(parent -> parent.pending() != null);
        begin(lifetimes.withDependents(parents), null);
    }

    List<Load> unfinished(Batch batch, Phase goal) {
        List<Load> unfinished = loadsOf(batch.whole());
        unfinished.removeIf(load -> load.hasReached(goal));
        return unfinished;
    }

    /** Shows each batch whose loads have all finished. */
    void showPrepared() {
        for (Batch batch : List.copyOf(members.keySet())) {
            List<Entry<?>> outdated = show(batch);
            if (!outdated.isEmpty()) {
                begin(lifetimes.withDependents(outdated), null);
            }
        }
    }

    /**
     * Shows a batch if its loads have all finished. Returns the assets that were meanwhile built from the values now
     * replaced, and so need a round of their own.
     */
    List<Entry<?>> show(Batch begun) {
        Batch batch = begun.whole();
        if (!unfinished(batch, Phase.DONE).isEmpty()) {
            return List.of();
        }
        List<Load> loads = loadsOf(batch);
        members.remove(batch);
        Set<Entry<?>> neighbours = new LinkedHashSet<>();
        for (Load load : loads) {
            agenda.report(Event.Kind.SWAPPED, load);
            // Showing one may release another, which its new value no longer has as a part.
            if (load.phase() == Phase.DONE && !load.isRetired()) {
                pipeline.publish(load);
                neighbours.add(load.entry());
                neighbours.addAll(lifetimes.dependentsOf(load.entry()));
            }
        }
        pipeline.advanceWoken();
        neighbours.removeIf(entry -> !isOutdated(entry.latest(), batch));
        return List.copyOf(neighbours);
    }

    private static boolean isOutdated(@Nullable Load load, Batch shown) {
        return load != null
                && (load.parts().stream().anyMatch(Part::isStale)
                        || (load.error() != null && !shown.equals(load.batch())));
    }

    private List<Load> loadsOf(Batch batch) {
        List<Load> loads = new ArrayList<>();
        for (Entry<?> entry : members.getOrDefault(batch, Set.of())) {
            Load latest = entry.latest();
            if (latest != null && batch.equals(latest.batch())) {
                loads.add(latest);
            }
        }
        return loads;
    }
}

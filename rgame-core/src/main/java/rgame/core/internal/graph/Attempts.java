package rgame.core.internal.graph;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.core.Priority;
import rgame.core.internal.graph.Load.Phase;

/** Begins loads, hurries them and ends them. */
final class Attempts {
    /** Room after each request's place in the order, for the members of a manifest that is looked up later. */
    private static final long PLACES_A_REQUEST = 1 << 24;

    private final Agenda agenda;
    private final MemoryBudget budget;
    private final Roster roster;
    private long serial;

    Attempts(Agenda agenda, MemoryBudget budget, Roster roster) {
        this.agenda = agenda;
        this.budget = budget;
        this.roster = roster;
    }

    long nextOrder() {
        return ++serial * PLACES_A_REQUEST;
    }

    /** Starts an asset that has no value, even one that failed, or hurries the load that it has. */
    void request(Entry<?> entry, int urgency, long order) {
        Load load = ensureStarted(entry, urgency, order, 0);
        if (load != null && urgency != Urgency.BLOCKING) {
            load.leaveUnattended();
        }
    }

    /** As {@link #request}, for a part, which shares its parent's place in the queue. Returns its load, unless it is ready. */
    @Nullable
    Load requestPart(Entry<?> part, Load parent) {
        return ensureStarted(part, parent.urgency(), parent.rank().order(), parent.depth() + 1);
    }

    private @Nullable Load ensureStarted(Entry<?> entry, int urgency, long order, int depth) {
        Load load = entry.firstLoad();
        if (load != null) {
            hurry(load, urgency);
        } else if (entry.current() == null) {
            load = begin(entry, urgency, order, null, depth);
            agenda.offer(load);
        }
        return load;
    }

    /** Returns the load that has the asset's value or will have it. If that is new, the calling thread is to run it. */
    Load startHere(Entry<?> entry, @Nullable Load parent) {
        Load source = entry.source();
        if (source != null) {
            return source;
        }
        return parent == null
                ? begin(entry, Urgency.BLOCKING, nextOrder(), null, 0)
                : begin(entry, parent.urgency(), parent.rank().order(), null, 0);
    }

    /** Starts a second load beside the asset's current one. */
    void reload(Entry<?> entry, Batch batch) {
        Load load = begin(entry, Urgency.of(Priority.HIGH), nextOrder(), batch, 0);
        load.leaveUnattended();
        agenda.offer(load);
    }

    void restart(Load load) {
        Load again = begin(load.entry(), load.urgency(), load.rank().order(), load.batch(), load.depth());
        if (load.isUnattended()) {
            again.leaveUnattended();
        }
        agenda.offer(again);
    }

    private Load begin(Entry<?> entry, int urgency, long order, @Nullable Batch batch, int depth) {
        Load old = entry.pending();
        if (old != null) {
            retire(old);
            agenda.wakeParentsOf(entry);
        }
        Load load = new Load(entry, new Rank(urgency, order, ++serial), batch, depth);
        entry.begin(load);
        roster.add(entry);
        agenda.admit(load);
        return load;
    }

    /** Raises the urgency of a load and of the parts that it waits for. */
    void hurry(Load first, int urgency) {
        if (first.urgency() >= urgency) {
            return;
        }
        Deque<Load> behind = new ArrayDeque<>(List.of(first));
        while (!behind.isEmpty()) {
            Load load = behind.remove();
            if (load.urgency() < urgency && !load.hasReached(Phase.DONE)) {
                agenda.raise(load, urgency);
                for (Part part : load.parts()) {
                    Load awaited = part.awaited() != null ? part.awaited() : part.candidate();
                    if (awaited != null) {
                        behind.add(awaited);
                    }
                }
            }
        }
    }

    /** Cancels a load, or lets go of its value. */
    void retire(Load load) {
        load.retire();
        end(load);
    }

    void end(Load load) {
        agenda.move(load, load.phase() == Phase.DONE ? Phase.DONE : Phase.ENDED);
        budget.remove(load);
        unpin(load);
    }

    /** After its last pin a load is disposed, and only then the values that it was built from. */
    void unpin(Load load) {
        if (load.unpin()) {
            agenda.report(Event.Kind.ABANDONED, load);
            for (Part part : load.parts()) {
                Load input = part.input();
                if (input != null) {
                    unpin(input);
                }
            }
        }
    }
}

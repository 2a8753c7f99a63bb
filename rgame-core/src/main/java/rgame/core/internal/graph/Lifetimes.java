package rgame.core.internal.graph;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.core.internal.graph.Load.Phase;
import rgame.core.internal.graph.Ownership.Claim;

/** Applies the one rule: an asset stays while it has an owner, and goes at once when it loses the last. */
final class Lifetimes {
    private final Ownership<Entry<?>> ownership;
    private final Attempts attempts;
    private final Agenda agenda;
    private final MemoryBudget budget;
    private final Roster roster;

    Lifetimes(Ownership<Entry<?>> ownership, Attempts attempts, Agenda agenda, MemoryBudget budget, Roster roster) {
        this.ownership = ownership;
        this.attempts = attempts;
        this.agenda = agenda;
        this.budget = budget;
        this.roster = roster;
    }

    Claim<Entry<?>> own(Object owner, Entry<?> entry) {
        Load current = entry.current();
        if (current != null) {
            agenda.report(Event.Kind.REUSED, current);
        }
        return hold(owner, entry);
    }

    /** As {@link #own}, for an owner that makes no use of the asset. */
    Claim<Entry<?>> hold(Object owner, Entry<?> entry) {
        if (!entry.isOwned()) {
            entry.own();
            budget.uncache(entry);
            roster.add(entry);
        }
        return ownership.add(owner, entry);
    }

    /** A placeholder is made once, and stays until the manager closes. */
    void keepIfPlaceholder(Entry<?> entry) {
        if (entry.isPlaceholder() && !entry.isOwned()) {
            hold(this, entry);
        }
    }

    void withdraw(Claim<Entry<?>> claim) {
        releaseAll(ownership.withdraw(claim));
    }

    void release(Object owner) {
        releaseAll(ownership.release(owner));
    }

    /** Drops all that is only cached, but for the asset whose own loader asks for that. */
    void releaseCached(@Nullable Load caller) {
        for (Entry<?> entry : roster.all()) {
            if (!entry.isOwned() && roster.contains(entry) && (caller == null || !caller.equals(entry.firstLoad()))) {
                List<Entry<?>> parts = ownership.release(entry);
                releaseAll(List.of(entry));
                releaseAll(parts);
            }
        }
    }

    void releaseEverything() {
        for (Entry<?> entry : roster.all()) {
            for (Object owner : ownership.ownersOf(entry)) {
                if (!(owner instanceof Entry)) {
                    release(owner);
                }
            }
        }
        releaseCached(null);
    }

    /** Returns the cycle, from the part to the parent, that the parent would close by owning the part; or none. */
    List<Entry<?>> cycleThrough(Entry<?> parent, Entry<?> part) {
        List<Entry<?>> cycle = ownership.chain(part, parent);
        while (!cycle.isEmpty() && dropLeftoverIn(cycle)) {
            cycle = ownership.chain(part, parent);
        }
        return cycle;
    }

    /** An asset with no value still owns the parts of its last attempt, though its file may no longer name them. */
    private boolean dropLeftoverIn(List<Entry<?>> chain) {
        for (int i = 0; i + 1 < chain.size(); i++) {
            Entry<?> owner = chain.get(i);
            if (!partsOf(owner.current(), owner.pending()).contains(chain.get(i + 1))) {
                unloadAll(ownership.release(owner, chain.get(i + 1)));
                return true;
            }
        }
        return false;
    }

    /** Lets go of the parts that only earlier loads of an asset asked for. */
    void releaseOldParts(Entry<?> entry) {
        Set<Entry<?>> held = ownership.heldBy(entry);
        if (!held.isEmpty()) {
            Set<Entry<?>> wanted = partsOf(entry.current(), entry.latest());
            for (Entry<?> part : new ArrayList<>(held)) {
                if (!wanted.contains(part)) {
                    releaseAll(ownership.release(entry, part));
                }
            }
        }
    }

    /** An asset that has failed keeps its parts only while someone waits for it to heal. */
    void tidyAfterFailure(Entry<?> entry) {
        if (entry.isOwned() || entry.current() != null) {
            releaseOldParts(entry);
        } else {
            release(entry);
            roster.keepWeakly(entry);
        }
    }

    private static Set<Entry<?>> partsOf(@Nullable Load one, @Nullable Load other) {
        Set<Entry<?>> parts = new HashSet<>();
        for (Load load : new Load[] {one, other}) {
            for (Part part : load == null ? List.<Part>of() : load.parts()) {
                parts.add(part.entry());
            }
        }
        return parts;
    }

    /**
     * Drops the data of these assets and of all that was built from it. Their owners stay, and loads start over.
     *
     * @param caller the load whose loader asks for this, which would never end if it started over
     */
    void evict(List<Entry<?>> entries, @Nullable Load caller) {
        List<Load> interrupted = new ArrayList<>();
        for (Entry<?> entry : withDependents(entries)) {
            Load first = entry.firstLoad();
            if (first != null) {
                interrupted.add(first);
            } else if (!entry.isOwned()) {
                List<Entry<?>> parts = ownership.release(entry);
                unload(entry);
                unloadAll(parts);
            } else if (entry.current() != null) {
                dropData(entry);
            }
        }
        for (Load load : interrupted) {
            if (!load.isRetired() && load.hasReached(Phase.DECODING) && !load.equals(caller)) {
                attempts.restart(load);
            }
        }
    }

    /** Returns the assets and everything that depends on them, however indirectly. */
    Set<Entry<?>> withDependents(List<Entry<?>> entries) {
        Set<Entry<?>> found = new LinkedHashSet<>(entries);
        List<Entry<?>> unvisited = new ArrayList<>(found);
        while (!unvisited.isEmpty()) {
            for (Entry<?> parent : dependentsOf(unvisited.remove(unvisited.size() - 1))) {
                if (found.add(parent)) {
                    unvisited.add(parent);
                }
            }
        }
        return found;
    }

    List<Entry<?>> dependentsOf(Entry<?> part) {
        List<Entry<?>> parents = new ArrayList<>();
        for (Object owner : ownership.ownersOf(part)) {
            if (owner instanceof Entry<?> parent && parent.dependsOn(part)) {
                parents.add(parent);
            }
        }
        return parents;
    }

    /** Unlike an eviction, a release also ends the values that a game has kept. */
    private void releaseAll(List<Entry<?>> orphans) {
        for (Entry<?> orphan : orphans) {
            orphan.countRelease();
            unload(orphan);
        }
    }

    private void unloadAll(List<Entry<?>> orphans) {
        for (Entry<?> orphan : orphans) {
            unload(orphan);
        }
    }

    private void unload(Entry<?> entry) {
        dropData(entry);
        entry.disown();
        roster.remove(entry);
        entry.tellListeners();
    }

    private void dropData(Entry<?> entry) {
        Load pending = entry.pending();
        Load current = entry.current();
        entry.empty();
        budget.uncache(entry);
        if (pending != null) {
            attempts.retire(pending);
        }
        if (current != null) {
            attempts.retire(current);
        }
    }
}

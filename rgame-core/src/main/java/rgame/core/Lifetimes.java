package rgame.core;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.core.ownership.Ownership.Claim;

/** Applies the one rule: an asset stays while it has an owner, and goes at once when it loses the last. */
final class Lifetimes {
    private final Engine engine;

    /** The entries that have an owner, a value, a load or an error. */
    private final Set<Entry<?>> live = new LinkedHashSet<>();

    Lifetimes(Engine engine) {
        this.engine = engine;
    }

    List<Entry<?>> live() {
        return new ArrayList<>(live);
    }

    void noteLive(Entry<?> entry) {
        live.add(entry);
    }

    Claim<Entry<?>> own(Object owner, Entry<?> entry) {
        if (!entry.owned) {
            entry.owned = true;
            engine.budget.noteOwned(entry);
            live.add(entry);
        }
        BootedCart cart = entry.current == null ? null : engine.mounter.cart();
        if (cart != null) {
            cart.noteLoaded(entry);
        }
        return engine.ownership.add(owner, entry);
    }

    Claim<Entry<?>> ownAndStart(Object owner, Entry<?> entry, int urgency) {
        engine.checkOpen();
        Claim<Entry<?>> claim = own(owner, entry);
        engine.pipeline.ensureStarted(entry, urgency, null);
        return claim;
    }

    void withdraw(Claim<Entry<?>> claim) {
        unloadAll(engine.ownership.withdraw(claim), true);
    }

    void release(Object owner) {
        unloadAll(engine.ownership.release(owner), true);
    }

    /** Releases every group and all that is only cached. Leases stay, unless the manager is closing. Takes the guard. */
    void clear() {
        engine.guard.enter();
        try {
            releaseAll();
            engine.mainQueue.disposeIfMain();
        } finally {
            engine.guard.exit();
        }
    }

    private void releaseAll() {
        for (AssetGroup group : engine.groups.all()) {
            group.releaseMembers();
        }
        for (Entry<?> entry : live()) {
            if (!entry.owned && live.contains(entry) && (engine.closed || !engine.runner.isInside(entry))) {
                unloadWithParts(entry, true);
            }
            for (Object owner : engine.closed ? engine.ownership.ownersOf(entry) : List.of()) {
                if (!(owner instanceof Entry)) {
                    release(owner);
                }
            }
        }
    }

    /**
     * Makes a part its parent's, unless that would close a cycle.
     *
     * @return the cycle from the part to the parent, or none
     */
    List<Entry<?>> adopt(Load parent, Entry<?> part) {
        List<Entry<?>> cycle = engine.ownership.chain(part, parent.entry);
        while (!cycle.isEmpty() && releaseLeftoverIn(cycle)) {
            cycle = engine.ownership.chain(part, parent.entry);
        }
        if (cycle.isEmpty() && !parent.retired) {
            own(parent.entry, part);
        }
        return cycle;
    }

    /** An asset with no value still owns the parts of its last attempt, though its file may no longer name them. */
    private boolean releaseLeftoverIn(List<Entry<?>> chain) {
        for (int i = 0; i + 1 < chain.size(); i++) {
            Entry<?> owner = chain.get(i);
            if (!partsOf(owner.current, owner.pending).contains(chain.get(i + 1))) {
                unloadAll(engine.ownership.release(owner, chain.get(i + 1)), false);
                return true;
            }
        }
        return false;
    }

    /** Lets go of the parts that only earlier loads of an asset asked for. */
    void releaseOldParts(Entry<?> entry) {
        Set<Entry<?>> held = engine.ownership.heldBy(entry);
        if (!held.isEmpty()) {
            Set<Entry<?>> wanted = partsOf(entry.current, entry.latest());
            for (Entry<?> part : new ArrayList<>(held)) {
                if (!wanted.contains(part)) {
                    unloadAll(engine.ownership.release(entry, part), true);
                }
            }
        }
    }

    private static Set<Entry<?>> partsOf(@Nullable Load one, @Nullable Load other) {
        Set<Entry<?>> parts = new HashSet<>();
        for (Load load : new Load[] {one, other}) {
            for (Part part : load == null ? List.<Part>of() : load.parts) {
                parts.add(part.entry);
            }
        }
        return parts;
    }

    /** Evicts one asset, or else all of a type. Takes the guard. */
    void evictMatching(@Nullable Entry<?> only, Class<?> type) {
        engine.guard.enter();
        try {
            List<Entry<?>> entries = only == null ? live() : new ArrayList<>(List.of(only));
            entries.removeIf(entry -> entry.key.type() != type);
            // What waits to be disposed must go before the next upload reuses its name in a new context.
            engine.mainQueue.disposeIfMain();
            evict(entries);
        } finally {
            engine.guard.exit();
        }
    }

    /** Drops the data of these assets and of all that was built from it. Their owners stay, and loads start over. */
    void evict(List<Entry<?>> entries) {
        List<Load> interrupted = new ArrayList<>();
        for (Entry<?> entry : withDependents(entries)) {
            Load first = entry.firstLoad();
            if (first != null) {
                interrupted.add(first);
            } else if (!entry.owned) {
                unloadWithParts(entry, false);
            } else if (entry.current != null) {
                dropData(entry);
            }
        }
        for (Load load : interrupted) {
            if (!load.retired && load.hasReached(Load.Phase.DECODING)) {
                engine.pipeline.restart(load);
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
        for (Object owner : engine.ownership.ownersOf(part)) {
            if (owner instanceof Entry<?> parent && parent.dependsOn(part)) {
                parents.add(parent);
            }
        }
        return parents;
    }

    private void unloadWithParts(Entry<?> entry, boolean released) {
        List<Entry<?>> parts = engine.ownership.release(entry);
        unload(entry, released);
        unloadAll(parts, released);
    }

    private void unloadAll(List<Entry<?>> orphans, boolean released) {
        for (Entry<?> orphan : orphans) {
            unload(orphan, released);
        }
    }

    private void unload(Entry<?> entry, boolean released) {
        if (released) {
            entry.noteRelease();
        }
        dropData(entry);
        entry.owned = false;
        entry.waiting = List.of();
        live.remove(entry);
        entry.tellListeners();
    }

    private void dropData(Entry<?> entry) {
        Load pending = entry.pending;
        Load current = entry.current;
        entry.hide();
        entry.failed = null;
        entry.error = null;
        if (pending != null) {
            engine.pipeline.retire(pending);
        }
        if (current != null) {
            engine.pipeline.retire(current);
        }
    }
}

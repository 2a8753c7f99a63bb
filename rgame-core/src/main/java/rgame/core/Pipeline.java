package rgame.core;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.core.Load.Phase;
import rgame.core.Part.Need;
import rgame.core.scheduling.Rank;

/** Moves each {@link Load} through its phases, as its loader, its parts and its steps finish. */
final class Pipeline {
    private final Engine engine;

    /** Loads that may be able to move on. A queue, since recursion would follow chains of parts of any length. */
    private final Deque<Load> woken = new ArrayDeque<>();

    private boolean advancing;
    private long serial;
    private int underWay;

    Pipeline(Engine engine) {
        this.engine = engine;
    }

    boolean isIdle() {
        return underWay == 0;
    }

    /**
     * Starts an asset that has no value, even one that failed, or hurries the load that it has.
     *
     * @param parent the load that asks for it as a part, whose place in the queue it shares
     */
    void ensureStarted(Entry<?> entry, int urgency, @Nullable Load parent) {
        if (entry.current != null) {
            return;
        }
        Load load = entry.pending;
        if (load == null) {
            load = start(entry, rankFor(urgency, parent), null);
            load.depth = parent == null ? 0 : parent.depth + 1;
        } else {
            hurry(load, urgency);
        }
        load.background |= parent == null && urgency != Rank.BLOCKING;
    }

    /** Starts a load that the calling thread is about to run itself, so that no worker wakes for it. */
    void ensureStartedHere(Entry<?> entry, @Nullable Load parent) {
        if (entry.current == null && entry.pending == null) {
            create(entry, rankFor(parent == null ? Rank.BLOCKING : parent.rank.urgency(), parent), null);
        }
    }

    /** Starts an asset afresh, in place of any load that it has. */
    Load start(Entry<?> entry, Rank rank, @Nullable Swap swap) {
        Load load = create(entry, rank, swap);
        engine.runner.schedule(load);
        return load;
    }

    void restart(Load load) {
        if (engine.runner.isInside(load.entry)) {
            return;
        }
        Load again = start(load.entry, rankFor(load.rank.urgency(), load), load.swap);
        again.background = load.background;
        again.depth = load.depth;
        again.reload = load.reload;
    }

    Rank rankFor(int urgency, @Nullable Load related) {
        serial++;
        return new Rank(urgency, related == null ? serial : related.rank.order(), serial);
    }

    private Load create(Entry<?> entry, Rank rank, @Nullable Swap swap) {
        Load old = entry.pending;
        if (old != null) {
            retire(old);
        }
        Load load = new Load(entry, rank, swap);
        entry.pending = load;
        underWay++;
        if (swap != null) {
            swap.loads.put(entry, load);
        } else {
            entry.status = Status.LOADING;
            entry.error = null;
            if (!entry.owned) {
                engine.lifetimes.noteLive(entry);
            }
        }
        if (old != null) {
            wakeParents(entry);
        }
        return load;
    }

    /** Raises the urgency of a load and of the parts that it waits for. */
    void hurry(Load load, int urgency) {
        if (load.rank.urgency() < urgency) {
            raiseWithParts(load, urgency);
        }
    }

    private void raiseWithParts(Load first, int urgency) {
        Deque<Load> behind = new ArrayDeque<>(List.of(first));
        while (!behind.isEmpty()) {
            Load load = behind.remove();
            if (load.rank.urgency() < urgency && !load.hasReached(Phase.DONE)) {
                engine.mainQueue.rerank(load, load.rank.at(urgency));
                if (load.phase == Phase.QUEUED) {
                    engine.runner.schedule(load);
                }
                for (Part part : load.parts) {
                    Load awaited = part.awaited();
                    if (awaited != null) {
                        behind.add(awaited);
                    }
                }
            }
        }
    }

    void decoded(Load load) {
        load.phase = Phase.DECODED;
        engine.guard.signalChange();
        woken.add(load);
        advanceWoken();
    }

    void stepDone(Load load) {
        if (++load.stepsDone == load.stepCount) {
            engine.mainQueue.removeUpload(load);
            load.steps = List.of();
            finish(load);
        }
    }

    private void wakeParents(Entry<?> entry) {
        engine.guard.signalChange();
        if (!entry.waiting.isEmpty()) {
            woken.addAll(entry.waiting);
            entry.waiting = List.of();
            advanceWoken();
        }
    }

    private void advanceWoken() {
        if (!advancing) {
            advancing = true;
            try {
                while (!woken.isEmpty()) {
                    advance(woken.remove());
                }
            } finally {
                advancing = false;
            }
        }
    }

    private void advance(Load load) {
        if (load.phase == Phase.DECODED) {
            while (load.partsLoaded < load.parts.size()) {
                if (!hasPartReached(load, load.parts.get(load.partsLoaded), Phase.LOADED)) {
                    return;
                }
                load.partsLoaded++;
            }
            load.phase = Phase.LOADED;
            if (load.swap == null) {
                engine.budget.add(load);
            }
            wakeParents(load.entry);
        }
        if (load.phase == Phase.LOADED) {
            while (load.partsReady < load.parts.size()
                    && hasPartReached(load, load.parts.get(load.partsReady), Phase.DONE)) {
                load.partsReady++;
            }
            if (load.phase != Phase.LOADED) {
                return;
            }
            boolean partsReady = load.partsReady == load.parts.size();
            if (partsReady && load.stepCount == 0) {
                finish(load);
                return;
            }
            if (partsReady) {
                load.phase = Phase.UPLOADING;
                engine.mainQueue.addUpload(load);
                engine.guard.signalChange();
            }
            if (load.swap == null) {
                load.entry.status = Status.LOADED;
            }
        }
    }

    /** Where the answer is no, the load has been failed, restarted, or set to be woken by the part. */
    private boolean hasPartReached(Load load, Part part, Phase goal) {
        if (part.need == Need.NOTHING) {
            return true;
        }
        AssetException error = part.input != null ? part.input.error : part.entry.failure();
        if (error != null) {
            if (part.need != Need.SETTLED) {
                load.dependOn(part.entry);
                fail(load, part.blame(error));
            }
            return part.need == Need.SETTLED;
        }
        if (part.input != null && part.input.retired) {
            restart(load);
            return false;
        }
        if (part.input == null) {
            ensureStarted(part.entry, load.rank.urgency(), load); // It may have been evicted since it was asked for.
        }
        Load source =
                part.input != null ? part.input : part.entry.current != null ? part.entry.current : part.entry.pending;
        if (source == null || !source.hasReached(goal)) {
            part.entry.addWaiting(load);
            return false;
        }
        load.height = Math.max(load.height, source.height + 1);
        error = Failures.ifTooDeep(load, engine.limits);
        if (error != null) {
            fail(load, error);
        }
        return error == null;
    }

    private void finish(Load load) {
        load.phase = Phase.DONE;
        underWay--;
        if (load.swap == null) {
            publish(load);
        } else {
            wakeParents(load.entry);
        }
    }

    /** Makes a finished load's value the one that handles give. */
    void publish(Load load) {
        Entry<?> entry = load.entry;
        Load old = entry.current;
        boolean healed = old == null && entry.failed != null;
        entry.show(load);
        load.swap = null;
        if (old != null) {
            retire(old);
        }
        engine.budget.add(load);
        engine.lifetimes.releaseOldParts(entry);
        entry.tellListeners();
        wakeParents(entry);
        if (healed) {
            engine.reloader.retryDependentsOf(entry);
        }
    }

    void fail(Load load, AssetException error) {
        Entry<?> entry = load.entry;
        if (load.background) {
            Failures.logOnce(engine.guard, entry, error);
        }
        load.error = error;
        entry.pending = null;
        entry.failed = load;
        entry.error = error;
        if (entry.current == null) {
            entry.status = Status.UNLOADED;
        }
        end(load);
        if (entry.owned || entry.current != null) {
            engine.lifetimes.releaseOldParts(entry);
        } else {
            engine.lifetimes.release(entry);
        }
        entry.tellListeners();
        wakeParents(entry);
    }

    /** Cancels a load, or lets go of its value. */
    void retire(Load load) {
        load.retired = true;
        end(load);
        engine.guard.signalChange();
    }

    private void end(Load load) {
        if (load.phase == Phase.UPLOADING) {
            engine.mainQueue.removeUpload(load);
        }
        if (load.phase != Phase.DONE) {
            load.phase = Phase.ENDED;
            underWay--;
        }
        engine.budget.remove(load);
        engine.mainQueue.unpin(load);
    }
}

package rgame.core.internal.graph;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetException;
import rgame.core.Limits;
import rgame.core.internal.graph.Load.Phase;
import rgame.core.internal.graph.Part.Need;

/** Moves each {@link Load} through its phases, as its loader, its parts and its steps finish. */
final class Pipeline {
    private final Attempts attempts;
    private final Lifetimes lifetimes;
    private final Agenda agenda;
    private final MemoryBudget budget;
    private final Limits limits;
    private final Deque<Entry<?>> healed = new ArrayDeque<>();

    Pipeline(Attempts attempts, Lifetimes lifetimes, Agenda agenda, MemoryBudget budget, Limits limits) {
        this.attempts = attempts;
        this.lifetimes = lifetimes;
        this.agenda = agenda;
        this.budget = budget;
        this.limits = limits;
    }

    void decoded(Load load) {
        load.decoded(Objects.requireNonNull(load.product()));
        if (load.parts().isEmpty()) {
            loaded(load);
            goOn(load);
        } else {
            agenda.move(load, Phase.DECODED);
            agenda.wake(load);
        }
    }

    void stepDone(Load load) {
        if (load.countStep()) {
            finish(load);
        }
    }

    /** Moves on every load that may be able to. */
    void advanceWoken() {
        for (Load load = agenda.takeWoken(); load != null; load = agenda.takeWoken()) {
            if (load.phase() == Phase.DECODED && havePartsReached(load, Phase.LOADED)) {
                agenda.move(load, Phase.LOADED);
                loaded(load);
            }
            if (load.phase() == Phase.LOADED && havePartsReached(load, Phase.DONE)) {
                goOn(load);
            } else if (load.phase() == Phase.LOADED) {
                load.entry().awaitMainThread();
            }
        }
    }

    private void loaded(Load load) {
        if (load.batch() == null) {
            budget.add(load);
        }
        agenda.wakeParentsOf(load.entry());
    }

    /** Its parts are ready. */
    private void goOn(Load load) {
        if (load.hasSteps()) {
            agenda.move(load, Phase.UPLOADING);
            load.entry().awaitMainThread();
        } else {
            finish(load);
        }
    }

    /** Where the answer is no, the load has been failed, restarted, or set to be woken by a part. */
    private boolean havePartsReached(Load load, Phase goal) {
        for (Part part = load.partBefore(goal); part != null; part = load.partBefore(goal)) {
            if (part.need() != Need.NOTHING && !hasReached(part, goal, load)) {
                return false;
            }
            load.passPart(goal);
        }
        return true;
    }

    private boolean hasReached(Part part, Phase goal, Load parent) {
        Load input = part.input();
        AssetException error = input != null ? input.error() : part.entry().failure();
        if (error != null) {
            if (part.need() == Need.READY) {
                parent.dependOn(part.entry());
                fail(parent, part.blame(error));
            }
            return part.need() == Need.SETTLED;
        }
        if (part.isStale()) {
            attempts.restart(parent);
            return false;
        }
        if (input == null) {
            attempts.requestPart(part.entry(), parent); // It may have been evicted since it was asked for.
        }
        Load source = input != null ? input : part.entry().source();
        if (source == null || !source.hasReached(goal)) {
            part.entry().addWaitingParent(parent);
            return false;
        }
        error = ChainErrors.ifTooDeep(parent.entry(), parent.standOn(source), limits);
        if (error != null) {
            fail(parent, error);
        }
        return error == null;
    }

    private void finish(Load load) {
        agenda.move(load, Phase.DONE);
        if (load.batch() == null) {
            publish(load);
        } else {
            agenda.wakeParentsOf(load.entry());
        }
    }

    /** Makes a finished load's value the one that handles give. */
    void publish(Load load) {
        Entry<?> entry = load.entry();
        Load old = entry.current();
        if (entry.failed() != null) {
            agenda.report(Event.Kind.HEALED, load);
            if (old == null) {
                healed.add(entry);
            }
        }
        entry.show(load);
        load.leaveBatch();
        if (old != null) {
            attempts.retire(old);
        }
        budget.add(load);
        if (!entry.isOwned()) {
            budget.cache(entry);
        }
        lifetimes.releaseOldParts(entry);
        entry.tellListeners();
        agenda.wakeParentsOf(entry);
    }

    void fail(Load load, AssetException error) {
        Entry<?> entry = load.entry();
        load.fail(error);
        entry.fail(load);
        if (load.isUnattended()) {
            agenda.report(Event.Kind.FAILED, load);
        }
        attempts.end(load);
        lifetimes.tidyAfterFailure(entry);
        entry.tellListeners();
        agenda.wakeParentsOf(entry);
    }

    /** Returns an asset that has got its first value after a failure, and so may mend those that failed for want of it. */
    @Nullable
    Entry<?> takeHealed() {
        return healed.poll();
    }
}

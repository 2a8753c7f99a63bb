package rgame.core.internal.graph;

import java.util.List;
import java.util.concurrent.CancellationException;
import rgame.core.AssetException;
import rgame.core.internal.graph.Load.Phase;
import rgame.core.internal.graph.Part.Need;

/** Gives a running loader the parts that it asks for. */
final class Adoptions {
    private final Attempts attempts;
    private final Lifetimes lifetimes;
    private final Agenda agenda;

    Adoptions(Attempts attempts, Lifetimes lifetimes, Agenda agenda) {
        this.attempts = attempts;
        this.lifetimes = lifetimes;
        this.agenda = agenda;
    }

    void adopt(Load parent, Part part) {
        checkWanted(parent);
        List<Entry<?>> cycle = lifetimes.cycleThrough(parent.entry(), part.entry());
        checkWanted(parent);
        if (!cycle.isEmpty()) {
            throw part.blame(ChainErrors.cycle(cycle));
        }
        lifetimes.keepIfPlaceholder(part.entry());
        lifetimes.own(parent.entry(), part.entry());
        parent.add(part);
        Load started = part.need() == Need.NOTHING ? null : attempts.requestPart(part.entry(), parent);
        if (started != null && part.need() == Need.SETTLED) {
            started.leaveUnattended();
        }
        agenda.noteMove();
    }

    List<Load> seekInput(Load parent, Part part) {
        checkWanted(parent);
        parent.dependOn(part.entry());
        Load source = part.candidate();
        if (source == null || source.isRetired()) {
            source = sourceFor(parent, part.entry());
            part.await(source);
            attempts.hurry(source, parent.urgency());
        }
        if (!source.hasReached(Phase.DECODED)) {
            return List.of(source);
        }
        AssetException error = source.error();
        if (error != null) {
            throw part.blame(error);
        }
        source.pin();
        part.takeCandidate();
        return List.of();
    }

    /** A reload is built from the new values of its batch, though nobody else sees them yet. */
    private Load sourceFor(Load parent, Entry<?> part) {
        Load latest = part.latest();
        Batch batch = parent.batch();
        return latest != null && batch != null && batch.equals(latest.batch())
                ? latest
                : attempts.startHere(part, parent);
    }

    /** Stops a cancelled loader early, and keeps it from owning parts that nobody would release. */
    private static void checkWanted(Load load) {
        if (load.isRetired()) {
            throw new CancellationException(load.entry().key() + " is no longer wanted");
        }
    }
}

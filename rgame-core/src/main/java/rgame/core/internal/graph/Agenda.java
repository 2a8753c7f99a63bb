package rgame.core.internal.graph;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import rgame.core.internal.graph.Load.Phase;

/** What is to be done next. Each change of a load's phase or rank passes here, which keeps the queues and totals true. */
final class Agenda {
    private static final long MOST_WAITING_BYTES = 64L << 20;

    private final NavigableSet<Load> decodes = new TreeSet<>();
    private final NavigableSet<Load> uploads = new TreeSet<>();
    private final Deque<Load> woken = new ArrayDeque<>();
    private List<Event> events = List.of();
    private int underWay;
    private int fetching;
    private long waitingBytes;
    private long blockingBytes;
    private boolean moved;

    /** Takes in a new load. Unless it is {@linkplain #offer offered}, the thread that began it must run it. */
    void admit(Load load) {
        count(load, 1);
    }

    void offer(Load load) {
        decodes.add(load);
    }

    void move(Load load, Phase phase) {
        refile(load, phase, load.rank());
        moved = true;
    }

    /** A load that waits for its file is queued again, to tell its source of the hurry. */
    void raise(Load load, int urgency) {
        refile(load, load.phase(), load.rank().at(urgency));
        if (load.phase() == Phase.FETCHING) {
            move(load, Phase.QUEUED);
        }
    }

    private void refile(Load load, Phase phase, Rank rank) {
        NavigableSet<Load> old = queueOf(load.phase());
        if (old != null) {
            old.remove(load);
        }
        count(load, -1);
        load.moveTo(phase, rank);
        count(load, 1);
        NavigableSet<Load> next = queueOf(phase);
        if (next != null) {
            next.add(load);
        }
    }

    private @Nullable NavigableSet<Load> queueOf(Phase phase) {
        return phase == Phase.QUEUED ? decodes : phase == Phase.UPLOADING ? uploads : null;
    }

    private void count(Load load, int sign) {
        if (load.hasReached(Phase.DONE)) {
            return;
        }
        underWay += sign;
        fetching += load.phase() == Phase.FETCHING ? sign : 0;
        if (load.hasReached(Phase.DECODED) && load.hasSteps()) {
            waitingBytes += sign * load.weight();
            blockingBytes += load.urgency() == Urgency.BLOCKING ? sign * load.weight() : 0;
        }
    }

    @Nullable
    Load nextDecode() {
        return decodes.isEmpty() ? null : decodes.first();
    }

    @Nullable
    Load nextUpload() {
        return uploads.isEmpty() ? null : uploads.first();
    }

    /**
     * Tells whether so much waits for upload that no more should be decoded. What a thread is blocked on has room of its
     * own. With nothing to upload yet the answer is no, since only more decoding can then end the wait.
     */
    boolean isFull(int urgency) {
        if (urgency == Urgency.BLOCKING) {
            return blockingBytes >= MOST_WAITING_BYTES
                    && !uploads.isEmpty()
                    && uploads.first().urgency() == urgency;
        }
        return waitingBytes >= MOST_WAITING_BYTES && !uploads.isEmpty();
    }

    boolean isIdle() {
        return underWay == 0;
    }

    boolean isFetching() {
        return fetching > 0;
    }

    /** Has the pipeline look at a load again. A queue, since recursion would follow chains of parts of any length. */
    void wake(Load load) {
        woken.add(load);
    }

    void wakeParentsOf(Entry<?> part) {
        woken.addAll(part.takeWaitingParents());
    }

    @Nullable
    Load takeWoken() {
        return woken.poll();
    }

    void report(Event.Kind kind, Load load) {
        events = Lists.with(events, new Event(kind, load));
    }

    List<Event> takeEvents() {
        List<Event> taken = events;
        events = List.of();
        return taken;
    }

    void noteMove() {
        moved = true;
    }

    /** Tells whether anything has happened, since the last call, that a blocked thread may be waiting for. */
    boolean takeMoved() {
        boolean was = moved;
        moved = false;
        return was;
    }
}

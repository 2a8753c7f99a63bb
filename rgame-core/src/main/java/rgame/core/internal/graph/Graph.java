package rgame.core.internal.graph;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetException;
import rgame.core.Limits;
import rgame.core.Priority;
import rgame.core.internal.graph.Load.Phase;
import rgame.core.internal.graph.Ownership.Claim;

/**
 * All that a manager knows about its assets, as a state machine. It has no thread and no lock, reads no file, and runs no
 * outside code. Its caller tells it what has happened, and asks what is to be done next.
 *
 * <p><b>Entries and loads.</b> An {@link Entry} is an asset, and a {@link Load} one attempt to make its value. A thread
 * {@linkplain #claim claims} a queued load, runs its loader, and {@linkplain #finish reports} back. The load then waits for
 * its parts to be decoded, for them to be ready, and for its own main-thread steps, which are claimed in the same way. Only
 * then is its value published. {@code Pipeline} makes these moves, and every call here ends with all that have become
 * possible.
 *
 * <p><b>Owners.</b> An owner is any object: a group, a lease, or the entry of a parent. {@code Lifetimes} unloads an asset
 * when it loses the last, and with it the parts that only it held. One that never had an owner is only cached, and
 * {@code MemoryBudget} says when it goes.
 *
 * <p><b>Disposal.</b> A value outlives its load while a thread is at work on it, or a value that was built from it is in
 * use. Each of those is a pin, and taking off the last is an {@link Event}.
 *
 * <p><b>Reloads.</b> A reload is a second load beside the current one, so that failure loses nothing. {@code Swaps} holds
 * such loads back until their whole {@link Batch} has finished, and publishes them in one call.
 *
 * <p>Where a call takes a {@code caller}, that is the load whose loader or step the calling thread is in.
 */
public final class Graph {
    private final Agenda agenda = new Agenda();
    private final Roster roster = new Roster();
    private final Ownership<Entry<?>> ownership = new Ownership<>();
    private final MemoryBudget budget;
    private final Attempts attempts;
    private final Lifetimes lifetimes;
    private final Pipeline pipeline;
    private final Adoptions adoptions;
    private final Swaps swaps;
    private final Requests requests;
    private int jobsRunning;
    private boolean closed;

    /** Takes the clock on which handles note their uses. */
    public Graph(long memoryBudget, Limits limits, AtomicLong clock) {
        budget = new MemoryBudget(memoryBudget, clock);
        attempts = new Attempts(agenda, budget, roster);
        lifetimes = new Lifetimes(ownership, attempts, agenda, budget, roster);
        pipeline = new Pipeline(attempts, lifetimes, agenda, budget, limits);
        adoptions = new Adoptions(attempts, lifetimes, agenda);
        swaps = new Swaps(attempts, lifetimes, pipeline, agenda);
        requests = new Requests(ownership, attempts, lifetimes, agenda);
    }

    // Asking for assets.

    /** Gives an asset an owner. */
    public Claim<Entry<?>> own(Object owner, Entry<?> entry) {
        checkOpen();
        return lifetimes.own(owner, entry);
    }

    /** Starts an asset that has no value, even one that failed, or hurries the load that it has. */
    public void start(Entry<?> entry, Priority priority) {
        checkOpen();
        attempts.request(entry, Urgency.of(priority), attempts.nextOrder());
    }

    /** Returns the load that has an asset's value or will have it. No worker is offered a new one: the caller must wait for it. */
    public Load startHere(Entry<?> entry) {
        checkOpen();
        lifetimes.keepIfPlaceholder(entry);
        return attempts.startHere(entry, null);
    }

    /** Has a listener told once, from within a later call, that an asset's load has ended. */
    public void whenSettled(Entry<?> entry, Runnable listener) {
        entry.listen(listener);
    }

    /** Begins a manifest. Its lookup is to {@link #join} each member, and then to {@link #endLookup}. */
    public Request request(Object owner, int urgency, Consumer<Request> lookup) {
        checkOpen();
        return requests.begin(owner, urgency, lookup);
    }

    /** Starts one member of a manifest. Returns false once the request is cancelled. */
    public boolean join(Request request, Entry<?> entry) {
        return requests.join(request, entry);
    }

    /** Records that one line of a manifest could not be looked up. */
    public void refuseLine(Request request, AssetException error) {
        request.refuseLine(error);
    }

    public void endLookup(Request request) {
        requests.endLookup(request);
        settle();
    }

    /**
     * Makes a part its parent's, and starts it if the parent needs it.
     *
     * @throws AssetException if that would close a cycle
     */
    public void adopt(Load parent, Part part) {
        try {
            adoptions.adopt(parent, part);
        } finally {
            settle();
        }
    }

    /**
     * Gives an adopted part its {@link Part#input()}, or returns the load that must be decoded first.
     *
     * @throws AssetException if the part has failed
     */
    public List<Load> seekInput(Load parent, Part part) {
        return adoptions.seekInput(parent, part);
    }

    // Letting go.

    /** Takes back one {@link #own}. */
    public void withdraw(Claim<Entry<?>> claim) {
        lifetimes.withdraw(claim);
        settle();
    }

    /** Takes back all that an owner holds or has asked for. */
    public void release(Object owner) {
        requests.release(owner);
        settle();
    }

    public void cancel(Request request) {
        requests.cancel(request);
        settle();
    }

    /** Takes back the members of a request that have failed. */
    public void withdrawFailed(Request request) {
        request.failedClaims().forEach(this::withdraw);
    }

    /** Releases these owners, and all that is only cached. */
    public void clear(Collection<?> owners, @Nullable Load caller) {
        requests.endAllLookups();
        owners.forEach(lifetimes::release);
        lifetimes.releaseCached(caller);
        settle();
    }

    /** Drops the data of these assets and of all that was built from it. Their owners stay, and loads start over. */
    public void evict(List<Entry<?>> entries, @Nullable Load caller) {
        lifetimes.evict(entries, caller);
        settle();
    }

    /** Returns the cached asset that seems to have been used longest ago, if memory is short. */
    public @Nullable Entry<?> nextToEvict() {
        return budget.firstFiled();
    }

    /** Evicts what {@link #nextToEvict} gave, unless its loader says that it is in use, or it was used later than it seemed. */
    public void evictOrSpare(Entry<?> entry, boolean inUse) {
        if (budget.confirmUnused(entry, inUse)) {
            evict(List.of(entry), null);
        }
    }

    public void endUpdate() {
        budget.endUpdate();
    }

    /** Releases everything, and refuses to load any more. */
    public void close() {
        closed = true;
        requests.endAllLookups();
        lifetimes.releaseEverything();
        settle();
    }

    // Reloading.

    /**
     * Returns the latest load of each asset, after a change of the files. An asset that has failed and has no owner let go
     * of its parts, so nothing would tell whether they changed: it forgets its error, and its next use tries again.
     */
    public List<Load> loadsToRecheck() {
        List<Load> loads = new ArrayList<>();
        for (Entry<?> entry : roster.all()) {
            Load latest = entry.latest();
            if (!entry.isOwned() && entry.failure() != null) {
                evict(List.of(entry), null);
            } else if (latest != null) {
                loads.add(latest);
            }
        }
        return loads;
    }

    /** Returns the assets and everything that was built from them. */
    public Set<Entry<?>> withDependents(List<Entry<?>> entries) {
        return lifetimes.withDependents(entries);
    }

    /** Loads assets again. Nobody sees the new values before the batch is shown. */
    public Batch reload(Collection<Entry<?>> entries, @Nullable Load caller) {
        Batch batch = swaps.begin(closed ? List.of() : entries, caller);
        settle();
        return batch;
    }

    /** Shows a batch if it has finished, and returns the assets that this outdates in turn. */
    public List<Entry<?>> show(Batch batch) {
        List<Entry<?>> outdated = swaps.show(batch);
        settle();
        return outdated;
    }

    /** Shows every batch that has finished. */
    public void showPrepared() {
        swaps.showPrepared();
        settle();
    }

    // What is to be done next.

    /** Returns a manifest that nobody is looking up yet. */
    public @Nullable Request nextLookup() {
        return requests.nextUnclaimed();
    }

    /** Returns the manifests whose members are not all known. */
    public List<Request> lookups() {
        return requests.lookingUp();
    }

    public @Nullable Load nextDecode() {
        return agenda.nextDecode();
    }

    /** Returns the first load whose steps wait for the main thread, unless that thread is in one of them. */
    public @Nullable Load nextUpload() {
        Load load = agenda.nextUpload();
        return load == null || load.isBusy() ? null : load;
    }

    /** Tells whether so much waits for upload that no more of an urgency should be decoded. */
    public boolean isFull(int urgency) {
        return agenda.isFull(urgency);
    }

    public boolean isFetching() {
        return agenda.isFetching();
    }

    /** Returns the first loads of these assets that have not reached a goal. */
    public List<Load> unfinished(Collection<? extends Entry<?>> entries, Phase goal) {
        List<Load> unfinished = new ArrayList<>();
        for (Entry<?> entry : entries) {
            Load load = entry.firstLoad();
            if (load != null && !load.hasReached(goal)) {
                unfinished.add(load);
            }
        }
        return unfinished;
    }

    /** Returns the loads of a batch that have not reached a goal. */
    public List<Load> unfinished(Batch batch, Phase goal) {
        return swaps.unfinished(batch, goal);
    }

    /** Returns the events since the last call. */
    public List<Event> takeEvents() {
        return agenda.takeEvents();
    }

    /** Tells whether anything has happened, since the last call, that a blocked thread may be waiting for. */
    public boolean takeMoved() {
        return agenda.takeMoved();
    }

    // Doing it.

    /** Returns whether the calling thread is the one to look a manifest up. */
    public boolean claim(Request request) {
        return requests.claim(request);
    }

    /** Gives the calling thread a queued load's loader to run, or an uploading load's next step. */
    public Job claim(Load load, @Nullable Load caller) {
        boolean loader = load.phase() == Phase.QUEUED;
        jobsRunning++;
        load.pin();
        load.enter(caller);
        if (loader) {
            agenda.move(load, Phase.DECODING);
        }
        return new Job(load, loader ? Job.LOADER : load.stepsDone());
    }

    /** Takes the result of a job. The load may have been cancelled meanwhile. */
    public void finish(Job job, @Nullable AssetException failure) {
        Load load = job.load();
        if (load.phase() != Phase.ENDED) {
            if (failure != null) {
                pipeline.fail(load, failure);
            } else if (job.isLoader()) {
                pipeline.decoded(load);
            } else {
                pipeline.stepDone(load);
            }
        }
        leave(load);
    }

    /** Takes back a job whose file is not here yet. */
    public void postpone(Job job) {
        if (job.load().phase() != Phase.ENDED) {
            agenda.move(job.load(), Phase.FETCHING);
        }
        leave(job.load());
    }

    /** Queues a postponed load again. */
    public void resume(Load load) {
        if (load.phase() == Phase.FETCHING) {
            agenda.move(load, Phase.QUEUED);
        }
    }

    /** Records that a thread is blocked. The game's own call puts its loads first, while a loader's keeps their place. */
    public void beginWait(Wait wait, @Nullable Load caller) {
        if (caller != null) {
            caller.blockOn(wait.loads());
        } else {
            wait.loads().forEach(load -> attempts.hurry(load, Urgency.BLOCKING));
        }
    }

    public void endWait(Load caller) {
        caller.blockOn(List.of());
    }

    // Looking.

    /** Returns the entries that have an owner, a value, a load or an error. */
    public List<Entry<?>> entries() {
        return roster.all();
    }

    public List<Object> ownersOf(Entry<?> entry) {
        return ownership.ownersOf(entry);
    }

    public List<Entry<?>> heldBy(Object owner) {
        return List.copyOf(ownership.heldBy(owner));
    }

    /** Returns the loads whose values are in use for an asset and for all its parts. */
    public List<Load> currentWithParts(Entry<?> asset) {
        return ownership.reachedFrom(asset).stream()
                .map(Entry::current)
                .filter(Objects::nonNull)
                .toList();
    }

    /** Returns the number of loaded assets. */
    public int size() {
        return budget.count();
    }

    /** Tells whether nothing is being looked up, loaded or swapped. */
    public boolean isIdle() {
        return agenda.isIdle() && swaps.isIdle() && requests.lookingUp().isEmpty();
    }

    public boolean isClosed() {
        return closed;
    }

    /** Tells whether it is closed, and no thread is left in a loader or a step. */
    public boolean hasEnded() {
        return closed && jobsRunning == 0;
    }

    public void checkOpen() {
        if (closed) {
            throw new IllegalStateException("the asset manager is closed");
        }
    }

    private void leave(Load load) {
        jobsRunning--;
        load.leave();
        attempts.unpin(load);
        settle();
    }

    private void settle() {
        pipeline.advanceWoken();
        for (Entry<?> healed = pipeline.takeHealed(); healed != null; healed = pipeline.takeHealed()) {
            swaps.retryDependentsOf(healed);
            pipeline.advanceWoken();
        }
    }
}

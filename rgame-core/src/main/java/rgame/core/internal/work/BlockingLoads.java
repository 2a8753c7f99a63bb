package rgame.core.internal.work;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetException;
import rgame.core.internal.graph.Entry;
import rgame.core.internal.graph.Graph;
import rgame.core.internal.graph.Job;
import rgame.core.internal.graph.Load;
import rgame.core.internal.graph.Load.Phase;
import rgame.core.internal.graph.Ownership.Claim;
import rgame.core.internal.graph.Part;
import rgame.core.internal.graph.Request;
import rgame.core.internal.graph.Wait;
import rgame.core.internal.loading.PartHost;

/** Serves blocking calls. The caller does the work that it waits for, and sleeps only while others are doing it. */
public final class BlockingLoads implements PartHost {
    private final ManagerLock lock;
    private final JobRunner jobs;
    private final MainThread mainThread;
    private final MainQueue mainQueue;
    private final BackPressure backPressure;
    private final Workers workers;

    BlockingLoads(
            ManagerLock lock,
            JobRunner jobs,
            MainThread mainThread,
            MainQueue mainQueue,
            BackPressure backPressure,
            Workers workers) {
        this.lock = lock;
        this.jobs = jobs;
        this.mainThread = mainThread;
        this.mainQueue = mainQueue;
        this.backPressure = backPressure;
        this.workers = workers;
    }

    /** Returns the load whose loader or step the calling thread is in. */
    public @Nullable Load caller() {
        Job job = jobs.running();
        return job == null ? null : job.load();
    }

    /** Returns how far the calling thread can wait for a load to come. Nothing ever waits for the main thread. */
    public Phase goal() {
        Job job = jobs.running();
        return mainThread.isCurrent() && (job == null || !job.isLoader()) ? Phase.DONE : Phase.LOADED;
    }

    /** Gives an asset an owner and waits for it. A failure takes that owner away again. */
    public Claim<Entry<?>> ownLoaded(Object owner, Entry<?> entry) {
        Claim<Entry<?>> claim = lock.call(graph -> {
            Claim<Entry<?>> made = graph.own(owner, entry);
            graph.startHere(entry);
            return made;
        });
        Phase goal = goal();
        try {
            workWhile(
                    graph -> {
                        graph.checkOpen();
                        throwFailureOf(entry);
                        return graph.unfinished(List.of(entry), goal);
                    },
                    goal);
            return claim;
        } catch (RuntimeException e) {
            lock.run(graph -> graph.withdraw(claim));
            throw e;
        }
    }

    /** The slow path of {@link Handle#get()}. */
    public <T> T valueOf(Entry<T> entry) {
        Phase goal = goal();
        AtomicReference<@Nullable Load> awaited = new AtomicReference<>();
        AtomicReference<@Nullable Object> value = new AtomicReference<>();
        workWhile(
                graph -> {
                    graph.checkOpen();
                    // The entry forgets its error if it is released or started again, but this call has had its answer.
                    Load previous = awaited.get();
                    if (previous != null && previous.error() != null) {
                        throw previous.error();
                    }
                    throwFailureOf(entry);
                    Load load = graph.startHere(entry);
                    awaited.set(load);
                    value.set(load.hasReached(goal) ? load.value() : null);
                    return load.hasReached(goal) ? List.of() : List.of(load);
                },
                goal);
        return entry.key().type().cast(Objects.requireNonNull(value.get()));
    }

    /** Waits until each asset has a value, has failed, or is no longer being loaded. */
    public void awaitSettled(Collection<? extends Entry<?>> entries) {
        Phase goal = goal();
        workWhile(graph -> graph.unfinished(entries, goal), goal);
    }

    /** Looks a manifest up, or waits for the thread that is doing so. */
    public void awaitLookup(Request request) {
        if (lock.await(graph -> graph.claim(request) ? Boolean.TRUE : request.isLookingUp() ? null : Boolean.FALSE)) {
            request.lookUp();
        }
    }

    /** Works for some loads until they reach the goal or end, and then asks again, until there are none. */
    public void workWhile(Function<Graph, List<Load>> unfinished, Phase goal) {
        for (List<Load> loads = lock.call(unfinished); !loads.isEmpty(); loads = lock.call(unfinished)) {
            workThrough(new Wait(loads, goal));
        }
    }

    @Override
    public void adopt(Load parent, Part part) {
        lock.run(graph -> graph.adopt(parent, part));
    }

    @Override
    public Object valueOf(Load parent, Part part) {
        workWhile(graph -> graph.seekInput(parent, part), Phase.DECODED);
        return Objects.requireNonNull(Objects.requireNonNull(part.input()).value());
    }

    private void workThrough(Wait wait) {
        Load caller = caller();
        lock.run(graph -> graph.beginWait(wait, caller));
        try (Workers.StandIn standIn = workers.standIn()) {
            while (true) {
                Optional<Job> job = lock.await(graph -> nextTurn(graph, wait, caller, standIn));
                job.ifPresent(claimed -> jobs.perform(claimed, this));
                if (caller == null) {
                    disposeUnfinished();
                }
                if (job.isEmpty()) {
                    return;
                }
            }
        } finally {
            mainThread.endRun();
            if (caller != null) {
                lock.run(graph -> graph.endWait(caller));
            }
        }
    }

    /** What workers have decoded in vain counts for no back-pressure, and would pile up until the next update. */
    private void disposeUnfinished() {
        boolean more = mainThread.isCurrent();
        while (more) {
            more = mainQueue.disposeNextUnfinished();
        }
    }

    /** Returns a job to do, nothing if the wait is over, or null to sleep. */
    @SuppressWarnings("NullableOptional")
    private @Nullable Optional<Job> nextTurn(Graph graph, Wait wait, @Nullable Load caller, Workers.StandIn standIn) {
        if (wait.isOver()) {
            return Optional.empty();
        }
        Load work = mainThread.isCurrent() ? backPressure.relief(graph) : null;
        work = work != null ? work : wait.findWork();
        if (work == null && caller != null) {
            wait.refuseDeadlock(caller);
        }
        if (work == null && graph.isFetching()) {
            standIn.call();
        }
        boolean pauses = work != null && !mainThread.isCurrent() && backPressure.pauses(graph, work);
        return work == null || pauses ? null : Optional.of(graph.claim(work, caller));
    }

    private static void throwFailureOf(Entry<?> entry) {
        AssetException failure = entry.failure();
        if (failure != null) {
            throw failure;
        }
    }
}

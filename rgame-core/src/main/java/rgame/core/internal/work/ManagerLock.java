package rgame.core.internal.work;

import com.google.errorprone.annotations.concurrent.GuardedBy;
import java.util.List;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rgame.core.internal.graph.Event;
import rgame.core.internal.graph.Graph;

/**
 * The one lock, and the only way to the {@link Graph}.
 *
 * <p>What is done under it is brief: it reads no file, runs no outside code, and does not take the lock again. On the way
 * out it wakes whoever can now go on, and then, with the lock let go, acts on the graph's events. So dispose actions,
 * loaders and callbacks may all call back into the manager.
 */
public final class ManagerLock {
    // A blocked thread may be waiting for time to pass, which nobody signals: see BackPressure.
    private static final long LONGEST_NAP_NANOS = 100_000_000;

    private final ReentrantLock lock = new ReentrantLock();
    private final Condition moved = lock.newCondition();
    private final Condition workOffered = lock.newCondition();

    @GuardedBy("lock")
    private final Graph graph;

    private final Workers workers;
    private final BackPressure backPressure;
    private final Consumer<List<Event>> afterwards;

    ManagerLock(Graph graph, Workers workers, BackPressure backPressure, Consumer<List<Event>> afterwards) {
        this.graph = graph;
        this.workers = workers;
        this.backPressure = backPressure;
        this.afterwards = afterwards;
    }

    /** Makes a change. */
    public void run(Consumer<Graph> change) {
        call(locked -> {
            change.accept(locked);
            return true;
        });
    }

    /** Makes a change or takes a look, and returns its result. */
    public <R> R call(Function<Graph, R> change) {
        List<Event> events = List.of();
        try {
            lock.lock();
            try {
                try {
                    return change.apply(graph);
                } finally {
                    wakeOthers();
                    events = graph.takeEvents();
                }
            } finally {
                lock.unlock();
            }
        } finally {
            if (!events.isEmpty()) {
                afterwards.accept(events);
            }
        }
    }

    /** Asks until there is an answer, and between the tries sleeps until a load has moved. An interrupt is kept for later. */
    <R> R await(Function<Graph, @Nullable R> question) {
        boolean interrupted = false;
        lock.lock();
        try {
            while (true) {
                R answer = question.apply(graph);
                wakeOthers();
                if (answer != null) {
                    return answer;
                }
                try {
                    moved.awaitNanos(LONGEST_NAP_NANOS);
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        } finally {
            lock.unlock();
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** As {@link #await}, for a worker, which sleeps until there is something to claim. Returns null once closed. */
    <R> @Nullable R awaitWork(Function<Graph, @Nullable R> claim) {
        lock.lock();
        try {
            while (!graph.isClosed()) {
                R work = claim.apply(graph);
                if (work != null) {
                    wakeOthers();
                    return work;
                }
                workOffered.awaitUninterruptibly();
            }
            return null;
        } finally {
            lock.unlock();
        }
    }

    /** One worker is enough to wake, since it comes by here in turn when it has claimed its work. */
    @GuardedBy("lock")
    private void wakeOthers() {
        if (graph.takeMoved()) {
            moved.signalAll();
        }
        if (graph.isClosed()) {
            workOffered.signalAll();
        } else if (graph.nextLookup() != null || backPressure.nextForWorker(graph) != null) {
            if (lock.hasWaiters(workOffered)) {
                workOffered.signal();
            } else {
                workers.hire();
            }
        }
    }
}

package rgame.source.http.transfer;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import rgame.core.Priority;
import rgame.core.web.Bundle;
import rgame.source.http.cache.Cache;
import rgame.source.http.net.Host;
import rgame.source.http.net.Retries;

/**
 * The queue of downloads. A bundle is fetched once for all who want it, and is given up when the last of them cancels.
 * Safe from any thread.
 *
 * <p>Whoever waits for an arrival may take a lock of their own when it ends, and may hold that lock when they cancel. So
 * no arrival is completed under this lock.
 */
public final class Transfers {
    /** One caller's wish for a bundle. Cancelling it takes the wish back. */
    public static final class Arrival extends CompletableFuture<Void> {
        private final Transfer transfer;

        private Arrival(Transfer transfer) {
            this.transfer = transfer;
        }

        /** Returns how many of the bundle's bytes have come. */
        public long received() {
            return transfer.received();
        }
    }

    private static final class Job {
        final Bundle bundle;
        final Transfer transfer;
        final long number;
        final long wantedAt = System.nanoTime();
        final Set<Arrival> arrivals = new HashSet<>();
        Priority priority = Priority.LOW;

        @Nullable
        Thread runner;

        Job(Bundle bundle, Transfer transfer, long number) {
            this.bundle = bundle;
            this.transfer = transfer;
            this.number = number;
        }
    }

    private final Host host;
    private final Cache cache;
    private final Retries retries;
    private final int retryCount;
    private final Executor threads;
    private final Map<String, Job> jobs = new HashMap<>();
    private final NavigableSet<Job> waiting = new TreeSet<>(
            Comparator.comparing((Job job) -> job.priority).reversed().thenComparingLong(job -> job.number));
    private long made;
    private int running;
    private boolean closed;

    /** Takes an executor that starts each task at once. */
    public Transfers(Host host, Cache cache, Retries retries, int retryCount, Executor threads) {
        this.host = host;
        this.cache = cache;
        this.retries = retries;
        this.retryCount = retryCount;
        this.threads = threads;
    }

    /** Asks for a bundle. The result ends when that is in the cache, or with an {@link IOException}. */
    @SuppressWarnings("FutureReturnValueIgnored") // The arrival itself is the result.
    public synchronized Arrival request(Bundle bundle, Priority priority) {
        Job job = jobs.get(bundle.contentHash());
        boolean isNew = job == null;
        Job wanted = job != null ? job : new Job(bundle, new Transfer(bundle, host, cache), made++);
        Arrival arrival = new Arrival(wanted.transfer);
        if (closed) {
            arrival.completeExceptionally(unmounted());
            return arrival;
        }
        jobs.put(bundle.contentHash(), wanted);
        wanted.arrivals.add(arrival);
        if (isNew || waiting.remove(wanted)) {
            wanted.priority = priority.compareTo(wanted.priority) > 0 ? priority : wanted.priority;
            waiting.add(wanted);
        }
        arrival.whenComplete((nothing, failure) -> withdraw(wanted, arrival));
        startWhatFits();
        return arrival;
    }

    /** Fails all that is wanted, which ends the downloads. */
    public void close() {
        List<Arrival> arrivals = new ArrayList<>();
        synchronized (this) {
            closed = true;
            waiting.clear();
            jobs.values().forEach(job -> arrivals.addAll(job.arrivals));
        }
        arrivals.forEach(arrival -> arrival.completeExceptionally(unmounted()));
    }

    /** Returns how many downloads may be running when one starts. What is less urgent leaves room for the rest. */
    private static int roomFor(Priority priority) {
        return switch (priority) {
            case LOW -> 12;
            case NORMAL -> 16;
            case HIGH -> 20;
        };
    }

    private synchronized void startWhatFits() {
        while (!waiting.isEmpty() && running < roomFor(waiting.first().priority)) {
            Job job = waiting.first();
            waiting.remove(job);
            running++;
            threads.execute(() -> run(job));
        }
    }

    private synchronized void withdraw(Job job, Arrival arrival) {
        if (job.arrivals.remove(arrival) && job.arrivals.isEmpty()) {
            jobs.remove(job.bundle.contentHash(), job);
            waiting.remove(job);
            if (job.runner != null) {
                job.runner.interrupt();
            }
        }
    }

    private void run(Job job) {
        Throwable failure = null;
        try {
            if (begin(job)) {
                retries.run(retryCount, job.wantedAt, job.transfer::received, () -> {
                    job.transfer.run();
                    return job;
                });
            }
        } catch (IOException | InterruptedException | RuntimeException | Error e) {
            failure = e;
        }
        for (Arrival arrival : end(job)) {
            if (failure == null) {
                arrival.complete(null);
            } else {
                String reason = host.failureOf(job.bundle.location(), failure).getMessage();
                arrival.completeExceptionally(new IOException("not in the cache; " + reason, failure));
            }
        }
    }

    private synchronized boolean begin(Job job) {
        job.runner = Thread.currentThread();
        return !job.arrivals.isEmpty();
    }

    private synchronized List<Arrival> end(Job job) {
        job.runner = null;
        Thread.interrupted(); // A cancel may have come too late to be seen.
        jobs.remove(job.bundle.contentHash(), job);
        running--;
        startWhatFits();
        return List.copyOf(job.arrivals);
    }

    private static IOException unmounted() {
        return new IOException("the source is no longer mounted");
    }
}

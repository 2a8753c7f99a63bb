package rgame.source.http;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.Collection;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import rgame.core.Priority;
import rgame.core.source.KeptFile;
import rgame.core.web.Bundle;
import rgame.source.http.Release.Place;
import rgame.source.http.cache.Cache;
import rgame.source.http.cache.OpenBundle;
import rgame.source.http.net.Host;
import rgame.source.http.net.Retries;
import rgame.source.http.transfer.Transfers;

/** What a source has while it is mounted: its threads, its cache and the release in use. Safe from any thread. */
final class Session {
    private static final int MOST_FETCHES_FOR_ONE_OPEN = 3;
    private static final long IDLE_SECONDS = 10;
    private static final long CLOSING_SECONDS = 2;

    private final Settings settings;
    private final Consumer<Set<String>> changes;
    private final ExecutorService threads;
    private final Host host;
    private final Cache cache;
    private final Transfers transfers;
    private final Indexes indexes;
    private final Set<String> opened = ConcurrentHashMap.newKeySet();
    private volatile Release release;

    /** Gets the index, and takes who hears of the paths that a later one changes. */
    Session(Settings settings, Consumer<Set<String>> changes) throws IOException {
        Retries retries = new Retries();
        this.settings = settings;
        this.changes = changes;
        this.threads = newThreads();
        this.host = new Host(settings.site(), settings.timeout(), retries, threads);
        this.cache = new Cache(settings.cacheFolder(), settings.cacheLimit());
        this.transfers = new Transfers(host, cache, retries, settings.retries(), threads);
        this.indexes = new Indexes(settings, host, retries, cache, threads);
        try {
            this.release = indexes.first();
        } catch (IOException | RuntimeException e) {
            stop(threads, host);
            throw e;
        }
    }

    Release release() {
        return release;
    }

    Optional<CompletableFuture<?>> fetch(Place place, Priority priority) {
        return cache.has(place.bundle) ? Optional.empty() : Optional.of(transfers.request(place.bundle, priority));
    }

    InputStream open(Place place) throws IOException {
        return bundleOf(place).stream(place.start, place.member.size());
    }

    KeptFile keep(Place place) throws IOException {
        OpenBundle held = bundleOf(place);
        return new KeptFile() {
            @Override
            public long size() {
                return place.member.size();
            }

            @Override
            public InputStream open() throws IOException {
                return Session.this.open(place);
            }

            @Override
            public void close() throws IOException {
                held.close();
            }
        };
    }

    long bytesNeeded(Collection<Bundle> bundles) {
        return bundles.stream().mapToLong(cache::bytesMissing).sum();
    }

    Download download(Collection<Bundle> bundles) {
        return new Download(bundles, cache, transfers, UnaryOperator.identity());
    }

    /** The switch waits for the disk, so it is kept out of the caller's frame. */
    Download install(Release next) {
        return new Download(
                bundlesToSwitchTo(next),
                cache,
                transfers,
                arrived -> arrived.thenRunAsync(() -> switchTo(next), threads));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The caller has the result.
    CompletableFuture<Optional<Update>> checkForUpdate() {
        CompletableFuture<Release> latest = indexes.latest(release, settings.retries());
        CompletableFuture<Optional<Update>> result = latest.thenApply(
                next -> next.changesSince(release).isEmpty() ? Optional.empty() : Optional.of(new Update(this, next)));
        result.whenComplete((update, failure) -> latest.cancel(false));
        return result;
    }

    /** Returns what a player needs of a release, so as to lose nothing that is loaded or that is there with no network. */
    Collection<Bundle> bundlesToSwitchTo(Release next) {
        return next.bundlesReplacing(release, old -> opened.contains(old.member.path()) || cache.has(old.bundle));
    }

    /** Does nothing if a release that was found later is in use. */
    private void switchTo(Release next) {
        Release previous;
        synchronized (this) {
            previous = release;
            if (next.number <= previous.number) {
                return;
            }
            indexes.save(next);
            release = next;
        }
        changes.accept(next.changesSince(previous));
    }

    void close() throws IOException {
        transfers.close();
        stop(threads, host);
        cache.close();
    }

    /** Opens a file's bundle, and fetches it first if it was evicted, is spoilt, or was never asked for. */
    private OpenBundle bundleOf(Place place) throws IOException {
        for (int fetches = 0; ; fetches++) {
            OpenBundle bundle = fromCache(place);
            if (bundle != null) {
                opened.add(place.member.path());
                cache.touch(place.bundle);
                return bundle;
            }
            if (fetches == MOST_FETCHES_FOR_ONE_OPEN) {
                throw new IOException("its download cannot be read back from the cache in " + settings.cacheFolder());
            }
            await(transfers.request(place.bundle, Priority.HIGH));
        }
    }

    private @Nullable OpenBundle fromCache(Place place) throws IOException {
        OpenBundle bundle;
        try {
            bundle = cache.open(place.bundle);
        } catch (FileNotFoundException missing) {
            return null;
        }
        boolean isSound = false;
        try {
            isSound = place.isChecked || bundle.holds(place.start, place.member.size(), place.member.crc());
        } finally {
            if (!isSound) {
                bundle.close();
                cache.discard(place.bundle);
            }
        }
        place.isChecked = isSound;
        return isSound ? bundle : null;
    }

    private static void await(CompletableFuture<?> arrival) throws IOException {
        try {
            arrival.get();
        } catch (InterruptedException e) {
            arrival.cancel(false);
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        } catch (ExecutionException e) {
            throw e.getCause() instanceof IOException worded ? worded : new IOException(e.getCause());
        }
    }

    /** The queue of transfers bounds their number. What the client has left to do after the end runs where it arises. */
    private static ExecutorService newThreads() {
        return new ThreadPoolExecutor(
                0,
                Integer.MAX_VALUE,
                IDLE_SECONDS,
                TimeUnit.SECONDS,
                new SynchronousQueue<>(),
                task -> {
                    Thread thread = new Thread(task, "rgame-http");
                    thread.setDaemon(true);
                    return thread;
                },
                (task, ended) -> task.run());
    }

    private static void stop(ExecutorService threads, Host host) {
        host.close();
        threads.shutdownNow();
        try {
            threads.awaitTermination(CLOSING_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}

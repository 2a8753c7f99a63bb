package rgame.source.http;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.lang.System.Logger.Level;
import java.nio.channels.Channels;
import java.nio.channels.WritableByteChannel;
import java.security.PublicKey;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import rgame.core.web.WebIndex;
import rgame.core.web.WebKeys;
import rgame.source.http.cache.Cache;
import rgame.source.http.net.Answer;
import rgame.source.http.net.Host;
import rgame.source.http.net.Retries;

/** Gets a site's index from its host, or else from the cache, and decides whether to trust it. Safe from any thread. */
final class Indexes {
    private final Settings settings;
    private final Host host;
    private final Retries retries;
    private final Cache cache;
    private final ExecutorService threads;
    private final String nameInCache;
    private final AtomicLong asked = new AtomicLong();

    Indexes(Settings settings, Host host, Retries retries, Cache cache, ExecutorService threads) {
        this.settings = settings;
        this.host = host;
        this.retries = retries;
        this.cache = cache;
        this.threads = threads;
        // What was taken without the key must not displace what was checked with it.
        PublicKey key = settings.key();
        this.nameInCache = settings.site() + (key == null ? "" : "#" + WebKeys.lineOf(key));
    }

    /** Returns the release to start from. With one in the cache, the host gets no longer than the timeout. */
    Release first() throws IOException {
        Release cached = cached();
        if (cached != null) {
            retries.assumeAway();
        }
        CompletableFuture<Release> fresh =
                latest(cached, cached == null ? settings.retries() : Math.min(1, settings.retries()));
        IOException failure;
        try {
            Release release =
                    cached == null ? fresh.get() : fresh.get(settings.timeout().toNanos(), TimeUnit.NANOSECONDS);
            if (cached == null || !Arrays.equals(cached.stored, release.stored)) {
                save(release);
            }
            return release;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        } catch (TimeoutException e) {
            failure = host.failureOf(WebIndex.FILE_NAME, new IOException("the host takes too long"));
        } catch (ExecutionException e) {
            failure = e.getCause() instanceof IOException worded ? worded : new IOException(e.getCause());
        } finally {
            fresh.cancel(false);
        }
        if (cached == null) {
            throw failure;
        }
        warn("Using the cached index: " + failure.getMessage());
        return cached;
    }

    /** Asks the host for its index. Cancelling the result ends the request. */
    @SuppressWarnings("FutureReturnValueIgnored") // The caller has the result.
    CompletableFuture<Release> latest(@Nullable Release known, int retryCount) {
        long number = asked.incrementAndGet();
        CompletableFuture<Release> result = new CompletableFuture<>();
        Future<?> request = threads.submit(() -> {
            try {
                byte[] stored = download(retryCount);
                result.complete(
                        known != null && Arrays.equals(known.stored, stored) ? known : trusted(stored, known, number));
            } catch (IOException | RuntimeException | Error e) {
                result.completeExceptionally(e);
            }
        });
        result.whenComplete((release, failure) -> {
            if (result.isCancelled()) {
                request.cancel(true);
            }
        });
        return result;
    }

    /** Makes a release the one to start from with no network. */
    void save(Release release) {
        try {
            cache.saveIndex(nameInCache, release.stored);
        } catch (IOException e) {
            warn("The index of " + settings.site() + " cannot be saved in " + settings.cacheFolder() + ": " + e);
        }
    }

    private @Nullable Release cached() {
        byte[] stored = cache.index(nameInCache).orElse(null);
        try {
            return stored == null ? null : trusted(stored, null, 0);
        } catch (IOException spoilt) {
            return null;
        }
    }

    private Release trusted(byte[] stored, @Nullable Release known, long number) throws IOException {
        String name = settings.site() + WebIndex.FILE_NAME;
        WebIndex index;
        try {
            index = WebIndex.read(stored, settings.key());
        } catch (IOException e) {
            throw new IOException(name + " " + e.getMessage(), e);
        }
        if (settings.key() != null && known != null && index.serial() < known.index.serial()) {
            throw new IOException(name + " is older than the one that this game already has");
        }
        return new Release(index, stored, number);
    }

    private byte[] download(int retryCount) throws IOException {
        try {
            return retries.run(retryCount, System.nanoTime(), () -> 0, this::downloadOnce);
        } catch (IOException | InterruptedException e) {
            throw host.failureOf(WebIndex.FILE_NAME, e);
        }
    }

    private byte[] downloadOnce() throws IOException, InterruptedException {
        ByteArrayOutputStream stored = new ByteArrayOutputStream();
        try (Answer answer = host.getFresh(WebIndex.FILE_NAME);
                WritableByteChannel out = Channels.newChannel(stored)) {
            checkLength(answer.length().orElse(0));
            answer.body().readInto(bytes -> {
                checkLength((long) stored.size() + bytes.remaining());
                out.write(bytes);
            });
        }
        return stored.toByteArray();
    }

    private static void checkLength(long length) throws IOException {
        if (length > WebIndex.MOST_BYTES) {
            throw new IOException("it is longer than the " + WebIndex.MOST_BYTES + " bytes that an index may have");
        }
    }

    /** A host's words may be in the message. */
    private static void warn(String message) {
        System.getLogger("rgame.source.http").log(Level.WARNING, message.replaceAll("[\\p{Cc}\\p{Cf}]", "?"));
    }
}

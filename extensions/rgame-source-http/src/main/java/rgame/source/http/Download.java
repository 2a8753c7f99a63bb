package rgame.source.http;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import rgame.core.Priority;
import rgame.core.web.Bundle;
import rgame.source.http.cache.Cache;
import rgame.source.http.transfer.Transfers;
import rgame.source.http.transfer.Transfers.Arrival;

/** Files on their way into the cache, behind those that loads are waiting for. Safe from any thread. */
public final class Download {
    private record Share(Arrival arrival, long size, long missing) {
        long received() {
            boolean hasCome = arrival.isDone() && !arrival.isCompletedExceptionally();
            return hasCome ? missing : Math.max(0, arrival.received() - (size - missing));
        }
    }

    private final List<Share> shares = new ArrayList<>();
    private final CountDownLatch ended = new CountDownLatch(1);
    private final long totalBytes;
    private volatile @Nullable IOException failure;

    @SuppressWarnings("FutureReturnValueIgnored") // The end is in the latch.
    Download(
            Collection<Bundle> bundles,
            Cache cache,
            Transfers transfers,
            UnaryOperator<CompletableFuture<Void>> finish) {
        try {
            cache.checkRoomFor(bundles.stream().mapToLong(Bundle::contentSize).sum());
        } catch (IOException e) {
            totalBytes = 0;
            end(e);
            return;
        }
        // What is there already must not be evicted for the rest.
        bundles.forEach(cache::touch);
        for (Bundle bundle : bundles) {
            if (!cache.has(bundle)) {
                long missing = cache.bytesMissing(bundle);
                shares.add(new Share(transfers.request(bundle, Priority.LOW), bundle.size(), missing));
            }
        }
        totalBytes = shares.stream().mapToLong(Share::missing).sum();
        finish.apply(CompletableFuture.allOf(shares.stream().map(Share::arrival).toArray(CompletableFuture<?>[]::new)))
                .whenComplete((nothing, thrown) -> end(thrown));
    }

    /** Returns how many bytes were missing at its start. */
    public long totalBytes() {
        return totalBytes;
    }

    /** Returns how many of those have come. The number never falls. */
    public long receivedBytes() {
        return shares.stream().mapToLong(Share::received).sum();
    }

    /** Returns a number from 0 to 1 that moves with the bytes, never falls, and is 1 exactly when it is done. */
    public double fraction() {
        return isDone() ? 1 : Math.min((double) receivedBytes() / Math.max(totalBytes, 1), Math.nextDown(1.0));
    }

    /** Tells whether each file has come, has failed or was cancelled. */
    public boolean isDone() {
        return ended.getCount() == 0;
    }

    /** Returns why some file has not come, once it is done. What has come stays, so another try fetches only the rest. */
    public Optional<IOException> failure() {
        return Optional.ofNullable(failure);
    }

    /**
     * Waits until it is done.
     *
     * @throws IOException its {@link #failure()}
     */
    public void await() throws IOException {
        try {
            ended.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
        IOException known = failure;
        if (known != null) {
            throw known;
        }
    }

    /** Ends the requests that no load and no other download needs. That is a failure, unless all has come. */
    public void cancel() {
        // From the back, or each that ends would let another start.
        for (int i = shares.size() - 1; i >= 0; i--) {
            shares.get(i).arrival().cancel(false);
        }
    }

    private void end(@Nullable Throwable thrown) {
        Throwable cause = thrown instanceof CompletionException ? thrown.getCause() : thrown;
        if (cause instanceof CancellationException) {
            failure = new IOException("the download was cancelled");
        } else if (cause != null) {
            failure = cause instanceof IOException worded ? worded : new IOException(cause);
        }
        ended.countDown();
    }
}

package rgame.core.internal.manager;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetException;
import rgame.core.Priority;
import rgame.core.internal.graph.Entry;
import rgame.core.internal.graph.Graph;
import rgame.core.internal.work.Scheduler;

/** Completes one {@link Handle#whenReady()} stage inside an update. */
final class ReadyCallback<T> {
    private final Entry<T> entry;
    private final AtomicLong clock;
    private final Scheduler scheduler;
    private final CompletableFuture<T> future = new CompletableFuture<>();

    ReadyCallback(Entry<T> entry, AtomicLong clock, Scheduler scheduler) {
        this.entry = entry;
        this.clock = clock;
        this.scheduler = scheduler;
    }

    CompletionStage<T> arm() {
        scheduler.lock().run(graph -> {
            graph.checkOpen();
            int releases = entry.releases();
            if (entry.isReady() || entry.failure() != null) {
                settled(releases);
            } else {
                graph.whenSettled(entry, () -> settled(releases));
                graph.start(entry, Priority.NORMAL);
            }
        });
        return future;
    }

    private void settled(int releases) {
        AssetException failure = entry.failure();
        boolean wasReady = entry.isReady();
        scheduler.inNextUpdate(() -> complete(failure, wasReady, releases));
    }

    private void complete(@Nullable AssetException failure, boolean wasReady, int releases) {
        T value = entry.use(clock);
        if (failure != null) {
            future.completeExceptionally(failure);
        } else if (!wasReady || releases != entry.releases() || scheduler.lock().call(Graph::isClosed)) {
            future.completeExceptionally(new CancellationException(entry.key() + " was released before it was used"));
        } else if (value != null) {
            future.complete(value);
        } else {
            arm(); // It was evicted before this frame.
        }
    }
}

package rgame.core;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** Completes one {@link Handle#whenReady()} stage inside an update. */
final class ReadyCallback<T> implements Entry.Listener, Runnable {
    private final Entry<T> entry;
    private final CompletableFuture<T> future = new CompletableFuture<>();
    private int releases;
    private @Nullable AssetException failure;
    private boolean wasReady;

    ReadyCallback(Entry<T> entry) {
        this.entry = entry;
    }

    CompletionStage<T> arm() {
        Engine engine = entry.engine;
        engine.guard.enter();
        try {
            engine.checkOpen();
            releases = entry.releases();
            if (entry.isReady() || entry.failure() != null) {
                settled(entry);
            } else {
                entry.listen(this);
                engine.pipeline.ensureStarted(entry, Priority.NORMAL.urgency, null);
            }
        } finally {
            engine.guard.exit();
        }
        return future;
    }

    @Override
    public void settled(Entry<?> settled) {
        failure = entry.failure();
        wasReady = entry.isReady();
        entry.engine.mainQueue.callbacks.add(this);
    }

    @Override
    public void run() {
        T value = entry.value;
        if (failure != null) {
            future.completeExceptionally(failure);
        } else if (!wasReady || releases != entry.releases() || entry.engine.closed) {
            future.completeExceptionally(new CancellationException(entry.key + " was released before it was used"));
        } else if (value != null) {
            future.complete(value);
        } else {
            arm(); // It was evicted before this frame.
        }
    }
}

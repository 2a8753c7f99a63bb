package rgame.core.internal.manager;

import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetException;
import rgame.core.AssetKey;
import rgame.core.Priority;
import rgame.core.Status;
import rgame.core.internal.graph.Entry;
import rgame.core.internal.loading.Catalog;
import rgame.core.internal.work.Scheduler;

/** The handle that games hold: an {@link Entry}, with the calls that may have to load it. */
final class ManagedHandle<T> extends Entry<T> {
    private final AtomicLong clock;
    private final Scheduler scheduler;
    private final Catalog catalog;

    ManagedHandle(AssetKey<T> key, boolean isPlaceholder, AtomicLong clock, Scheduler scheduler, Catalog catalog) {
        super(key, isPlaceholder);
        this.clock = clock;
        this.scheduler = scheduler;
        this.catalog = catalog;
    }

    @Override
    public T get() {
        T ready = use(clock);
        return ready != null ? ready : scheduler.blockingLoads().valueOf(this);
    }

    @Override
    public T orElse(T fallback) {
        T ready = readyOrStart();
        return ready != null ? ready : fallback;
    }

    @Override
    public T orPlaceholder() {
        T ready = readyOrStart();
        if (ready != null) {
            return ready;
        }
        try {
            return catalog.placeholder(key().type()).get();
        } catch (AssetException none) {
            throw new IllegalStateException(key() + " is not ready, and " + none.problem() + "; use orElse", none);
        }
    }

    @Override
    public CompletionStage<T> whenReady() {
        return new ReadyCallback<>(this, clock, scheduler).arm();
    }

    private @Nullable T readyOrStart() {
        T ready = use(clock);
        if (ready == null && status() == Status.UNLOADED && error().isEmpty()) {
            scheduler.lock().run(graph -> graph.start(this, Priority.NORMAL));
        }
        return ready;
    }
}

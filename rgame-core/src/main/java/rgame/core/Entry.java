package rgame.core;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** One asset: the handle that games hold, and the manager's record of it. The volatile fields are read with no lock. */
final class Entry<T> implements Handle<T> {
    /** Hears once, under the guard, how a load ended. With no value and no error it was cancelled. */
    interface Listener {
        void settled(Entry<?> entry);
    }

    final Engine engine;
    final AssetKey<T> key;
    final boolean isPlaceholder;

    /** Set only while the asset is ready. */
    volatile @Nullable T value;

    volatile Status status = Status.UNLOADED;
    volatile @Nullable AssetException error;
    volatile boolean owned;
    volatile long lastUse;

    /** The load whose value is in use. */
    @Nullable
    Load current;

    /** The load under way: the first, or a reload if there is a current one. */
    @Nullable
    Load pending;

    /** The last load that failed, until another succeeds. */
    @Nullable
    Load failed;

    /** Loads that cannot go on before this asset does. */
    List<Load> waiting = List.of();

    List<Listener> listeners = List.of();
    private volatile int version;
    private volatile int releases;

    Entry(Engine engine, AssetKey<T> key, boolean isPlaceholder) {
        this.engine = engine;
        this.key = key;
        this.isPlaceholder = isPlaceholder;
    }

    @Override
    public T get() {
        T ready = peek();
        return ready != null ? ready : engine.waiter.valueOf(this);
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
            return engine.catalog.placeholder(key.type()).get();
        } catch (AssetException none) {
            throw new IllegalStateException(key + " is not ready, and " + none.problem() + "; use orElse", none);
        }
    }

    @Override
    public Status status() {
        return status;
    }

    @Override
    public Optional<AssetException> error() {
        return Optional.ofNullable(error);
    }

    @Override
    public int version() {
        return version;
    }

    @Override
    public AssetKey<T> key() {
        return key;
    }

    @Override
    public CompletionStage<T> whenReady() {
        return new ReadyCallback<>(this).arm();
    }

    @Override
    public String toString() {
        return key + " (" + status + ")";
    }

    private @Nullable T peek() {
        T ready = value;
        if (!owned) {
            lastUse = engine.budget.tick();
        }
        return ready;
    }

    private @Nullable T readyOrStart() {
        T ready = peek();
        if (ready == null && status == Status.UNLOADED && error == null) {
            engine.guard.enter();
            try {
                engine.checkOpen();
                engine.pipeline.ensureStarted(this, Priority.NORMAL.urgency, null);
            } finally {
                engine.guard.exit();
            }
        }
        return ready;
    }

    boolean isReady() {
        return value != null;
    }

    /** Returns the load that a caller must wait for, if any. */
    @Nullable
    Load firstLoad() {
        return current == null ? pending : null;
    }

    /** Returns the latest attempt, whatever came of it. */
    @Nullable
    Load latest() {
        return pending != null ? pending : failed != null ? failed : current;
    }

    /** Returns the error of an asset that has no good value to give. */
    @Nullable
    AssetException failure() {
        return current == null && pending == null ? error : null;
    }

    /** Tells whether this was, or is being, made from another's value, or failed for want of it. */
    boolean dependsOn(Entry<?> part) {
        Load latest = latest();
        return (latest != null && latest.dependsOn(part)) || (current != null && current.dependsOn(part));
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Written only under the guard.
    void show(Load load) {
        current = load;
        pending = null;
        failed = null;
        error = null;
        version++;
        value = key.type().cast(load.value);
        status = Status.READY;
    }

    void hide() {
        current = null;
        pending = null;
        status = Status.UNLOADED;
        value = null;
    }

    /** Counts how often the asset has lost its last owner, which ends the values that it had until then. */
    int releases() {
        return releases;
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Written only under the guard.
    void noteRelease() {
        releases++;
    }

    void addWaiting(Load load) {
        waiting = Lists.with(waiting, load);
    }

    void listen(Listener listener) {
        listeners = Lists.with(listeners, listener);
    }

    void tellListeners() {
        List<Listener> told = listeners;
        listeners = List.of();
        for (int i = 0; i < told.size(); i++) {
            told.get(i).settled(this);
        }
    }
}

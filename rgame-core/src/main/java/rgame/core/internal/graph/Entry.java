package rgame.core.internal.graph;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetException;
import rgame.core.AssetKey;
import rgame.core.Handle;
import rgame.core.Status;

/**
 * One asset: the manager's record of it, and the part of its handle that needs no lock. The volatile fields are what
 * handles read. The calls of a handle that may have to load are left to a subclass on the floors above.
 *
 * @param <T> the asset's type
 */
public abstract class Entry<T> implements Handle<T> {
    private final AssetKey<T> key;
    private final boolean isPlaceholder;

    private volatile @Nullable T value;
    private volatile Status status = Status.UNLOADED;
    private volatile @Nullable AssetException error;
    private volatile int version;
    private volatile int releases;
    private volatile boolean owned;
    private volatile long lastUse;
    private volatile long fileSize;

    private @Nullable Load current;
    private @Nullable Load pending;
    private @Nullable Load failed;
    private List<Load> waitingParents = List.of();
    private List<Runnable> listeners = List.of();

    protected Entry(AssetKey<T> key, boolean isPlaceholder) {
        this.key = key;
        this.isPlaceholder = isPlaceholder;
    }

    @Override
    public final AssetKey<T> key() {
        return key;
    }

    @Override
    public final Status status() {
        return status;
    }

    @Override
    public final Optional<AssetException> error() {
        return Optional.ofNullable(error);
    }

    @Override
    public final int version() {
        return version;
    }

    @Override
    public final String toString() {
        return key + " (" + status + ")";
    }

    public final boolean isPlaceholder() {
        return isPlaceholder;
    }

    public final boolean isReady() {
        return value != null;
    }

    /** Returns the value if it is ready, and counts that as a use of an asset that is only cached. */
    public final @Nullable T use(AtomicLong clock) {
        T ready = value;
        if (!owned) {
            lastUse = clock.incrementAndGet();
        }
        return ready;
    }

    /** Counts how often the asset has lost its last owner, which ends the values that it had until then. */
    public final int releases() {
        return releases;
    }

    /** Says how large its file is, for those who show progress. */
    public final void expectBytes(long size) {
        fileSize = size;
    }

    /** Returns the load whose value is in use. */
    public final @Nullable Load current() {
        return current;
    }

    /** Returns the latest attempt, whatever came of it. */
    public final @Nullable Load latest() {
        return pending != null ? pending : failed != null ? failed : current;
    }

    /** Returns the error of an asset that has no good value to give. */
    public final @Nullable AssetException failure() {
        return current == null && pending == null ? error : null;
    }

    /** Returns the load under way: the first, or a reload if there is a current one. */
    final @Nullable Load pending() {
        return pending;
    }

    /** Returns the last load that failed, until another succeeds. */
    final @Nullable Load failed() {
        return failed;
    }

    /** Returns the load that a caller must wait for, if any. */
    final @Nullable Load firstLoad() {
        return current == null ? pending : null;
    }

    /** Returns the load that has the value or will have it. */
    final @Nullable Load source() {
        return current != null ? current : pending;
    }

    final boolean isOwned() {
        return owned;
    }

    final long lastUse() {
        return lastUse;
    }

    final long fileSize() {
        return fileSize;
    }

    /** Tells whether this was, or is being, made from another's value, or failed for want of it. */
    final boolean dependsOn(Entry<?> part) {
        Load latest = latest();
        return (latest != null && latest.dependsOn(part)) || (current != null && current.dependsOn(part));
    }

    final void own() {
        owned = true;
    }

    final void disown() {
        owned = false;
        waitingParents = List.of();
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // The graph has one writer at a time.
    final void countRelease() {
        releases++;
    }

    final void begin(Load load) {
        pending = load;
        if (current == null) {
            status = Status.LOADING;
            error = null;
        }
    }

    final void awaitMainThread() {
        if (current == null) {
            status = Status.LOADED;
        }
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // The graph has one writer at a time.
    final void show(Load load) {
        current = load;
        pending = null;
        failed = null;
        error = null;
        version++;
        value = key.type().cast(load.value());
        status = Status.READY;
    }

    final void fail(Load load) {
        pending = null;
        failed = load;
        error = load.error();
        if (current == null) {
            status = Status.UNLOADED;
        }
    }

    final void empty() {
        current = null;
        pending = null;
        failed = null;
        status = Status.UNLOADED;
        value = null;
        error = null;
    }

    final void addWaitingParent(Load parent) {
        waitingParents = Lists.with(waitingParents, parent);
    }

    final List<Load> takeWaitingParents() {
        List<Load> parents = waitingParents;
        waitingParents = List.of();
        return parents;
    }

    /** The listener hears once that a load has ended. With no value and no error it was cancelled. */
    final void listen(Runnable listener) {
        listeners = Lists.with(listeners, listener);
    }

    final void tellListeners() {
        List<Runnable> told = listeners;
        listeners = List.of();
        for (Runnable listener : told) {
            listener.run();
        }
    }
}

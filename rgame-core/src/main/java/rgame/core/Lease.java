package rgame.core;

/**
 * One counted reference to an asset, which stays loaded until the lease is closed. Thread-safe.
 *
 * @param <T> the asset's type
 */
public final class Lease<T> implements AutoCloseable {
    private final Entry<T> entry;

    private Lease(Entry<T> entry) {
        this.entry = entry;
    }

    static <T> Lease<T> on(Entry<T> entry, boolean blocking, Priority priority) {
        Lease<T> lease = new Lease<>(entry);
        Engine engine = entry.engine;
        engine.guard.enter();
        try {
            if (blocking) {
                engine.waiter.ownLoaded(lease, entry);
            } else {
                engine.lifetimes.ownAndStart(lease, entry, priority.urgency);
            }
            return lease;
        } finally {
            engine.guard.exit();
        }
    }

    /** Returns the asset's handle. */
    public Handle<T> handle() {
        return entry;
    }

    /** The same as {@code handle().get()}. */
    public T get() {
        return entry.get();
    }

    /** Gives the reference back. A second call does nothing. */
    @Override
    public void close() {
        entry.engine.guard.enter();
        try {
            entry.engine.lifetimes.release(this);
        } finally {
            entry.engine.guard.exit();
        }
    }

    @Override
    public String toString() {
        return "lease";
    }
}

package rgame.core;

/**
 * One counted reference to an asset, which stays loaded until the lease is closed. Thread-safe.
 *
 * @param <T> the asset's type
 */
public interface Lease<T> extends AutoCloseable {
    /** Returns the asset's handle. */
    Handle<T> handle();

    /** The same as {@code handle().get()}. */
    default T get() {
        return handle().get();
    }

    /** Gives the reference back. A second call does nothing. */
    @Override
    void close();
}

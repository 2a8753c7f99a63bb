package rgame.core.spi;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The way from a value that a game has kept to the one that took its place, after a reload or an eviction. Safe from any
 * thread. Finding the present value may load it, so ask while holding no lock.
 *
 * <pre>{@code
 * public int width() {
 *     return successor.isDue() ? successor.get().width() : width;
 * }
 * }</pre>
 *
 * @param <T> the asset's type
 */
public interface Successor<T> extends Supplier<T> {
    /** Tells whether the value has been disposed. It is so before the first of its dispose actions runs. */
    boolean isDue();

    /**
     * Returns the asset's present value, as {@link rgame.core.Handle#get()} does.
     *
     * @throws IllegalStateException that names the asset, once it has been released
     */
    @Override
    T get();

    /** Returns the present value, or null if none is due, or the asset has been released or no longer loads. */
    @Nullable
    T find();
}

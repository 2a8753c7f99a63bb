package rgame.assets.image;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rgame.core.spi.LoadContext;

/** Leads the pieces of a sheet or an atlas that a game has kept to the version that took its place. */
final class Succession<T> implements Runnable {
    private final @Nullable Supplier<T> successor;
    private volatile boolean disposed;

    private Succession(@Nullable Supplier<T> successor) {
        this.successor = successor;
    }

    static <T> Succession<T> of(LoadContext context, Class<T> type) {
        Succession<T> succession = new Succession<>(context.successor(type));
        context.onDispose(succession);
        return succession;
    }

    static <T> Succession<T> none() {
        return new Succession<>(null);
    }

    @Override
    public void run() {
        disposed = true;
    }

    /** Returns the asset's present value, or null if this one is still in use or nothing took its place. */
    @Nullable
    T successor() {
        if (!disposed || successor == null) {
            return null;
        }
        try {
            return successor.get();
        } catch (IllegalStateException released) {
            // Its pages may live on under other owners, and themselves say so if they do not.
            return null;
        }
    }
}

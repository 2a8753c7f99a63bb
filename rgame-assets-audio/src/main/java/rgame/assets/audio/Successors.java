package rgame.assets.audio;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetException;

/** Follows a disposed sound or song where its absence is no error. */
final class Successors {
    private Successors() {}

    /** Returns the asset's present value, or null if it has been released or no longer loads. */
    static <T> @Nullable T find(Supplier<T> successor) {
        try {
            return successor.get();
        } catch (IllegalStateException | AssetException gone) {
            return null;
        }
    }
}

package rgame.core.internal.loading;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.core.spi.Device;

/**
 * A step or a dispose action.
 *
 * @param device the device within one of whose runs it belongs, if any
 * @param action the loader's code
 */
public record Task(@Nullable Device device, Runnable action) {
    public Task {
        Objects.requireNonNull(action);
    }
}

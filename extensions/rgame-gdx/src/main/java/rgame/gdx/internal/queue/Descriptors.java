package rgame.gdx.internal.queue;

import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.AssetLoaderParameters;
import org.jspecify.annotations.Nullable;

/** Makes descriptors of assets whose type is known only at run time. */
public final class Descriptors {
    private Descriptors() {}

    @SuppressWarnings("unchecked") // A descriptor never uses its type argument.
    public static <T> AssetDescriptor<T> of(
            String fileName, Class<T> type, @Nullable AssetLoaderParameters<?> parameters) {
        return new AssetDescriptor<>(fileName, type, (AssetLoaderParameters<T>) parameters);
    }
}

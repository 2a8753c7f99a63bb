package rgame.core.spi;

import java.io.IOException;

/**
 * The short form of an {@link AssetLoader}, for one manager: {@code addLoader(Note.class, "note", context -> ...)}.
 *
 * @param <T> the type of the values
 */
@FunctionalInterface
public interface LoadFunction<T> {
    /** As {@link AssetLoader#load}. */
    T load(LoadContext context) throws IOException;
}

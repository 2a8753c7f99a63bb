package rgame.core.spi;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;

/**
 * Writes a file in a form that loads faster, for {@code rgame pack}, and loads that form. Loaders of different types
 * that read the same files share one baked entry by naming the same {@link #format()}.
 *
 * @param <T> the type of the values
 */
public interface Baker<T> {
    /** Returns the name of the baked form, such as {@code "rgame.image"}. */
    String format();

    /** Returns the version that {@link #bake} writes, from 1. The manager refuses entries that are newer. */
    int version();

    /**
     * Bakes one file, or declines so that it is carried as it is. The result depends on this file's content alone,
     * never on its parts or on options, and is the same on every run. The pack does not compress it further.
     */
    Optional<byte[]> bake(AssetFile file) throws IOException;

    /**
     * Loads what {@link #bake} wrote, in place of {@link AssetLoader#load}, to an equal value. A pack may come from a
     * stranger, so the content needs the same checks as any file's.
     *
     * @param baked the baked bytes, from its position to its limit: a little-endian buffer that is backed by an array
     * @param version the version that wrote them, from 1 to {@link #version()}
     */
    T load(ByteBuffer baked, int version, LoadContext context) throws IOException;
}

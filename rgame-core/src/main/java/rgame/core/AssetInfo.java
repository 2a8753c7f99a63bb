package rgame.core;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * One asset in a {@linkplain AssetManager#snapshot() snapshot}.
 *
 * @param key its identity
 * @param type the name of its type
 * @param status how far it has come
 * @param bytes the memory that it holds, without its parts
 * @param owners a group by its name, a lease as {@code "lease"}, a parent by its path; none if it is only cached
 * @param parts the assets that it owns
 * @param source the name of the mount that its file is in, or empty if that is not known
 * @param loadTime what its loader and its main-thread steps took, with the parts that the loader waited for
 * @param error why its last load failed
 */
public record AssetInfo(
        AssetKey<?> key,
        String type,
        Status status,
        long bytes,
        List<String> owners,
        List<AssetKey<?>> parts,
        String source,
        Duration loadTime,
        Optional<AssetException> error) {

    /** Copies the lists. */
    public AssetInfo {
        owners = List.copyOf(owners);
        parts = List.copyOf(parts);
    }
}

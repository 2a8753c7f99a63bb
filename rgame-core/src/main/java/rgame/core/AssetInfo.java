package rgame.core;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import rgame.core.path.Location;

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

    static List<AssetInfo> ofAll(Engine engine) {
        List<AssetInfo> all = new ArrayList<>();
        engine.guard.enter();
        try {
            for (Entry<?> entry : engine.lifetimes.live()) {
                if (!entry.isPlaceholder) {
                    all.add(of(entry));
                }
            }
        } finally {
            engine.guard.exit();
        }
        all.sort(Comparator.comparing((AssetInfo info) -> info.key().path()).thenComparing(AssetInfo::type));
        return List.copyOf(all);
    }

    private static AssetInfo of(Entry<?> entry) {
        Engine engine = entry.engine;
        List<String> owners = new ArrayList<>();
        for (Object owner : engine.ownership.ownersOf(entry)) {
            owners.add(
                    owner instanceof AssetGroup group
                            ? group.name()
                            : owner instanceof Entry<?> parent ? parent.key.path() : owner.toString());
        }
        List<AssetKey<?>> parts = new ArrayList<>();
        for (Entry<?> part : engine.ownership.heldBy(entry)) {
            parts.add(part.key);
        }
        Load load = entry.current != null ? entry.current : entry.latest();
        Location file = load == null ? null : load.seen.file();
        return new AssetInfo(
                entry.key,
                engine.loaders.of(entry.key.type()).name(),
                entry.status,
                load != null && load.weighed ? load.weight : 0,
                owners,
                parts,
                file == null ? "" : file.layer().source().name(),
                Duration.ofNanos(load == null ? 0 : load.nanos),
                entry.error());
    }
}

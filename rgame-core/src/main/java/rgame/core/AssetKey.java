package rgame.core;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Names an asset by type, path and options. Two types of one path are two assets, and so are two sets of options.
 * Keys are immutable. They compare by the path as spelled; the manager maps all spellings of a file to one asset.
 *
 * @param <T> the asset's type
 */
public final class AssetKey<T> {
    private final Class<T> type;
    private final String path;
    private final Map<Class<?>, AssetOption> options;
    private final boolean unlisted;
    private final int hash;

    private AssetKey(Class<T> type, String path, Map<Class<?>, AssetOption> options, boolean unlisted) {
        this.type = Objects.requireNonNull(type, "type");
        this.path = Objects.requireNonNull(path, "path");
        this.options = options;
        this.unlisted = unlisted;
        this.hash = 31 * (31 * type.hashCode() + path.hashCode()) + (options.isEmpty() ? 0 : options.hashCode());
    }

    /** Returns the key of a file with no options. */
    public static <T> AssetKey<T> of(Class<T> type, String path) {
        return new AssetKey<>(type, path, Map.of(), false);
    }

    /** Returns a key that has this option in place of any other of its class. */
    public AssetKey<T> with(AssetOption option) {
        Class<?> kind = option instanceof Enum<?> constant ? constant.getDeclaringClass() : option.getClass();
        Map<Class<?>, AssetOption> changed = new HashMap<>(options);
        if (option.isDefault()) {
            changed.remove(kind);
        } else {
            changed.put(kind, option);
        }
        return new AssetKey<>(type, path, Map.copyOf(changed), unlisted);
    }

    /** Returns a key whose file, and that file's parts, may exist without being on the asset list of strict mode. */
    public AssetKey<T> unlisted() {
        return new AssetKey<>(type, path, options, true);
    }

    /** Returns the asset's type. */
    public Class<T> type() {
        return type;
    }

    /** Returns the path. In a {@linkplain Handle#key() handle's key} it is spelled as the source spells it. */
    public String path() {
        return path;
    }

    /** Returns the option of one class, unless it is left at its default. */
    public <O extends AssetOption> Optional<O> option(Class<O> kind) {
        return Optional.ofNullable(kind.cast(options.get(kind)));
    }

    /** Returns the options that are not at their default. */
    public Set<AssetOption> options() {
        return Set.copyOf(options.values());
    }

    /** Tells whether it was made {@link #unlisted()}. */
    public boolean isUnlisted() {
        return unlisted;
    }

    /** Returns a key of the same type and options for another path. */
    public AssetKey<T> withPath(String otherPath) {
        return path.equals(otherPath) ? this : new AssetKey<>(type, otherPath, options, unlisted);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AssetKey<?> key
                && type == key.type
                && path.equals(key.path)
                && unlisted == key.unlisted
                && options.equals(key.options);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        Set<String> settings = new TreeSet<>();
        for (AssetOption option : options.values()) {
            settings.add(option.toString());
        }
        return type.getSimpleName() + " " + path + (settings.isEmpty() ? "" : " " + settings);
    }
}

package rgame.assets.shader.source;

import rgame.core.AssetKey;
import rgame.core.spi.Parts;

/** A name in a shader or in a key, with the place that it counts from. */
public record Reference(Parts base, String name) {
    /** Looks beside the file and then from the root, or from the root alone if the name starts with a slash. */
    public static Reference find(Parts beside, String name) {
        if (name.startsWith("/") || name.startsWith("\\")) {
            return new Reference(beside.fromRoot(), name.replaceFirst("^[/\\\\]+", ""));
        }
        boolean isAtRootAlone = !beside.exists(name) && beside.fromRoot().exists(name);
        return new Reference(isAtRootAlone ? beside.fromRoot() : beside, name);
    }

    boolean exists() {
        return base.exists(name);
    }

    String resolve() {
        return base.resolve(name);
    }

    <P> P get(Class<P> type) {
        return base.get(AssetKey.of(type, name));
    }
}

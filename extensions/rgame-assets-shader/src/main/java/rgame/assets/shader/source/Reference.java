package rgame.assets.shader.source;

import rgame.core.spi.Parts;

/** A name in a shader or in a key, with the place that it counts from. */
public record Reference(Parts base, String name) {
    /** Looks beside the file and then from the root, or from the root alone if the name starts with a slash. */
    public static Reference find(Parts beside, Class<?> type, String name) {
        if (name.startsWith("/") || name.startsWith("\\")) {
            return new Reference(beside.fromRoot(), name.replaceFirst("^[/\\\\]+", ""));
        }
        boolean isAtRootAlone = !beside.exists(type, name) && beside.fromRoot().exists(type, name);
        return new Reference(isAtRootAlone ? beside.fromRoot() : beside, name);
    }

    /** Returns the path of an include, without loading it. */
    String pathOfInclude() {
        // Loading what is not there throws the manager's error, with its guess at the name.
        return base.exists(SourceFile.class, name)
                ? base.resolve(name)
                : base.get(SourceFile.class, name).path();
    }
}

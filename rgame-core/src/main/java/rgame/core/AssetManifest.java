package rgame.core;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rgame.core.internal.spelling.Spelling;
import rgame.core.json.Json;

/**
 * An immutable list of assets to load together, and the asset type {@code manifest}. As a file it maps type names to
 * paths from the root, or to globs: {@code {"tilemap": ["maps/cave.tmx"], "sound": ["cave/*.ogg"]}}. In a glob
 * {@code ?} is one character, {@code *} any part of a name and {@code **} any number of folders; it takes the files
 * that have an extension of the type.
 */
public final class AssetManifest {
    /**
     * One path or glob.
     *
     * @param key its key, if it was added by class or key
     * @param typeName its type's name, or else that of the key's class
     * @param path as it was given
     */
    public record Line(Optional<AssetKey<?>> key, String typeName, String path) {}

    private final List<Line> lines;
    private final List<Line> firstOfEachType;

    private AssetManifest(List<Line> lines) {
        this.lines = List.copyOf(lines);
        Map<String, Line> first = new LinkedHashMap<>();
        for (Line line : lines) {
            first.putIfAbsent(line.typeName(), line);
        }
        this.firstOfEachType = List.copyOf(first.values());
    }

    /** Starts a manifest in code. */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * Reads a manifest that is in no mount, as the asset list of strict mode usually is.
     *
     * @throws AssetException if the file is missing or no manifest
     */
    public static AssetManifest read(Path file) {
        try {
            Limits.DEFAULT.check(Limit.FILE_SIZE, Files.size(file), "the file's size");
            return of(Json.parse(Files.readAllBytes(file), Limits.DEFAULT));
        } catch (NoSuchFileException e) {
            String problem = "manifest \"" + file + "\" not found in "
                    + file.toAbsolutePath().getParent();
            throw new AssetNotFoundException(List.of(), problem, "", null);
        } catch (BadFileException e) {
            throw e.in(file.toString());
        } catch (IOException e) {
            throw new BadFileException("it cannot be read: " + e, e).in(file.toString());
        }
    }

    /** Reads a manifest from its JSON. */
    public static AssetManifest of(Json document) throws BadFileException {
        Builder builder = new Builder();
        for (Map.Entry<String, Json> type : document.asMap().entrySet()) {
            Json paths = type.getValue();
            for (Json path : paths.kind() == Json.Kind.STRING ? List.of(paths) : paths.asList()) {
                if (Spelling.isAbsolute(Spelling.normalize(path.asString()))) {
                    throw path.error(path + " is absolute, and could lead outside the mounts")
                            .suggest("Give the path from the root.");
                }
                builder.add(type.getKey(), path.asString());
            }
        }
        return builder.build();
    }

    /** Returns the number of paths and globs. */
    public int size() {
        return lines.size();
    }

    /** Returns the paths and globs by type name, or by class name for those that were added by class or key. */
    public Map<String, List<String>> paths() {
        Map<String, List<String>> paths = new LinkedHashMap<>();
        for (Line line : lines) {
            paths.computeIfAbsent(line.typeName(), type -> new ArrayList<>()).add(line.path());
        }
        return paths;
    }

    /** Returns the paths and globs in their order. */
    public List<Line> lines() {
        return lines;
    }

    /** Returns the first line of each type, which is enough to tell whether a manager knows them all. */
    public List<Line> firstOfEachType() {
        return firstOfEachType;
    }

    @Override
    public String toString() {
        return paths().toString();
    }

    /** Collects the lines of a manifest. Each path may be a glob. */
    public static final class Builder {
        private final List<Line> lines = new ArrayList<>();

        private Builder() {}

        /** Adds a path of a type. */
        public Builder add(Class<?> type, String path) {
            return add(AssetKey.of(type, path));
        }

        /** Adds a path of the type with this name. */
        public Builder add(String typeName, String path) {
            lines.add(new Line(Optional.empty(), typeName, path));
            return this;
        }

        /** Adds a key, with its options. */
        public Builder add(AssetKey<?> key) {
            lines.add(new Line(Optional.of(key), key.type().getName(), key.path()));
            return this;
        }

        /** Adds all of another manifest. */
        public Builder addAll(AssetManifest other) {
            lines.addAll(other.lines);
            return this;
        }

        /** Returns the manifest. */
        public AssetManifest build() {
            return new AssetManifest(lines);
        }
    }
}

package rgame.app.cli;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import rgame.core.AssetException;
import rgame.core.AssetKey;
import rgame.core.AssetManager;
import rgame.core.spi.AssetLoader;

/** The option {@code --type}, as a {@code @Mixin}, and the key that a path stands for with or without it. */
public final class TypeOption {
    @Option(
            names = "--type",
            paramLabel = "TYPE",
            description = "The type to load as, such as image or tilemap. Default: the one that fits the file.")
    private @Nullable String name;

    /** Refuses, as wrong usage, a type that no loader has. */
    public void check(AssetManager assets) {
        try {
            if (name != null) {
                assets.tools().typeNamed(name);
            }
        } catch (AssetException | IllegalArgumentException unknown) {
            throw new WrongUsageException(String.valueOf(unknown.getMessage()));
        }
    }

    /** Returns the names of the types to try for a path, best first: the one that was given, or all that fit. */
    public List<String> candidates(AssetManager assets, String path) {
        return name != null
                ? List.of(name)
                : FileTypes.of(assets, path).stream().map(AssetLoader::name).toList();
    }

    /** Returns the key of a path, in the type that was given or that fits best. */
    public AssetKey<?> keyOf(AssetManager assets, String path) {
        return AssetKey.of(assets.tools().typeNamed(candidates(assets, path).get(0)), path);
    }

    /** Returns the key that {@code --as} gives a path, unless {@code --type} overrules it. */
    public Optional<AssetKey<?>> toldKeyOf(String path, FileClasses classes) {
        return name == null ? classes.keyOf(path) : Optional.empty();
    }
}

package rgame.app.cli;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import rgame.core.AssetException;
import rgame.core.AssetKey;
import rgame.core.AssetManager;

/** The option {@code --type}, as a {@code @Mixin}, and the key that a path stands for with or without it. */
public final class TypeOption {
    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec command;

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
            throw new ParameterException(Objects.requireNonNull(command).commandLine(), unknown.getMessage());
        }
    }

    /** Returns the names of the types to try for a path, best first: the one that was given, or all that fit. */
    public List<String> candidates(AssetManager assets, String path) {
        return name != null ? List.of(name) : FileTypes.orFallback(assets, path);
    }

    /** Returns the key of a path, in the type that was given or that fits best. */
    public AssetKey<?> keyOf(AssetManager assets, String path) {
        return AssetKey.of(assets.tools().typeNamed(candidates(assets, path).get(0)), path);
    }
}

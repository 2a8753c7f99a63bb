package rgame.app.pack;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Option;
import rgame.app.cli.FileSelection;
import rgame.core.AssetManager;

/** The option {@code --keep}, as a {@code @Mixin}. */
final class KeepOption {
    @Option(
            names = "--keep",
            paramLabel = "GLOB",
            description = "Keeps these files' originals beside their baked forms, to be read as bytes. May repeat.")
    private List<String> globs = new ArrayList<>();

    Set<String> files(AssetManager assets) {
        return FileSelection.matching(assets, globs);
    }
}

package rgame.assets.shader;

import java.util.List;
import rgame.core.AssetOption;

/**
 * Stages of a {@link Program} whose files are named otherwise than its own, as a vertex shader is that many share. Each
 * takes the place of the file that would be found for its stage.
 *
 * <pre>{@code AssetKey.of(Program.class, "shaders/sepia").with(StageFiles.of("default.vert"))}</pre>
 *
 * @param paths sorted; each is looked for beside the program's file, and then from the root
 */
public record StageFiles(List<String> paths) implements AssetOption {
    /** Sorts the paths, so that their order makes no other asset. */
    public StageFiles {
        paths = paths.stream().distinct().sorted().toList();
    }

    /** Returns the option for some files, whose names tell their stages. */
    public static StageFiles of(String... paths) {
        return new StageFiles(List.of(paths));
    }

    @Override
    public boolean isDefault() {
        return paths.isEmpty();
    }

    @Override
    public String toString() {
        return "stages " + paths;
    }
}

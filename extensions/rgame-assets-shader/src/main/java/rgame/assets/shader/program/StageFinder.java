package rgame.assets.shader.program;

import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import rgame.assets.shader.Defines;
import rgame.assets.shader.Shader;
import rgame.assets.shader.Stage;
import rgame.assets.shader.StageFiles;
import rgame.assets.shader.source.JoinedShader;
import rgame.assets.shader.source.Reference;
import rgame.assets.shader.source.StageName;
import rgame.core.AssetKey;
import rgame.core.BadFileException;
import rgame.core.spi.LoadContext;

/** Gathers a program's shaders: that of its own file, those that its key names, and those that are named like it. */
final class StageFinder {
    private static final List<Stage> NEEDED = List.of(Stage.VERTEX, Stage.FRAGMENT);

    private final LoadContext context;
    private final StageName own;
    private final Map<Stage, Shader> shaders = new EnumMap<>(Stage.class);

    StageFinder(LoadContext context) throws BadFileException {
        this.context = context;
        this.own = nameOf(context.path());
    }

    List<Shader> find() throws IOException {
        shaders.put(own.stage(), JoinedShader.read(context));
        for (String path :
                context.option(StageFiles.class).map(StageFiles::paths).orElse(List.of())) {
            addNamed(path);
        }
        for (Stage stage : Stage.values()) {
            if (own.stage() != Stage.COMPUTE && stage != Stage.COMPUTE && !shaders.containsKey(stage)) {
                addSibling(stage);
            }
        }
        return List.copyOf(shaders.values());
    }

    private void addNamed(String path) throws BadFileException {
        Shader shader = load(Reference.find(context, Shader.class, path));
        Stage stage = nameOf(shader.path()).stage();
        Shader other = shaders.put(stage, shader);
        if (other != null && !other.path().equals(shader.path())) {
            throw new BadFileException(
                    other.path() + " and " + shader.path() + " are both its " + StageName.labelOf(stage) + " stage");
        }
        if (shaders.size() > 1 && shaders.containsKey(Stage.COMPUTE)) {
            throw new BadFileException("a compute shader cannot be linked with another stage");
        }
    }

    private void addSibling(Stage stage) throws BadFileException {
        List<String> words = StageName.wordsFor(stage);
        int convention = StageName.wordsFor(own.stage()).indexOf(own.word());
        String expected = own.with(words.get(convention < words.size() ? convention : 0));
        List<String> found = context.exists(expected)
                ? List.of(expected)
                : words.stream().map(own::with).filter(context::exists).toList();
        if (found.size() > 1) {
            throw new BadFileException(
                            "its " + StageName.labelOf(stage) + " stage could be " + String.join(" or ", found))
                    .suggest("Rename one, or choose with StageFiles.of(...) in the key.");
        } else if (found.size() == 1) {
            shaders.put(stage, load(new Reference(context, found.get(0))));
        } else if (NEEDED.contains(stage)) {
            throw new BadFileException("the program has no " + StageName.labelOf(stage) + " stage")
                    .suggest(
                            "Put " + expected + " beside it, or name another file with StageFiles.of(...) in the key.");
        }
    }

    private Shader load(Reference file) {
        Defines defines = context.option(Defines.class).orElse(Defines.NONE);
        return file.base().get(AssetKey.of(Shader.class, file.name()).with(defines));
    }

    private static StageName nameOf(String path) throws BadFileException {
        return StageName.of(path)
                .orElseThrow(() -> new BadFileException("the name of " + path + " tells no stage")
                        .suggest("Name it as water.vert, water.frag or water_fs.glsl is."));
    }
}

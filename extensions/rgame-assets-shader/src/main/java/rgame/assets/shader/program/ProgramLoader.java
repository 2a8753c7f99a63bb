package rgame.assets.shader.program;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import rgame.assets.shader.Program;
import rgame.assets.shader.Shader;
import rgame.assets.shader.Stage;
import rgame.assets.shader.source.JoinedShader;
import rgame.assets.shader.source.ShaderLoader;
import rgame.assets.shader.source.StageName;
import rgame.core.Limit;
import rgame.core.spi.AssetFile;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;
import rgame.core.spi.Remark;

/**
 * Loads a program by the file of any of its stages. Only its fragment or compute stage completes a name, matches a glob
 * and counts for tools: each program has just one of those, while a vertex shader often serves many.
 */
@AutoService(AssetLoader.class)
@SuppressWarnings("rawtypes") // AutoService names the SPI by its class literal.
public final class ProgramLoader implements AssetLoader<Program> {
    private final ShaderLoader shaders = new ShaderLoader();

    @Override
    public Class<Program> type() {
        return Program.class;
    }

    @Override
    public String name() {
        return "program";
    }

    @Override
    public List<String> extensions() {
        return StageName.wordsFor(Stage.FRAGMENT, Stage.COMPUTE).stream()
                .flatMap(word -> Stream.of(word, word + ".glsl"))
                .toList();
    }

    @Override
    public List<String> borrowedExtensions() {
        return shaders.extensions();
    }

    @Override
    public Program load(LoadContext context) throws IOException {
        return LinkedProgram.of(context, new StageFinder(context).find());
    }

    @Override
    public Optional<Program> placeholder(LoadContext context) {
        return Optional.of(LinkedProgram.of(
                context, List.of(JoinedShader.placeholder(Stage.VERTEX), JoinedShader.placeholder(Stage.FRAGMENT))));
    }

    @Override
    public Map<String, Object> describe(Program program) {
        List<Object> stages = new ArrayList<>();
        for (Shader shader : program.shaders()) {
            Map<String, Object> facts = new LinkedHashMap<>();
            facts.put("path", shader.path());
            facts.putAll(shaders.describe(shader));
            stages.add(facts);
        }
        return Map.of("stages", stages);
    }

    @Override
    public boolean recognizes(AssetFile file) throws IOException {
        Stage stage = StageName.of(file.path()).map(StageName::stage).orElse(null);
        return (stage == Stage.FRAGMENT || stage == Stage.COMPUTE) && shaders.recognizes(file);
    }

    /** One file does not tell whether it has its other stages beside it, or gets them from a key. */
    @Override
    public int rank(AssetFile file) {
        return -1;
    }

    @Override
    public List<Limit> limits() {
        return shaders.limits();
    }

    /** The other stages are parts, and are reviewed as such. */
    @Override
    public List<Remark> review(Program program, LoadContext context) {
        return program.shaders().stream()
                .filter(shader -> shader.path().equals(context.path()))
                .flatMap(shader -> ShaderLoader.foreignCharacterIn(shader).stream())
                .toList();
    }
}

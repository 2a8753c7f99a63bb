package rgame.assets.shader.program;

import rgame.assets.shader.Media;
import rgame.assets.shader.Program;
import rgame.assets.shader.Shader;
import rgame.core.spi.AssetLoader;
import rgame.testkit.LoaderContract;
import rgame.testkit.SampleFiles;

class ProgramContractTest extends LoaderContract<Program> {
    @Override
    protected AssetLoader<Program> loader() {
        return new ProgramLoader();
    }

    @Override
    protected void addFiles(SampleFiles files) {
        files.sample("water.frag", "#version 330\n#include \"wave.glsl\"\nvoid main() {}\n")
                .sample("water.vert", Media.VERTEX)
                .sample("blur.comp", "#version 430\nvoid main() {}\n")
                .part("wave.glsl", "float wave;\n");
    }

    @Override
    protected Object contentOf(Program program) {
        return program.shaders().stream().map(Shader::source).toList();
    }

    @Override
    protected boolean hasPlaceholder() {
        return true;
    }
}

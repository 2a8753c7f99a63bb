package rgame.assets.shader.source;

import rgame.assets.shader.Shader;
import rgame.core.spi.AssetLoader;
import rgame.testkit.LoaderContract;
import rgame.testkit.SampleFiles;

class ShaderContractTest extends LoaderContract<Shader> {
    static final String SAMPLE = """
            /* Water. */
            #version 330 core
            #ifndef DEPTH
            #define DEPTH \\
                2
            #endif
            #if DEPTH > 1
            #include "wave.glsl" // ripples
            #else
            #include <wave.glsl>
            #endif
            void main() {}
            """;

    @Override
    protected AssetLoader<Shader> loader() {
        return new ShaderLoader();
    }

    @Override
    protected void addFiles(SampleFiles files) {
        files.sample("water.frag", SAMPLE).sample("wave.glsl", "#pragma once\nfloat wave() { return 1.0; }\n");
    }

    @Override
    protected Object contentOf(Shader shader) {
        return shader.source();
    }

    @Override
    protected boolean hasPlaceholder() {
        return true;
    }
}

import org.jspecify.annotations.NullMarked;
import rgame.assets.shader.program.ProgramLoader;
import rgame.assets.shader.source.ShaderLoader;
import rgame.assets.shader.source.SourceFileLoader;
import rgame.core.spi.AssetLoader;

/** GLSL shaders with their includes, and the programs that are linked from them. */
@NullMarked
module rgame.assets.shader {
    requires transitive rgame.core;
    requires org.lwjgl.opengl;
    requires static com.google.auto.service;

    exports rgame.assets.shader;
    exports rgame.assets.shader.gl;

    provides AssetLoader with
            ProgramLoader,
            ShaderLoader,
            SourceFileLoader;
}

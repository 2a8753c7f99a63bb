package rgame.assets.shader.gl;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL43C;
import org.lwjgl.opengl.GLCapabilities;
import rgame.assets.shader.ShaderDevice;
import rgame.assets.shader.Stage;
import rgame.core.AssetException;

/** A program object. A new context hands out the same numbers again, so it is touched in its own context alone. */
final class GlProgram implements ShaderDevice.Executable {
    private final GLCapabilities context;
    private final int id;
    private final List<Integer> shaders = new ArrayList<>();

    GlProgram(GLCapabilities context, int id) {
        this.context = context;
        this.id = id;
    }

    /** LWJGL aborts the JVM on a call from a thread that has no capabilities, so this comes before all others. */
    static @Nullable GLCapabilities currentContext() {
        try {
            return GL.getCapabilities();
        } catch (IllegalStateException none) {
            return null;
        }
    }

    @Override
    public Optional<String> compile(Stage stage, String source) {
        checkContext();
        Optional<String> lack = lackFor(stage);
        if (lack.isPresent()) {
            return Optional.of("this stage needs OpenGL " + lack.get() + ", and the context has "
                    + GL43C.glGetString(GL43C.GL_VERSION));
        }
        int shader = GL43C.glCreateShader(typeOf(stage));
        GL43C.glAttachShader(id, shader);
        // It lives on while it is attached.
        GL43C.glDeleteShader(shader);
        shaders.add(shader);
        GL43C.glShaderSource(shader, source);
        GL43C.glCompileShader(shader);
        return GL43C.glGetShaderi(shader, GL43C.GL_COMPILE_STATUS) == GL43C.GL_TRUE
                ? Optional.empty()
                : Optional.of(GL43C.glGetShaderInfoLog(shader));
    }

    @Override
    public Optional<String> link() {
        checkContext();
        GL43C.glLinkProgram(id);
        if (GL43C.glGetProgrami(id, GL43C.GL_LINK_STATUS) != GL43C.GL_TRUE) {
            return Optional.of(GL43C.glGetProgramInfoLog(id));
        }
        shaders.forEach(shader -> GL43C.glDetachShader(id, shader));
        return Optional.empty();
    }

    @Override
    public int id() {
        return id;
    }

    @Override
    public int uniform(String name) {
        checkContext();
        return GL43C.glGetUniformLocation(id, name);
    }

    @Override
    public int attribute(String name) {
        checkContext();
        return GL43C.glGetAttribLocation(id, name);
    }

    @Override
    public void delete() {
        if (currentContext() == context) {
            GL43C.glDeleteProgram(id);
        }
    }

    private void checkContext() {
        if (currentContext() != context) {
            throw new AssetException("the OpenGL context that the program was made in is not current on the thread "
                    + Thread.currentThread().getName());
        }
    }

    /** Returns the version of OpenGL that a stage needs, if this context cannot run it. */
    private Optional<String> lackFor(Stage stage) {
        return Optional.ofNullable(
                switch (stage) {
                    case VERTEX, FRAGMENT -> null;
                    case GEOMETRY -> context.OpenGL32 ? null : "3.2";
                    case TESS_CONTROL, TESS_EVALUATION ->
                        context.OpenGL40 || context.GL_ARB_tessellation_shader ? null : "4.0";
                    case COMPUTE -> context.OpenGL43 || context.GL_ARB_compute_shader ? null : "4.3";
                });
    }

    private static int typeOf(Stage stage) {
        return switch (stage) {
            case VERTEX -> GL43C.GL_VERTEX_SHADER;
            case TESS_CONTROL -> GL43C.GL_TESS_CONTROL_SHADER;
            case TESS_EVALUATION -> GL43C.GL_TESS_EVALUATION_SHADER;
            case GEOMETRY -> GL43C.GL_GEOMETRY_SHADER;
            case FRAGMENT -> GL43C.GL_FRAGMENT_SHADER;
            case COMPUTE -> GL43C.GL_COMPUTE_SHADER;
        };
    }
}

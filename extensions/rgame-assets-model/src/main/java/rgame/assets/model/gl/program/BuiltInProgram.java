package rgame.assets.model.gl.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.lwjgl.opengl.GL33C.GL_FALSE;
import static org.lwjgl.opengl.GL33C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL33C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL33C.glAttachShader;
import static org.lwjgl.opengl.GL33C.glCompileShader;
import static org.lwjgl.opengl.GL33C.glCreateProgram;
import static org.lwjgl.opengl.GL33C.glCreateShader;
import static org.lwjgl.opengl.GL33C.glDeleteProgram;
import static org.lwjgl.opengl.GL33C.glDeleteShader;
import static org.lwjgl.opengl.GL33C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL33C.glGetProgrami;
import static org.lwjgl.opengl.GL33C.glGetUniformLocation;
import static org.lwjgl.opengl.GL33C.glLinkProgram;
import static org.lwjgl.opengl.GL33C.glShaderSource;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUseProgram;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** A program of this module's own shaders. */
public final class BuiltInProgram implements AutoCloseable {
    private final int id = glCreateProgram();
    private final Map<String, Integer> locations = new HashMap<>();

    /** Links the resources {@code NAME.vert} and {@code NAME.frag} beside a class, with some lines before the second. */
    public BuiltInProgram(Class<?> owner, String name, String fragmentPrelude) {
        attach(GL_VERTEX_SHADER, read(owner, name + ".vert"));
        attach(GL_FRAGMENT_SHADER, fragmentPrelude + read(owner, name + ".frag"));
        glLinkProgram(id);
        if (glGetProgrami(id, GL_LINK_STATUS) == GL_FALSE) {
            String log = glGetProgramInfoLog(id);
            close();
            throw new IllegalStateException("the driver refuses the shaders of " + name + ": " + log);
        }
    }

    private static String read(Class<?> owner, String resource) {
        try (InputStream in = Objects.requireNonNull(owner.getResourceAsStream(resource), resource)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void attach(int stage, String source) {
        int shader = glCreateShader(stage);
        glShaderSource(shader, source);
        glCompileShader(shader);
        glAttachShader(id, shader);
        glDeleteShader(shader);
    }

    public void use() {
        glUseProgram(id);
    }

    /** Returns the location of a uniform. */
    public int at(String uniform) {
        return locations.computeIfAbsent(uniform, name -> glGetUniformLocation(id, name));
    }

    public void set(String uniform, boolean truth) {
        glUniform1i(at(uniform), truth ? 1 : 0);
    }

    @Override
    public void close() {
        glDeleteProgram(id);
    }
}

package rgame.assets.image.gl.draw;

import static org.lwjgl.opengl.GL33C.GL_COMPILE_STATUS;
import static org.lwjgl.opengl.GL33C.GL_FALSE;
import static org.lwjgl.opengl.GL33C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL33C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL33C.GL_ONE;
import static org.lwjgl.opengl.GL33C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_ONE_MINUS_SRC_COLOR;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL33C.glAttachShader;
import static org.lwjgl.opengl.GL33C.glBlendFunc;
import static org.lwjgl.opengl.GL33C.glCompileShader;
import static org.lwjgl.opengl.GL33C.glCreateProgram;
import static org.lwjgl.opengl.GL33C.glCreateShader;
import static org.lwjgl.opengl.GL33C.glDeleteProgram;
import static org.lwjgl.opengl.GL33C.glDeleteShader;
import static org.lwjgl.opengl.GL33C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL33C.glGetProgrami;
import static org.lwjgl.opengl.GL33C.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL33C.glGetShaderi;
import static org.lwjgl.opengl.GL33C.glGetUniformLocation;
import static org.lwjgl.opengl.GL33C.glLinkProgram;
import static org.lwjgl.opengl.GL33C.glShaderSource;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUniform2f;
import static org.lwjgl.opengl.GL33C.glUniform3f;
import static org.lwjgl.opengl.GL33C.glUseProgram;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.BlendMode;
import rgame.assets.image.DistanceField;

/** A canvas's shader programs, one for each way of sampling and blending, compiled when first used. */
public final class Programs {
    static final int LINEAR = 1;
    static final int MIPMAPS = 2;
    static final int SEVERAL_IMAGES = 4;
    private static final int FIELD = 8;

    /** What canvas.frag calls each of those bits. */
    private static final String[] FEATURES = {"LINEAR", "MIPMAPS", "SEVERAL_IMAGES", "FIELD"};

    private record Program(int id, int canvasSize, int field) {}

    /** For each blend mode, the programs by their features. */
    private final Map<BlendMode, @Nullable Program[]> programs = new EnumMap<>(BlendMode.class);

    /** Tells whether the shader blends, with a {@link Backdrop}, because OpenGL has no function for the mode. */
    public static boolean needsBackdrop(BlendMode blend) {
        return blend != BlendMode.NORMAL && blend != BlendMode.ADD && blend != BlendMode.SCREEN;
    }

    /** Sets the program and the blend function. Colours leave the shader premultiplied. */
    void use(BlendMode blend, int ofTextures, @Nullable DistanceField field, int width, int height) {
        BlendMode inShader = needsBackdrop(blend) ? blend : BlendMode.NORMAL;
        @Nullable Program[] variants = programs.computeIfAbsent(inShader, mode -> new Program[1 << FEATURES.length]);
        int features = field == null ? ofTextures : (ofTextures & ~MIPMAPS) | LINEAR | FIELD;
        Program program = variants[features];
        if (program == null) {
            program = link(preamble(inShader, features));
            variants[features] = program;
        }
        glUseProgram(program.id);
        glUniform2f(program.canvasSize, width, height);
        if (field != null) {
            float inAlpha = field.channels() == DistanceField.Channels.ALPHA ? 1 : 0;
            glUniform3f(program.field, (float) field.range(), (float) field.grow(), inAlpha);
        }
        glBlendFunc(
                GL_ONE,
                blend == BlendMode.ADD
                        ? GL_ONE
                        : blend == BlendMode.SCREEN ? GL_ONE_MINUS_SRC_COLOR : GL_ONE_MINUS_SRC_ALPHA);
    }

    private static String preamble(BlendMode blend, int features) {
        StringBuilder preamble = new StringBuilder("#version 330 core\n#define " + blend.name() + "\n");
        for (int bit = 0; bit < FEATURES.length; bit++) {
            if ((features >> bit & 1) != 0) {
                preamble.append("#define ").append(FEATURES[bit]).append('\n');
            }
        }
        return preamble.toString();
    }

    private static Program link(String preamble) {
        int program = glCreateProgram();
        attach(program, GL_VERTEX_SHADER, preamble + source("canvas.vert"));
        attach(program, GL_FRAGMENT_SHADER, preamble + source("canvas.frag"));
        glLinkProgram(program);
        if (glGetProgrami(program, GL_LINK_STATUS) == GL_FALSE) {
            throw new IllegalStateException("the canvas's shaders do not link: " + glGetProgramInfoLog(program));
        }
        glUseProgram(program);
        for (int unit = 0; unit < Units.IMAGES; unit++) {
            glUniform1i(glGetUniformLocation(program, "image" + unit), unit);
        }
        glUniform1i(glGetUniformLocation(program, "backdrop"), Units.BACKDROP);
        glUniform1i(glGetUniformLocation(program, "cells"), Units.CELLS);
        return new Program(
                program, glGetUniformLocation(program, "canvasSize"), glGetUniformLocation(program, "field"));
    }

    private static void attach(int program, int stage, String source) {
        int shader = glCreateShader(stage);
        glShaderSource(shader, source);
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw new IllegalStateException("the canvas's shader does not compile: " + glGetShaderInfoLog(shader));
        }
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }

    private static String source(String name) {
        try (InputStream in = Objects.requireNonNull(Programs.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void delete() {
        for (@Nullable Program[] variants : programs.values()) {
            for (Program program : variants) {
                if (program != null) {
                    glDeleteProgram(program.id);
                }
            }
        }
    }
}

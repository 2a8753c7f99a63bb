package rgame.assets.image.gl;

import static org.lwjgl.opengl.GL33C.GL_ACTIVE_TEXTURE;
import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_BLEND_DST_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_BLEND_DST_RGB;
import static org.lwjgl.opengl.GL33C.GL_BLEND_EQUATION_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_BLEND_EQUATION_RGB;
import static org.lwjgl.opengl.GL33C.GL_BLEND_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_BLEND_SRC_RGB;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_CURRENT_PROGRAM;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_DRAW_FRAMEBUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER_SRGB;
import static org.lwjgl.opengl.GL33C.GL_FUNC_ADD;
import static org.lwjgl.opengl.GL33C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_READ_FRAMEBUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_SAMPLER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BINDING_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BINDING_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_ARRAY_BINDING;
import static org.lwjgl.opengl.GL33C.GL_VIEWPORT;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glBindSampler;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBlendEquation;
import static org.lwjgl.opengl.GL33C.glBlendEquationSeparate;
import static org.lwjgl.opengl.GL33C.glBlendFuncSeparate;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glGetIntegerv;
import static org.lwjgl.opengl.GL33C.glIsEnabled;
import static org.lwjgl.opengl.GL33C.glIsProgram;
import static org.lwjgl.opengl.GL33C.glIsTexture;
import static org.lwjgl.opengl.GL33C.glUseProgram;
import static org.lwjgl.opengl.GL33C.glViewport;

/** The OpenGL state that a canvas changes, kept from {@code begin} to {@code end} so that the game gets it back. */
final class GameState {
    private static final int[] SWITCHES = {GL_BLEND, GL_DEPTH_TEST, GL_CULL_FACE, GL_FRAMEBUFFER_SRGB};

    private final boolean[] switchedOn = new boolean[SWITCHES.length];
    private final int[] textures = new int[Units.COUNT];
    private final int[] samplers = new int[Units.COUNT];
    private final int[] viewport = new int[4];
    private final int[] answer = new int[1];
    private int activeUnit;
    private int program;
    private int vertexArray;
    private int arrayBuffer;
    private int readFramebuffer;
    private int sourceColor;
    private int targetColor;
    private int sourceAlpha;
    private int targetAlpha;
    private int colorEquation;
    private int alphaEquation;

    /** Saves the state, and leaves a neutral one. */
    void setAside() {
        for (int i = 0; i < SWITCHES.length; i++) {
            switchedOn[i] = glIsEnabled(SWITCHES[i]);
            glDisable(SWITCHES[i]);
        }
        activeUnit = integer(GL_ACTIVE_TEXTURE);
        for (int unit = 0; unit < Units.COUNT; unit++) {
            glActiveTexture(GL_TEXTURE0 + unit);
            textures[unit] = integer(unit == Units.CELLS ? GL_TEXTURE_BINDING_BUFFER : GL_TEXTURE_BINDING_2D);
            samplers[unit] = integer(GL_SAMPLER_BINDING);
            glBindSampler(unit, 0);
        }
        glGetIntegerv(GL_VIEWPORT, viewport);
        program = integer(GL_CURRENT_PROGRAM);
        vertexArray = integer(GL_VERTEX_ARRAY_BINDING);
        arrayBuffer = integer(GL_ARRAY_BUFFER_BINDING);
        readFramebuffer = integer(GL_READ_FRAMEBUFFER_BINDING);
        sourceColor = integer(GL_BLEND_SRC_RGB);
        targetColor = integer(GL_BLEND_DST_RGB);
        sourceAlpha = integer(GL_BLEND_SRC_ALPHA);
        targetAlpha = integer(GL_BLEND_DST_ALPHA);
        colorEquation = integer(GL_BLEND_EQUATION_RGB);
        alphaEquation = integer(GL_BLEND_EQUATION_ALPHA);
        glBlendEquation(GL_FUNC_ADD);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, integer(GL_DRAW_FRAMEBUFFER_BINDING));
    }

    /** LWJGL's {@code glGetInteger} allocates on every call. */
    private int integer(int name) {
        glGetIntegerv(name, answer);
        return answer[0];
    }

    void restore() {
        for (int i = 0; i < SWITCHES.length; i++) {
            if (switchedOn[i]) {
                glEnable(SWITCHES[i]);
            } else {
                glDisable(SWITCHES[i]);
            }
        }
        for (int unit = 0; unit < Units.COUNT; unit++) {
            glActiveTexture(GL_TEXTURE0 + unit);
            glBindTexture(
                    unit == Units.CELLS ? GL_TEXTURE_BUFFER : GL_TEXTURE_2D,
                    glIsTexture(textures[unit]) ? textures[unit] : 0);
            glBindSampler(unit, samplers[unit]);
        }
        glActiveTexture(activeUnit);
        glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
        glUseProgram(glIsProgram(program) ? program : 0);
        glBindVertexArray(vertexArray);
        glBindBuffer(GL_ARRAY_BUFFER, arrayBuffer);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, readFramebuffer);
        glBlendFuncSeparate(sourceColor, targetColor, sourceAlpha, targetAlpha);
        glBlendEquationSeparate(colorEquation, alphaEquation);
    }
}

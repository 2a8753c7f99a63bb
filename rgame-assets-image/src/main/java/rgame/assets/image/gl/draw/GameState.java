package rgame.assets.image.gl.draw;

import static org.lwjgl.opengl.GL33C.GL_ACTIVE_TEXTURE;
import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_BACK;
import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_BLEND_DST_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_BLEND_DST_RGB;
import static org.lwjgl.opengl.GL33C.GL_BLEND_EQUATION_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_BLEND_EQUATION_RGB;
import static org.lwjgl.opengl.GL33C.GL_BLEND_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_BLEND_SRC_RGB;
import static org.lwjgl.opengl.GL33C.GL_CLIP_DISTANCE0;
import static org.lwjgl.opengl.GL33C.GL_CLIP_DISTANCE1;
import static org.lwjgl.opengl.GL33C.GL_CLIP_DISTANCE2;
import static org.lwjgl.opengl.GL33C.GL_CLIP_DISTANCE3;
import static org.lwjgl.opengl.GL33C.GL_CLIP_DISTANCE4;
import static org.lwjgl.opengl.GL33C.GL_CLIP_DISTANCE5;
import static org.lwjgl.opengl.GL33C.GL_CLIP_DISTANCE6;
import static org.lwjgl.opengl.GL33C.GL_CLIP_DISTANCE7;
import static org.lwjgl.opengl.GL33C.GL_COLOR_LOGIC_OP;
import static org.lwjgl.opengl.GL33C.GL_COLOR_WRITEMASK;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_CURRENT_PROGRAM;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_DRAW_FRAMEBUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_FILL;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER_SRGB;
import static org.lwjgl.opengl.GL33C.GL_FRONT_AND_BACK;
import static org.lwjgl.opengl.GL33C.GL_FUNC_ADD;
import static org.lwjgl.opengl.GL33C.GL_POLYGON_MODE;
import static org.lwjgl.opengl.GL33C.GL_POLYGON_SMOOTH;
import static org.lwjgl.opengl.GL33C.GL_PRIMITIVE_RESTART;
import static org.lwjgl.opengl.GL33C.GL_RASTERIZER_DISCARD;
import static org.lwjgl.opengl.GL33C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_READ_FRAMEBUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_SAMPLER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_SAMPLE_ALPHA_TO_COVERAGE;
import static org.lwjgl.opengl.GL33C.GL_SAMPLE_ALPHA_TO_ONE;
import static org.lwjgl.opengl.GL33C.GL_SAMPLE_COVERAGE;
import static org.lwjgl.opengl.GL33C.GL_SAMPLE_MASK;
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
import static org.lwjgl.opengl.GL33C.glColorMaski;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glGetIntegeri_v;
import static org.lwjgl.opengl.GL33C.glGetIntegerv;
import static org.lwjgl.opengl.GL33C.glIsEnabled;
import static org.lwjgl.opengl.GL33C.glIsProgram;
import static org.lwjgl.opengl.GL33C.glIsTexture;
import static org.lwjgl.opengl.GL33C.glPolygonMode;
import static org.lwjgl.opengl.GL33C.glUseProgram;
import static org.lwjgl.opengl.GL33C.glViewport;

/** The OpenGL state that a canvas changes, kept from {@code begin} to {@code end} so that the game gets it back. */
public final class GameState {
    /** What would hide, cut or change the canvas's triangles. Scissor and stencil tests are meant to. */
    private static final int[] SWITCHES = {
        GL_BLEND,
        GL_DEPTH_TEST,
        GL_CULL_FACE,
        GL_FRAMEBUFFER_SRGB,
        GL_COLOR_LOGIC_OP,
        GL_PRIMITIVE_RESTART,
        GL_RASTERIZER_DISCARD,
        GL_POLYGON_SMOOTH,
        GL_SAMPLE_ALPHA_TO_COVERAGE,
        GL_SAMPLE_ALPHA_TO_ONE,
        GL_SAMPLE_COVERAGE,
        GL_SAMPLE_MASK,
        GL_CLIP_DISTANCE0,
        GL_CLIP_DISTANCE1,
        GL_CLIP_DISTANCE2,
        GL_CLIP_DISTANCE3,
        GL_CLIP_DISTANCE4,
        GL_CLIP_DISTANCE5,
        GL_CLIP_DISTANCE6,
        GL_CLIP_DISTANCE7
    };

    private final boolean[] switchedOn = new boolean[SWITCHES.length];
    private final int[] colorMask = new int[4];

    /** For front faces and back faces. A core profile has one mode for both, and may answer with just that. */
    private final int[] polygonModes = new int[2];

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
    public void setAside() {
        for (int i = 0; i < SWITCHES.length; i++) {
            switchedOn[i] = glIsEnabled(SWITCHES[i]);
            glDisable(SWITCHES[i]);
        }
        glGetIntegeri_v(GL_COLOR_WRITEMASK, 0, colorMask);
        glColorMaski(0, true, true, true, true);
        polygonModes[1] = 0;
        glGetIntegerv(GL_POLYGON_MODE, polygonModes);
        glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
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

    public void restore() {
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
        glColorMaski(0, colorMask[0] != 0, colorMask[1] != 0, colorMask[2] != 0, colorMask[3] != 0);
        glPolygonMode(GL_FRONT_AND_BACK, polygonModes[0]);
        if (polygonModes[1] != 0 && polygonModes[1] != polygonModes[0]) {
            glPolygonMode(GL_BACK, polygonModes[1]);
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

package rgame.assets.shader.gl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.abort;

import java.util.stream.IntStream;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.Platform;
import rgame.assets.shader.Program;

/** A current context that runs programs on one pixel. Skips the test where there is none. */
final class HiddenWindow implements AutoCloseable {
    private final long window;

    HiddenWindow() {
        // On macOS GLFW needs the process's first thread, which a test does not have.
        if (Platform.get() == Platform.MACOSX || !GLFW.glfwInit()) {
            abort("OpenGL needs a display, such as Xvfb");
        }
        GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
        window = GLFW.glfwCreateWindow(1, 1, "test", 0, 0);
        if (window == 0) {
            abort("there is no OpenGL 3.3 driver, such as Mesa");
        }
        GLFW.glfwMakeContextCurrent(window);
        GL.createCapabilities();
        int pixel = GL33C.glGenRenderbuffers();
        GL33C.glBindRenderbuffer(GL33C.GL_RENDERBUFFER, pixel);
        GL33C.glRenderbufferStorage(GL33C.GL_RENDERBUFFER, GL33C.GL_RGBA8, 1, 1);
        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, GL33C.glGenFramebuffers());
        GL33C.glFramebufferRenderbuffer(GL33C.GL_FRAMEBUFFER, GL33C.GL_COLOR_ATTACHMENT0, GL33C.GL_RENDERBUFFER, pixel);
        GL33C.glViewport(0, 0, 1, 1);
        GL33C.glBindVertexArray(GL33C.glGenVertexArrays());
        GL33C.glBindBuffer(GL33C.GL_ARRAY_BUFFER, GL33C.glGenBuffers());
        GL33C.glBufferData(GL33C.GL_ARRAY_BUFFER, new float[] {-1, -1, 3, -1, -1, 3}, GL33C.GL_STATIC_DRAW);
        GL33C.glVertexAttribPointer(0, 2, GL33C.GL_FLOAT, false, 0, 0);
        GL33C.glEnableVertexAttribArray(0);
    }

    /** Returns the colour that a program paints, as {@code 0xRRGGBB}. */
    int paint(Program program) {
        GL33C.glUseProgram(program.id());
        GL33C.glDrawArrays(GL33C.GL_TRIANGLES, 0, 3);
        GL33C.glUseProgram(0);
        int[] pixel = new int[1];
        GL33C.glReadPixels(0, 0, 1, 1, GL33C.GL_BGRA, GL33C.GL_UNSIGNED_INT_8_8_8_8_REV, pixel);
        return pixel[0] & 0xffffff;
    }

    /** Counts the programs and shaders. */
    long objects() {
        return IntStream.range(1, 1000)
                .filter(id -> GL33C.glIsProgram(id) || GL33C.glIsShader(id))
                .count();
    }

    @Override
    public void close() {
        int error = GL33C.glGetError();
        GLFW.glfwDestroyWindow(window);
        GL.setCapabilities(null);
        assertEquals(GL33C.GL_NO_ERROR, error, "OpenGL's error");
    }
}

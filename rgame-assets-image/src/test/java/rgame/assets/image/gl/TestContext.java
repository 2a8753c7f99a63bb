package rgame.assets.image.gl;

import static org.junit.jupiter.api.Assumptions.abort;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MAJOR;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MINOR;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_CORE_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_VISIBLE;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwDestroyWindow;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;
import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL33C.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glBindRenderbuffer;
import static org.lwjgl.opengl.GL33C.glFramebufferRenderbuffer;
import static org.lwjgl.opengl.GL33C.glGenFramebuffers;
import static org.lwjgl.opengl.GL33C.glGenRenderbuffers;
import static org.lwjgl.opengl.GL33C.glGetError;
import static org.lwjgl.opengl.GL33C.glIsBuffer;
import static org.lwjgl.opengl.GL33C.glIsProgram;
import static org.lwjgl.opengl.GL33C.glIsSampler;
import static org.lwjgl.opengl.GL33C.glIsTexture;
import static org.lwjgl.opengl.GL33C.glIsVertexArray;
import static org.lwjgl.opengl.GL33C.glRenderbufferStorage;

import java.util.stream.IntStream;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Platform;

/** A hidden window whose context is current, and draws into an RGBA framebuffer. Skips the test where there is none. */
final class TestContext implements AutoCloseable {
    static final int SIDE = 128;

    private long window;

    TestContext() {
        // On macOS GLFW needs the process's first thread, which a test does not have.
        if (Platform.get() == Platform.MACOSX || !glfwInit()) {
            abort("OpenGL needs a display, such as Xvfb");
        }
        open();
    }

    private void open() {
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        window = glfwCreateWindow(SIDE, SIDE, "test", 0, 0);
        if (window == 0) {
            abort("there is no OpenGL 3.3 driver, such as Mesa");
        }
        glfwMakeContextCurrent(window);
        GL.createCapabilities();
        int target = glGenRenderbuffers();
        glBindRenderbuffer(GL_RENDERBUFFER, target);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, SIDE, SIDE);
        glBindFramebuffer(GL_FRAMEBUFFER, glGenFramebuffers());
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, target);
    }

    /** Destroys the context, and makes a new one current. */
    void lose() {
        glfwDestroyWindow(window);
        open();
    }

    /** Runs something with no context current, though LWJGL still has its functions. */
    void without(Runnable action) {
        glfwMakeContextCurrent(0);
        try {
            action.run();
        } finally {
            glfwMakeContextCurrent(window);
        }
    }

    /** Counts the textures, samplers, buffers, vertex arrays and programs. */
    long objects() {
        return IntStream.range(1, 5000)
                .filter(id ->
                        glIsTexture(id) || glIsSampler(id) || glIsBuffer(id) || glIsVertexArray(id) || glIsProgram(id))
                .count();
    }

    @Override
    public void close() {
        int error = glGetError();
        glfwDestroyWindow(window);
        GL.setCapabilities(null);
        if (error != GL_NO_ERROR) {
            throw new AssertionError("OpenGL error 0x" + Integer.toHexString(error));
        }
    }
}

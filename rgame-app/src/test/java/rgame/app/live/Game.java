package rgame.app.live;

import static org.junit.jupiter.api.Assumptions.assumeTrue;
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

import java.nio.ByteOrder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.Platform;
import rgame.assets.audio.AudioDevice;
import rgame.assets.audio.al.OpenAlDevice;
import rgame.assets.image.GraphicsDevice;
import rgame.assets.image.Picture;
import rgame.assets.image.gl.OpenGlCanvas;
import rgame.assets.image.gl.OpenGlDevice;
import rgame.assets.model.Model;
import rgame.assets.model.ModelDevice;
import rgame.assets.model.gl.ModelRenderer;
import rgame.assets.model.gl.OpenGlModelDevice;
import rgame.core.AssetManager;

/** A manager that watches a folder, on a hidden OpenGL window and OpenAL's loopback device. */
final class Game implements AutoCloseable {
    private static final int SIDE = 32;
    private static final int OBJECT_NAMES = 1 << 16;
    private static final long PATIENCE_SECONDS = 60;

    final OpenAlDevice speakers;
    final AssetManager assets;
    private long window = openWindow();
    private OpenGlCanvas canvas = new OpenGlCanvas();

    private ModelRenderer renderer;

    /** Skips the test where there is no OpenGL. */
    Game(Path media) {
        speakers = OpenAlDevice.loopback(Level.RATE);
        assets = AssetManager.builder()
                .root(media)
                .watch(true)
                .workers(2)
                .service(GraphicsDevice.class, new OpenGlDevice())
                .service(ModelDevice.class, new OpenGlModelDevice())
                .service(AudioDevice.class, speakers)
                .build();
    }

    private static long openWindow() {
        // On macOS GLFW needs the process's first thread, which a test does not have.
        assumeTrue(Platform.get() != Platform.MACOSX && glfwInit(), "OpenGL needs a display, such as Xvfb");
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        long opened = glfwCreateWindow(SIDE, SIDE, "test", 0, 0);
        assumeTrue(opened != 0, "there is no OpenGL 3.3 driver, such as Mesa");
        glfwMakeContextCurrent(opened);
        GL.createCapabilities();

        // A hidden window need not keep its own pixels.
        int target = GL33C.glGenRenderbuffers();
        GL33C.glBindRenderbuffer(GL33C.GL_RENDERBUFFER, target);
        GL33C.glRenderbufferStorage(GL33C.GL_RENDERBUFFER, GL33C.GL_RGBA8, SIDE, SIDE);
        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, GL33C.glGenFramebuffers());
        GL33C.glFramebufferRenderbuffer(
                GL33C.GL_FRAMEBUFFER, GL33C.GL_COLOR_ATTACHMENT0, GL33C.GL_RENDERBUFFER, target);
        return opened;
    }

    void loseContext() {
        glfwDestroyWindow(window);
        window = openWindow();
        canvas = new OpenGlCanvas();
    }

    /** Draws a picture, and returns the RGBA of its top left pixel. */
    int see(Picture picture) {
        canvas.begin(SIDE, SIDE);
        try {
            canvas.clear(0xFF000000);
            picture.draw(canvas, 0);
            return canvas.pixels().order(ByteOrder.BIG_ENDIAN).getInt(0);
        } finally {
            canvas.end();
        }
    }

    /** Draws a model in clip space, and returns the RGBA near the top right corner. */
    int see(Model model) {
        GL33C.glViewport(0, 0, SIDE, SIDE);
        GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT);
        renderer().draw(model.newPose(), new Matrix4f(), new Matrix4f());
        int[] pixel = new int[1];
        GL33C.glReadPixels(SIDE - 2, SIDE - 2, 1, 1, GL33C.GL_RGBA, GL33C.GL_UNSIGNED_INT_8_8_8_8, pixel);
        return pixel[0];
    }

    private ModelRenderer renderer() {
        if (renderer == null) {
            renderer = new ModelRenderer();
        }
        return renderer;
    }

    /** Returns a 16-bit sample of what plays, once OpenAL has smoothed over the latest change. */
    int hear() {
        speakers.render(1024);
        return Math.round(speakers.render(1)[0] * 32768);
    }

    void updateUntil(BooleanSupplier condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!assets.update(Duration.ofMillis(2)) || !condition.getAsBoolean()) {
            if (System.nanoTime() > deadline) {
                throw new AssertionError("the change never showed: " + assets.snapshot());
            }
            LockSupport.parkNanos(500_000);
        }
    }

    long textures() {
        return count(GL33C::glIsTexture);
    }

    long samplersAndVertexArrays() {
        return count(GL33C::glIsSampler) + count(GL33C::glIsVertexArray);
    }

    long buffers() {
        return count(GL33C::glIsBuffer);
    }

    private static long count(IntPredicate exists) {
        return IntStream.range(1, OBJECT_NAMES).filter(exists).count();
    }

    @Override
    public void close() {
        assets.close();
        speakers.close();
        canvas.close();
        glfwDestroyWindow(window);
        GL.setCapabilities(null);
    }
}

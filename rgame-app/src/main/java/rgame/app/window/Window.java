package rgame.app.window;

import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Platform;
import rgame.assets.image.Canvas;
import rgame.assets.image.gl.OpenGlCanvas;

/** A GLFW window whose OpenGL 3.3 context is current on the thread that opened it. Escape closes it. */
public final class Window implements AutoCloseable {
    /** The width that it opens with. */
    public static final int WIDTH = 1152;

    /** The height that it opens with. */
    public static final int HEIGHT = 672;

    // Keeps the loop from spinning where swapping buffers does not wait, as in a hidden window.
    private static final double SHORTEST_FRAME = 0.004;

    // After a stall, things move on from where they were instead of leaping.
    private static final double LONGEST_FRAME = 0.1;

    private final long handle;
    private final Events events = new Events();
    private final OpenGlCanvas canvas = new OpenGlCanvas();

    /** What a program does in each frame. */
    @FunctionalInterface
    public interface Loop {
        /** Moves on by some seconds, and draws. */
        void frame(Input input, double seconds, Canvas canvas);
    }

    private Window(long handle) {
        this.handle = handle;
        GLFW.glfwSetKeyCallback(handle, events::onKey);
        GLFW.glfwSetCharCallback(handle, events::onCharacter);
        GLFW.glfwSetCursorPosCallback(handle, events::onCursor);
        GLFW.glfwSetMouseButtonCallback(handle, events::onButton);
        GLFW.glfwSetScrollCallback(handle, events::onScroll);
        GLFW.glfwMakeContextCurrent(handle);
        GLFW.glfwSwapInterval(1);
        GL.createCapabilities();
    }

    /** Opens one. On macOS the JVM needs {@code -XstartOnFirstThread}. */
    public static Window open(String title) throws NoWindowException {
        if (Platform.get() == Platform.LINUX && System.getenv("WAYLAND_DISPLAY") == null) {
            // GLFW would try Wayland first, whose library prints an error where it is not set up.
            GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_X11);
        }
        if (!GLFW.glfwInit()) {
            throw new NoWindowException("there is no display");
        }
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_FORWARD_COMPAT, GLFW.GLFW_TRUE);
        GLFW.glfwWindowHint(GLFW.GLFW_SCALE_TO_MONITOR, GLFW.GLFW_TRUE);
        long handle = GLFW.glfwCreateWindow(WIDTH, HEIGHT, title, 0, 0);
        if (handle == 0) {
            GLFW.glfwTerminate();
            throw new NoWindowException("the display has no OpenGL 3.3");
        }
        return new Window(handle);
    }

    /** Runs frames until the player closes the window. */
    public void run(Loop loop) {
        int[] width = new int[1];
        int[] height = new int[1];
        double last = GLFW.glfwGetTime();
        while (!GLFW.glfwWindowShouldClose(handle)) {
            double now = GLFW.glfwGetTime();
            GLFW.glfwGetWindowSize(handle, width, height);
            double units = Math.max(1, width[0]);
            GLFW.glfwGetFramebufferSize(handle, width, height);
            canvas.begin(Math.max(1, width[0]), Math.max(1, height[0]));
            loop.frame(events.take(width[0] / units), Math.min(now - last, LONGEST_FRAME), canvas);
            canvas.end();
            GLFW.glfwSwapBuffers(handle);
            GLFW.glfwWaitEventsTimeout(Math.max(0, now + SHORTEST_FRAME - GLFW.glfwGetTime()));
            last = now;
        }
    }

    /** Closes it. Close the managers that uploaded to it first. */
    @Override
    public void close() {
        canvas.close();
        GL.setCapabilities(null);
        Callbacks.glfwFreeCallbacks(handle);
        GLFW.glfwDestroyWindow(handle);
        GLFW.glfwTerminate();
    }
}

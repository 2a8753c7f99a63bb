package rgame.bench;

import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MAJOR;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MINOR;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_CORE_PROFILE;
import static org.lwjgl.glfw.GLFW.GLFW_OPENGL_PROFILE;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;

import org.lwjgl.opengl.GL;

/** Gives a trial of rgame its OpenGL 3.3. */
final class RgameHost {
    private RgameHost() {}

    static void run(Runnable trial) {
        if (Jvm.WINDOWLESS) {
            Windowless.run(/* coreProfile= */ true, trial);
        } else {
            openWindow();
            trial.run();
        }
    }

    private static void openWindow() {
        long window = 0;
        if (glfwInit()) {
            glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
            glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
            glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
            window = glfwCreateWindow(Trials.VIEW_WIDTH, Trials.VIEW_HEIGHT, "rgame", 0, 0);
        }
        if (window == 0) {
            throw new IllegalStateException(
                    "there is no display with OpenGL 3.3; try -Dwindowless=true, or xvfb-run -a");
        }
        glfwMakeContextCurrent(window);
        GL.createCapabilities();
    }
}

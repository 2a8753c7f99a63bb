package rgame.app.window;

import java.util.BitSet;
import org.lwjgl.glfw.GLFW;

/** Collects a window's events into one {@link Input} a frame. */
final class Events {
    private final BitSet held = new BitSet();

    /** The keys that were down at any time in this frame, so that a tap within one frame counts. */
    private final BitSet touched = new BitSet();

    private final StringBuilder typed = new StringBuilder();
    private boolean repeating;
    private boolean clicked;
    private double mouseX = -1;
    private double mouseY = -1;
    private double dragX;
    private double dragY;
    private double wheel;

    void onKey(long window, int key, int scancode, int action, int modifiers) {
        repeating = action == GLFW.GLFW_REPEAT;
        if (key == GLFW.GLFW_KEY_UNKNOWN) {
            return;
        }
        held.set(key, action != GLFW.GLFW_RELEASE);
        if (action != GLFW.GLFW_RELEASE && (key == GLFW.GLFW_KEY_PAGE_UP || key == GLFW.GLFW_KEY_PAGE_DOWN)) {
            typed.append(key == GLFW.GLFW_KEY_PAGE_UP ? Input.PREVIOUS : Input.NEXT);
        }
        if (action == GLFW.GLFW_PRESS) {
            touched.set(key);
            if (key == GLFW.GLFW_KEY_TAB) {
                typed.append('\t');
            } else if (key == GLFW.GLFW_KEY_ESCAPE) {
                GLFW.glfwSetWindowShouldClose(window, true);
            }
        }
    }

    void onCharacter(long window, int codePoint) {
        if (!repeating) {
            typed.appendCodePoint(Character.toLowerCase(codePoint));
        }
    }

    void onCursor(long window, double x, double y) {
        if (GLFW.glfwGetMouseButton(window, GLFW.GLFW_MOUSE_BUTTON_LEFT) == GLFW.GLFW_PRESS) {
            dragX += x - mouseX;
            dragY += y - mouseY;
        }
        mouseX = x;
        mouseY = y;
    }

    void onButton(long window, int button, int action, int modifiers) {
        clicked |= button == GLFW.GLFW_MOUSE_BUTTON_LEFT && action == GLFW.GLFW_PRESS;
    }

    void onScroll(long window, double x, double y) {
        wheel += y;
    }

    /** Returns what happened since the last call. The density is the canvas's pixels in one of the window's units. */
    Input take(double density) {
        Input input = new Input(
                either(GLFW.GLFW_KEY_RIGHT, GLFW.GLFW_KEY_D) - either(GLFW.GLFW_KEY_LEFT, GLFW.GLFW_KEY_A),
                either(GLFW.GLFW_KEY_DOWN, GLFW.GLFW_KEY_S) - either(GLFW.GLFW_KEY_UP, GLFW.GLFW_KEY_W),
                typed.toString(),
                new Input.Mouse(mouseX * density, mouseY * density, dragX * density, dragY * density, wheel, clicked));
        touched.and(held);
        typed.setLength(0);
        dragX = 0;
        dragY = 0;
        wheel = 0;
        clicked = false;
        return input;
    }

    private int either(int key, int other) {
        return touched.get(key) || touched.get(other) ? 1 : 0;
    }
}

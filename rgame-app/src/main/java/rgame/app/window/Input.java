package rgame.app.window;

/**
 * What the player did in one frame.
 *
 * @param x -1 for left, 1 for right or 0, from the arrows or the keys where WASD lie
 * @param y -1 for up, 1 for down or 0
 * @param typed the characters typed, in lower case, with a tab for the Tab key, and for the page keys {@link #PREVIOUS} and {@link #NEXT}
 */
public record Input(int x, int y, String typed, Mouse mouse) {
    /** What Page Up types. */
    public static final char PREVIOUS = ',';

    /** What Page Down types. */
    public static final char NEXT = '.';

    /** The mouse, in the canvas's pixels: where it is, how far it was dragged, the notches that its wheel turned, and whether its button went down. */
    public record Mouse(double x, double y, double dragX, double dragY, double wheel, boolean clicked) {}

    /** Returns the input of keys alone. */
    public static Input keys(int x, int y, String typed) {
        return new Input(x, y, typed, new Mouse(-1, -1, 0, 0, 0, false));
    }
}

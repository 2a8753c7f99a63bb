package rgame.app.window;

/**
 * What the player did in one frame.
 *
 * @param x -1 for left, 1 for right or 0, from the arrows or the keys where WASD lie
 * @param y -1 for up, 1 for down or 0
 * @param typed the characters typed, in lower case, with a tab for the Tab key
 */
public record Input(int x, int y, String typed, Mouse mouse) {
    /** The mouse, in the canvas's pixels: where it is, how far it was dragged, and the notches that its wheel turned. */
    public record Mouse(double x, double y, double dragX, double dragY, double wheel) {}

    /** Returns the input of keys alone. */
    public static Input keys(int x, int y, String typed) {
        return new Input(x, y, typed, new Mouse(0, 0, 0, 0, 0));
    }
}

package rgame.app.view;

import java.util.List;
import rgame.app.window.Input;
import rgame.assets.image.Canvas;
import rgame.assets.image.gl.Showcase.Control;

/** One asset in the window, and the way in which the user moves about it. */
interface Scene extends AutoCloseable {
    /**
     * What a scene gets in each frame.
     *
     * @param seconds the time since the last one
     * @param clock how long animations have run
     * @param freeWidth how many of the canvas's pixels, from the left, no list covers
     */
    record Frame(Input input, double seconds, double clock, int freeWidth) {}

    void draw(Canvas canvas, Frame frame);

    /** Returns the keys that it adds to the viewer's own. */
    List<Control> controls();

    /** Returns a few words for the foot of the window. */
    String status();

    /** Returns the word for what the arrow keys do. */
    String arrows();

    @Override
    void close();
}

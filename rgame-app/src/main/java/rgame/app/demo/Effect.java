package rgame.app.demo;

import rgame.assets.image.Canvas;

/** Changes what has been drawn so far. It is an interface only so that the game also runs without OpenGL. */
interface Effect {
    Effect NONE = (canvas, seconds) -> {};

    void apply(Canvas canvas, double seconds);
}

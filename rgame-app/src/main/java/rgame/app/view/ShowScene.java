package rgame.app.view;

import java.util.List;
import rgame.app.window.Input;
import rgame.assets.image.Canvas;
import rgame.assets.image.gl.OpenGlCanvas;
import rgame.assets.image.gl.Showcase;

/** An asset that draws itself with OpenGL, as a model does. */
record ShowScene(Showcase.Show show) implements Scene {
    private static final double DRAG_PIXELS_A_SECOND = 300;

    /** The canvas stands back, so that neither trips over the other's OpenGL state. */
    @Override
    public void draw(Canvas canvas, Frame frame) {
        OpenGlCanvas window = (OpenGlCanvas) canvas;
        window.end();
        try {
            show.draw(momentOf(frame, window.height()));
        } finally {
            window.begin(window.width(), window.height());
        }
    }

    private static Showcase.Moment momentOf(Frame frame, int height) {
        Input input = frame.input();
        double step = DRAG_PIXELS_A_SECOND * frame.seconds();
        int notches = input.typed()
                .chars()
                .map(key -> key == '+' || key == '=' ? 1 : key == '-' ? -1 : 0)
                .sum();
        return new Showcase.Moment(
                frame.freeWidth(),
                height,
                frame.clock(),
                input.typed(),
                input.mouse().dragX() + input.x() * step,
                input.mouse().dragY() + input.y() * step,
                input.mouse().wheel() + notches);
    }

    @Override
    public List<Showcase.Control> controls() {
        return show.controls();
    }

    @Override
    public String status() {
        return show.status();
    }

    @Override
    public String arrows() {
        return "drag";
    }

    @Override
    public void close() {
        show.close();
    }
}

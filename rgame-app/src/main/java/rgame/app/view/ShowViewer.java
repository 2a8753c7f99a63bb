package rgame.app.view;

import rgame.app.window.ErrorBanner;
import rgame.app.window.Font;
import rgame.app.window.Input;
import rgame.app.window.Window;
import rgame.assets.image.Canvas;
import rgame.assets.image.gl.OpenGlCanvas;
import rgame.assets.image.gl.Showcase;
import rgame.core.AssetManager;

/** One frame of the viewer for an asset that draws itself with OpenGL: its show, the legend, and any error. */
final class ShowViewer implements Window.Loop {
    private static final double DRAG_PIXELS_A_SECOND = 300;

    private final AssetManager assets;
    private final Showcase.Show show;
    private final Font font;
    private final Legend legend;
    private double clock;

    ShowViewer(AssetManager assets, Showcase.Show show, Font font, String path) {
        this.assets = assets;
        this.show = show;
        this.font = font;
        this.legend = new Legend(font, path);
    }

    @Override
    public void frame(Input input, double seconds, Canvas canvas) {
        assets.update(Viewer.UPLOAD_BUDGET);
        canvas.clear(Viewer.BACKGROUND);
        input.typed().chars().forEach(key -> legend.type((char) key));
        clock += legend.isPaused() ? 0 : seconds;
        RuntimeException fault = null;
        try {
            drawShow(momentOf(input, seconds, canvas), (OpenGlCanvas) canvas);
            legend.draw(canvas, show.controls(), show.status(), "drag");
        } catch (RuntimeException e) {
            fault = e;
        }
        ErrorBanner.draw(canvas, font, assets, fault);
    }

    private Showcase.Moment momentOf(Input input, double seconds, Canvas canvas) {
        Input.Mouse mouse = input.mouse();
        double step = DRAG_PIXELS_A_SECOND * seconds;
        int notches = input.typed()
                .chars()
                .map(key -> key == '+' || key == '=' ? 1 : key == '-' ? -1 : 0)
                .sum();
        return new Showcase.Moment(
                canvas.width(),
                canvas.height(),
                clock,
                input.typed(),
                mouse.dragX() + input.x() * step,
                mouse.dragY() + input.y() * step,
                mouse.wheel() + notches);
    }

    /** The canvas stands back, so that neither trips over the other's OpenGL state. */
    private void drawShow(Showcase.Moment moment, OpenGlCanvas canvas) {
        canvas.end();
        try {
            show.draw(moment);
        } finally {
            canvas.begin(moment.width(), moment.height());
        }
    }
}

package rgame.app.view;

import java.time.Duration;
import java.util.Locale;
import rgame.app.window.ErrorBanner;
import rgame.app.window.Font;
import rgame.app.window.Input;
import rgame.app.window.Window;
import rgame.assets.image.Canvas;
import rgame.assets.image.Picture.Bounds;
import rgame.assets.image.View;
import rgame.core.AssetManager;

/** One frame of the viewer: the exhibit on a checkerboard, the legend, and any error. */
final class Viewer implements Window.Loop {
    static final Duration UPLOAD_BUDGET = Duration.ofMillis(8);
    static final int BACKGROUND = 0xff201c28;
    private static final int DARK_SQUARE = 0xff484652;
    private static final int LIGHT_SQUARE = 0xff585662;
    private static final int SQUARE = 16;

    private final AssetManager assets;
    private final Exhibit exhibit;
    private final Font font;
    private final Legend legend;
    private final Camera camera = new Camera();

    private double clock;

    Viewer(AssetManager assets, Exhibit exhibit, Font font, String path) {
        this.assets = assets;
        this.exhibit = exhibit;
        this.font = font;
        this.legend = new Legend(font, path);
    }

    @Override
    public void frame(Input input, double seconds, Canvas canvas) {
        assets.update(UPLOAD_BUDGET);
        canvas.clear(BACKGROUND);
        RuntimeException fault = null;
        try {
            input.typed().chars().forEach(key -> type((char) key));
            clock += legend.isPaused() ? 0 : seconds;
            draw(input, seconds, canvas);
        } catch (RuntimeException e) {
            // A world's map is first read when it is drawn, and a third party's picture may throw anything.
            fault = e;
        }
        ErrorBanner.draw(canvas, font, assets, fault);
    }

    private void type(char key) {
        legend.type(key);
        exhibit.type(key);
    }

    private void draw(Input input, double seconds, Canvas canvas) {
        Bounds bounds = exhibit.bounds();
        camera.aim(canvas, bounds, input, seconds);
        drawCheckerboard(canvas, bounds);
        exhibit.draw(canvas, clock);
        String status =
                String.format(Locale.ROOT, "%.0f%%  %dx%d", 100 * camera.zoom(), bounds.width(), bounds.height());
        legend.draw(canvas, exhibit.controls(), status, "pan");
    }

    /** Its squares have one size at every zoom, so that they are never taken for part of the picture. */
    private static void drawCheckerboard(Canvas canvas, Bounds bounds) {
        View view = canvas.view();
        double side = SQUARE / view.zoom();
        double left = Math.max(bounds.x(), view.left());
        double top = Math.max(bounds.y(), view.top());
        double right = Math.min((double) bounds.x() + bounds.width(), view.toWorldX(canvas.width()));
        double bottom = Math.min((double) bounds.y() + bounds.height(), view.toWorldY(canvas.height()));
        for (int row = 0; top + row * side < bottom; row++) {
            for (int column = 0; left + column * side < right; column++) {
                double x = left + column * side;
                double y = top + row * side;
                int color = (row + column) % 2 == 0 ? DARK_SQUARE : LIGHT_SQUARE;
                canvas.fillRect(x, y, Math.min(side, right - x), Math.min(side, bottom - y), color);
            }
        }
    }
}

package rgame.app.view;

import java.util.List;
import java.util.Locale;
import rgame.app.window.Input;
import rgame.assets.image.Canvas;
import rgame.assets.image.Picture.Bounds;
import rgame.assets.image.View;
import rgame.assets.image.gl.Showcase.Control;

/** An exhibit on a checkerboard, to pan and zoom. */
final class FlatScene implements Scene {
    private static final int DARK_SQUARE = 0xff484652;
    private static final int LIGHT_SQUARE = 0xff585662;
    private static final int SQUARE = 16;

    private final Exhibit exhibit;
    private final Camera camera = new Camera();
    private String status = "";

    FlatScene(Exhibit exhibit) {
        this.exhibit = exhibit;
    }

    @Override
    public void draw(Canvas canvas, Frame frame) {
        frame.input().typed().chars().forEach(key -> exhibit.type((char) key));
        Bounds bounds = exhibit.bounds();
        camera.aim(canvas, bounds, frame);
        Input.Mouse mouse = frame.input().mouse();
        status = exhibit.describe(
                        canvas.view().toWorldX(mouse.x()), canvas.view().toWorldY(mouse.y()))
                .orElse(String.format(Locale.ROOT, "%.0f%%  %s", 100 * camera.zoom(), exhibit.size()));
        drawCheckerboard(canvas, bounds);
        exhibit.draw(canvas, frame.clock());
    }

    @Override
    public List<Control> controls() {
        return exhibit.controls();
    }

    @Override
    public String status() {
        return status;
    }

    @Override
    public String arrows() {
        return "pan";
    }

    @Override
    public void close() {}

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

package rgame.app.view;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import rgame.app.view.Exhibit.Control;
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
    private static final Duration UPLOAD_BUDGET = Duration.ofMillis(8);
    private static final int BACKGROUND = 0xff201c28;
    private static final int DARK_SQUARE = 0xff484652;
    private static final int LIGHT_SQUARE = 0xff585662;
    private static final int SQUARE = 16;
    private static final int SHADE = 0xd0141018;
    private static final int KEY = 0xffffd75e;
    private static final int LIT = 0xfffbeccb;
    private static final int DIM = 0xff8a8498;
    private static final int MARGIN = 5;

    private final AssetManager assets;
    private final Exhibit exhibit;
    private final Font font;
    private final String path;
    private final Camera camera = new Camera();
    private boolean showsLegend = true;
    private boolean paused;
    private double clock;

    Viewer(AssetManager assets, Exhibit exhibit, Font font, String path) {
        this.assets = assets;
        this.exhibit = exhibit;
        this.font = font;
        this.path = path;
    }

    @Override
    public void frame(Input input, double seconds, Canvas canvas) {
        assets.update(UPLOAD_BUDGET);
        canvas.clear(BACKGROUND);
        RuntimeException fault = null;
        try {
            input.typed().chars().forEach(key -> type((char) key));
            clock += paused ? 0 : seconds;
            draw(input, seconds, canvas);
        } catch (RuntimeException e) {
            // A world's map is first read when it is drawn, and a third party's picture may throw anything.
            fault = e;
        }
        ErrorBanner.draw(canvas, font, assets, fault);
    }

    private void type(char key) {
        switch (key) {
            case '\t' -> showsLegend = !showsLegend;
            case ' ' -> paused = !paused;
            default -> {}
        }
        exhibit.type(key);
    }

    private void draw(Input input, double seconds, Canvas canvas) {
        Bounds bounds = exhibit.bounds();
        camera.aim(canvas, bounds, input, seconds);
        drawCheckerboard(canvas, bounds);
        exhibit.draw(canvas, clock);
        if (showsLegend) {
            drawLegend(canvas, bounds);
        }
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

    private void drawLegend(Canvas canvas, Bounds bounds) {
        Font.Room room = Font.viewForText(canvas);
        List<Control> controls = exhibit.controls();
        if (!controls.isEmpty()) {
            int keys = controls.stream()
                            .mapToInt(each -> font.width(each.key()))
                            .max()
                            .orElse(0)
                    + MARGIN;
            int labels = controls.stream()
                    .mapToInt(each -> font.width(each.label()))
                    .max()
                    .orElse(0);
            canvas.fillRect(0, 0, keys + labels + 2 * MARGIN, controls.size() * Font.LINE + MARGIN + 2, SHADE);
            for (int i = 0; i < controls.size(); i++) {
                Control control = controls.get(i);
                font.draw(canvas, control.key(), MARGIN, MARGIN + i * Font.LINE, KEY);
                font.draw(canvas, control.label(), MARGIN + keys, MARGIN + i * Font.LINE, control.on() ? LIT : DIM);
            }
        }
        int y = room.height() - Font.LINE;
        canvas.fillRect(0, y - 4, room.width() + 1, 2 * Font.LINE, SHADE);
        int x = room.width();
        List<Control> own = List.of(
                new Control("Tab", "hide", true),
                new Control("Space", paused ? "go on" : "pause", true),
                new Control("F", "fit", true),
                new Control("+ -", "zoom", true),
                new Control("Arrows", "pan", true));
        for (Control control : own) {
            x -= font.width(control.key()) + font.width(control.label()) + 13;
            font.draw(canvas, control.key(), x, y, KEY);
            font.draw(canvas, control.label(), x + font.width(control.key()) + 4, y, LIT);
        }
        String name = path.substring(path.lastIndexOf('/') + 1);
        String status = String.format(
                Locale.ROOT, "%.0f%%  %dx%d  %s", 100 * camera.zoom(), bounds.width(), bounds.height(), name);
        font.draw(canvas, font.wrap(status, x - 2 * MARGIN).get(0), MARGIN, y, LIT);
    }
}

package rgame.app.view;

import java.util.List;
import rgame.app.window.Lettering;
import rgame.assets.font.SizedFont;
import rgame.assets.image.Canvas;
import rgame.assets.image.gl.Showcase.Control;

/** The keys of an exhibit at the top of the window, and a status and the viewer's own keys at its foot. */
final class Legend {
    static final int KEY = 0xffffd75e;
    static final int LIT = 0xfffbeccb;
    static final int DIM = 0xff9a94a8;

    /** The height of the foot, in the font's pixels. */
    static final int FOOT = Lettering.LINE + 4;

    private static final int SHADE = 0xd0141018;
    private static final int MARGIN = 5;

    private final SizedFont font = Lettering.FONT;
    private boolean shown = true;
    private boolean paused;

    /** Acts on the keys that every viewer has. */
    void type(char key) {
        switch (key) {
            case '\t' -> shown = !shown;
            case ' ' -> paused = !paused;
            default -> {}
        }
    }

    boolean isShown() {
        return shown;
    }

    boolean isPaused() {
        return paused;
    }

    /** Draws it, unless it is hidden. The last word says what the arrow keys do. */
    void draw(Canvas canvas, List<Control> controls, String status, String path, String arrows) {
        if (!shown) {
            return;
        }
        Lettering.Room room = Lettering.viewForText(canvas);
        if (!controls.isEmpty()) {
            drawControls(canvas, controls);
        }
        int y = room.height() - FOOT + 3;
        canvas.fillRect(0, y - 3, room.width() + 1, 2 * FOOT, SHADE);
        double x = room.width();
        List<Control> own = List.of(
                new Control("Tab", "hide", true),
                new Control("Space", paused ? "go on" : "pause", true),
                new Control("F", "fit", true),
                new Control("+ -", "zoom", true),
                new Control("Arrows", arrows, true));
        for (Control control : own) {
            x -= font.width(control.key()) + font.width(control.label()) + 13;
            font.draw(canvas, control.key(), x, y, KEY);
            font.draw(canvas, control.label(), x + font.width(control.key()) + 4, y, LIT);
        }
        String line = (status + "  " + path.substring(path.lastIndexOf('/') + 1)).strip();
        font.draw(canvas, Lettering.wrap(line, x - 2 * MARGIN).get(0), MARGIN, y, LIT);
    }

    private void drawControls(Canvas canvas, List<Control> controls) {
        double keys = controls.stream()
                        .mapToDouble(each -> font.width(each.key()))
                        .max()
                        .orElse(0)
                + MARGIN;
        double labels = controls.stream()
                .mapToDouble(each -> font.width(each.label()))
                .max()
                .orElse(0);
        canvas.fillRect(0, 0, keys + labels + 2 * MARGIN, controls.size() * Lettering.LINE + MARGIN + 2, SHADE);
        for (int i = 0; i < controls.size(); i++) {
            Control control = controls.get(i);
            font.draw(canvas, control.key(), MARGIN, MARGIN - 1 + i * Lettering.LINE, KEY);
            font.draw(
                    canvas, control.label(), MARGIN + keys, MARGIN - 1 + i * Lettering.LINE, control.on() ? LIT : DIM);
        }
    }
}

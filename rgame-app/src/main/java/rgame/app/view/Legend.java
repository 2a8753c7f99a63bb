package rgame.app.view;

import java.util.List;
import rgame.app.window.Font;
import rgame.assets.image.Canvas;
import rgame.assets.image.gl.Showcase.Control;

/** The keys of an exhibit at the top of the window, and a status and the viewer's own keys at its foot. */
final class Legend {
    private static final int SHADE = 0xd0141018;
    private static final int KEY = 0xffffd75e;
    private static final int LIT = 0xfffbeccb;
    private static final int DIM = 0xff8a8498;
    private static final int MARGIN = 5;

    private final Font font;
    private final String fileName;
    private boolean shown = true;
    private boolean paused;

    Legend(Font font, String path) {
        this.font = font;
        this.fileName = path.substring(path.lastIndexOf('/') + 1);
    }

    /** Acts on the keys that every viewer has. */
    void type(char key) {
        switch (key) {
            case '\t' -> shown = !shown;
            case ' ' -> paused = !paused;
            default -> {}
        }
    }

    boolean isPaused() {
        return paused;
    }

    /** Draws it, unless it is hidden. The last word says what the arrow keys do. */
    void draw(Canvas canvas, List<Control> controls, String status, String arrows) {
        if (!shown) {
            return;
        }
        Font.Room room = Font.viewForText(canvas);
        if (!controls.isEmpty()) {
            drawControls(canvas, controls);
        }
        int y = room.height() - Font.LINE;
        canvas.fillRect(0, y - 4, room.width() + 1, 2 * Font.LINE, SHADE);
        int x = room.width();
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
        font.draw(canvas, font.wrap(status + "  " + fileName, x - 2 * MARGIN).get(0), MARGIN, y, LIT);
    }

    private void drawControls(Canvas canvas, List<Control> controls) {
        int keys =
                controls.stream().mapToInt(each -> font.width(each.key())).max().orElse(0) + MARGIN;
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
}

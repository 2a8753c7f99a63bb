package rgame.app.view;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.app.window.Lettering;
import rgame.assets.image.Canvas;
import rgame.assets.image.Picture.Bounds;
import rgame.assets.image.View;

/**
 * The names in one frame. Each has a dark plate of its own, so that it can be read on
 * any picture. One that would cover another moves down, or is left out where there is no room.
 */
final class Labels {
    static final int PLATE = 0xff141018;
    static final int HEIGHT = Lettering.LINE + 1;

    private static final int PADDING = 2;
    private static final int NARROWEST = 14;
    private static final int MOST_MOVES = 3;

    private record Label(String text, Bounds plate, int color) {}

    private final Canvas canvas;
    private final int zoom;
    private final List<Label> labels = new ArrayList<>();

    /** The zoom is how many of the canvas's pixels one of the font's is wide. */
    Labels(Canvas canvas, int zoom) {
        this.canvas = canvas;
        this.zoom = zoom;
    }

    /** Returns the width of a name's plate, in the font's pixels. */
    static double widthOf(String text) {
        return Lettering.FONT.width(text) + 2 * PADDING - 1;
    }

    /** Adds one at a corner in the canvas's pixels, shortened to a width in the font's. It stays inside the canvas. */
    void add(String text, double left, double top, double widest, int color) {
        int x = (int) Math.max(0, left / zoom);
        int y = (int) Math.max(0, top / zoom);
        // The first test spares laying out the names of a crowd.
        if (text.isBlank() || widest < NARROWEST || freePlace(x, y, 1) == null) {
            return;
        }
        String shown = Lettering.shorten(text, widest - 2 * PADDING + 1);
        int width = (int) widthOf(shown);
        Bounds plate = freePlace(Math.min(x, canvas.width() / zoom - width), y, width);
        if (plate != null) {
            labels.add(new Label(shown, plate, color));
        }
    }

    private @Nullable Bounds freePlace(int x, int y, int width) {
        for (int moves = 0; moves <= MOST_MOVES; moves++) {
            Bounds plate = new Bounds(x, y + moves * HEIGHT, width, HEIGHT);
            if (labels.stream().noneMatch(other -> overlap(plate, other.plate()))) {
                return plate;
            }
        }
        return null;
    }

    private static boolean overlap(Bounds one, Bounds other) {
        return one.x() < other.x() + other.width()
                && other.x() < one.x() + one.width()
                && Math.abs(one.y() - other.y()) < HEIGHT;
    }

    /** Draws them all, and leaves the view as it was. */
    void draw() {
        View view = canvas.view();
        double left = view.left();
        double top = view.top();
        double worldZoom = view.zoom();
        view.set(0, 0, zoom);
        for (Label label : labels) {
            Bounds plate = label.plate();
            canvas.fillRect(plate.x(), plate.y(), plate.width(), plate.height(), PLATE);
            Lettering.FONT.draw(canvas, label.text(), plate.x() + PADDING, plate.y() + 1, label.color());
        }
        view.set(left, top, worldZoom);
    }
}

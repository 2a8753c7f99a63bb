package rgame.assets.font.text;

import java.util.List;
import rgame.assets.font.TextLayout;
import rgame.assets.image.Canvas;

/** A layout that is made again when one of its fonts has reloaded. */
final class LiveLayout implements TextLayout {
    private final ScaledFont style;
    private final String text;
    private final Box box;
    private volatile PlacedText placed;

    LiveLayout(ScaledFont style, String text, Box box) {
        this.style = style;
        this.text = text;
        this.box = box;
        this.placed = new PlacedText(style, text, box);
    }

    PlacedText present() {
        PlacedText present = placed;
        if (!style.font().stillHas(present.faces())) {
            present = new PlacedText(style, text, box);
            placed = present;
        }
        return present;
    }

    @Override
    public double width() {
        return present().width();
    }

    @Override
    public double height() {
        return present().height();
    }

    @Override
    public List<Line> lines() {
        return present().lines();
    }

    @Override
    public void prepare(double zoom) {
        if (!(zoom > 0 && Double.isFinite(zoom))) {
            throw new IllegalArgumentException("a zoom must be above 0, not " + zoom);
        }
        present().prepare(zoom);
    }

    @Override
    public void draw(Canvas canvas, double x, double y, int color) {
        present().drawVisible(canvas, x, y, color);
    }

    @Override
    public void draw(Canvas canvas, double a, double b, double c, double d, double x, double y, int color) {
        present().draw(canvas, a, b, c, d, x, y, 0, color);
    }
}

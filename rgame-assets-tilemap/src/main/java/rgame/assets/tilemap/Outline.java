package rgame.assets.tilemap;

import java.util.List;
import rgame.assets.image.Canvas;

/**
 * The edge of an object or of a tile's collision shape in pixels of the drawn map, with every offset, flip, rotation
 * and projection applied. A round shape has 32 or more points, and a point has one.
 *
 * @param closed whether the last point joins the first
 */
public record Outline(MapObject object, List<Point> points, boolean closed) {
    /** Copies the points. */
    public Outline {
        points = List.copyOf(points);
    }

    /** Returns the smallest box around it. */
    public Box bounds() {
        return Box.around(points);
    }

    /** Tells whether it is closed and a pixel is inside. */
    public boolean contains(double x, double y) {
        boolean inside = false;
        for (int i = 0; closed && i < points.size(); i++) {
            Point from = points.get(i);
            Point to = points.get((i + 1) % points.size());
            if ((from.y() > y) != (to.y() > y)) {
                inside ^= x < from.x() + (y - from.y()) / (to.y() - from.y()) * (to.x() - from.x());
            }
        }
        return inside;
    }

    /** Draws it as thin lines, or a point as a small cross, in a colour given as {@code 0xAARRGGBB}. */
    public void draw(Canvas canvas, int color) {
        if (points.size() == 1) {
            Point at = points.get(0);
            double arm = 4 / canvas.view().zoom();
            canvas.line(at.x() - arm, at.y(), at.x() + arm, at.y(), color);
            canvas.line(at.x(), at.y() - arm, at.x(), at.y() + arm, color);
        }
        for (int i = closed ? 0 : 1; i < points.size(); i++) {
            Point from = points.get((i == 0 ? points.size() : i) - 1);
            canvas.line(from.x(), from.y(), points.get(i).x(), points.get(i).y(), color);
        }
    }
}

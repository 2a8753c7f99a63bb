package rgame.assets.tilemap;

import java.util.List;
import rgame.assets.image.Picture;

/** An upright rectangle in pixels, by its top left corner and its size. */
public record Box(double x, double y, double width, double height) {
    /** Returns the right edge. */
    public double right() {
        return x + width;
    }

    /** Returns the bottom edge. */
    public double bottom() {
        return y + height;
    }

    /** Tells whether a point is inside. The right and bottom edges are not. */
    public boolean contains(double pointX, double pointY) {
        return pointX >= x && pointX < right() && pointY >= y && pointY < bottom();
    }

    /** Tells whether two boxes share more than an edge. */
    public boolean overlaps(Box other) {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    /** Returns the smallest box around this one and another. */
    public Box union(Box other) {
        double left = Math.min(x, other.x);
        double top = Math.min(y, other.y);
        return new Box(left, top, Math.max(right(), other.right()) - left, Math.max(bottom(), other.bottom()) - top);
    }

    /** Returns the smallest box around some points. */
    public static Box around(List<Point> points) {
        Box box = null;
        for (Point point : points) {
            Box dot = new Box(point.x(), point.y(), 0, 0);
            box = box == null ? dot : box.union(dot);
        }
        return box == null ? new Box(0, 0, 0, 0) : box;
    }

    /** Rounds outwards to at least one pixel, within what an int holds. */
    Picture.Bounds toBounds() {
        double left = Math.floor(x);
        double top = Math.floor(y);
        return new Picture.Bounds((int) left, (int) top, Math.max(1, (int) Math.ceil(right() - left)), Math.max(1, (int)
                Math.ceil(bottom() - top)));
    }
}

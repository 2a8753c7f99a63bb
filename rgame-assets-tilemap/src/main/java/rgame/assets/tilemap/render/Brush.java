package rgame.assets.tilemap.render;

import org.jspecify.annotations.Nullable;
import rgame.assets.image.BlendMode;
import rgame.assets.image.Canvas;
import rgame.assets.image.Image;
import rgame.assets.image.View;
import rgame.assets.tilemap.LayerStyle;
import rgame.assets.tilemap.geometry.Placement;

/** What the canvas shows in the world's pixels, and the colour of what is drawn next. */
final class Brush {
    double left;
    double top;
    double right;
    double bottom;
    int color;
    BlendMode blend = BlendMode.NORMAL;

    private final Placement patch = new Placement();
    private final Placement cropped = new Placement();
    private double clipLeft;
    private double clipTop;
    private double clipRight;
    private double clipBottom;

    void aimAt(Canvas canvas) {
        View view = canvas.view();
        left = view.left();
        top = view.top();
        right = view.toWorldX(canvas.width());
        bottom = view.toWorldY(canvas.height());
    }

    void dip(LayerStyle style, double ownOpacity) {
        color = style.color(ownOpacity);
        blend = style.blend();
    }

    /** Sets the box that {@link #repeat} fills and {@link #paintClipped} keeps to. */
    void clip(double x, double y, double width, double height) {
        clipLeft = x;
        clipTop = y;
        clipRight = x + width;
        clipBottom = y + height;
    }

    /** Draws what a placement says, moved to a point, if that is in view. */
    void paint(Canvas canvas, @Nullable Image image, Placement place, double x, double y) {
        if (image != null && place.overlaps(left - x, top - y, right - x, bottom - y)) {
            canvas.draw(
                    image,
                    place.sourceX,
                    place.sourceY,
                    place.width,
                    place.height,
                    place.a,
                    place.b,
                    place.c,
                    place.d,
                    x + place.x,
                    y + place.y,
                    color,
                    blend);
        }
    }

    /** Takes the rectangle of an image that {@link #stretch} and {@link #repeat} draw. */
    void pick(int sourceX, int sourceY, int width, int height) {
        patch.stretch(sourceX, sourceY, width, height, 1, 1);
    }

    /** Draws the picked rectangle over a box. */
    void stretch(Canvas canvas, Image image, double x, double y, double width, double height) {
        if (patch.width > 0 && patch.height > 0) {
            patch.stretch(
                    patch.sourceX,
                    patch.sourceY,
                    patch.width,
                    patch.height,
                    width / patch.width,
                    height / patch.height);
            paint(canvas, image, patch, x, y);
        }
    }

    /** Fills the clip with copies of the picked rectangle. One copy has its corner at x and y. */
    void repeat(Canvas canvas, Image image, double x, double y) {
        int width = patch.width;
        int height = patch.height;
        if (width < 1 || height < 1 || clipRight <= clipLeft || clipBottom <= clipTop) {
            return;
        }
        double firstX = x + Math.floor((Math.max(left, clipLeft) - x) / width) * width;
        double firstY = y + Math.floor((Math.max(top, clipTop) - y) / height) * height;
        // Far zoomed out there would be no end of copies, and no more than one for each pixel can show.
        double columns = Math.min((Math.min(right, clipRight) - firstX) / width, canvas.width() + 1);
        double rows = Math.min((Math.min(bottom, clipBottom) - firstY) / height, canvas.height() + 1);
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                paintClipped(canvas, image, patch, firstX + (double) column * width, firstY + (double) row * height);
            }
        }
    }

    /** As {@link #paint}, for an unscaled placement, which is cut at the edges of the clip. */
    void paintClipped(Canvas canvas, @Nullable Image image, Placement place, double x, double y) {
        if (place.isWithin(clipLeft - x, clipTop - y, clipRight - x, clipBottom - y)) {
            paint(canvas, image, place, x, y);
        } else if (cropped.crop(place, clipLeft - x, clipTop - y, clipRight - x, clipBottom - y)) {
            paint(canvas, image, cropped, x, y);
        }
    }
}

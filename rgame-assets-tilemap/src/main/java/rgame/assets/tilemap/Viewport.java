package rgame.assets.tilemap;

import rgame.assets.image.Canvas;
import rgame.assets.image.View;

/** What a canvas shows, in the world's pixels. It is changed in place. */
final class Viewport {
    double left;
    double top;
    double right;
    double bottom;

    void set(Canvas canvas) {
        View view = canvas.view();
        left = view.left();
        top = view.top();
        right = view.toWorldX(canvas.width());
        bottom = view.toWorldY(canvas.height());
    }
}

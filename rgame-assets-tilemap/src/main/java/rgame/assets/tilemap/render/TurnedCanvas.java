package rgame.assets.tilemap.render;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.BlendMode;
import rgame.assets.image.Canvas;
import rgame.assets.image.Image;
import rgame.assets.image.View;
import rgame.assets.tilemap.geometry.Placement;

/** Passes what is drawn on to another canvas, turned clockwise about a point. It is reused. */
final class TurnedCanvas implements Canvas {
    private @Nullable Canvas canvas;
    private double pivotX;
    private double pivotY;
    private double cos;
    private double sin;

    TurnedCanvas about(Canvas target, double x, double y, double degrees) {
        canvas = target;
        pivotX = x;
        pivotY = y;
        cos = Placement.cos(degrees);
        sin = Placement.sin(degrees);
        return this;
    }

    @Override
    public int width() {
        return target().width();
    }

    @Override
    public int height() {
        return target().height();
    }

    @Override
    public View view() {
        return target().view();
    }

    @Override
    public void clear(int color) {
        target().clear(color);
    }

    @Override
    public void draw(
            Image image,
            int sourceX,
            int sourceY,
            int sourceWidth,
            int sourceHeight,
            double a,
            double b,
            double c,
            double d,
            double x,
            double y,
            int tint,
            BlendMode blend) {
        target().draw(
                        image,
                        sourceX,
                        sourceY,
                        sourceWidth,
                        sourceHeight,
                        turnX(a, b),
                        turnY(a, b),
                        turnX(c, d),
                        turnY(c, d),
                        pivotX + turnX(x - pivotX, y - pivotY),
                        pivotY + turnY(x - pivotX, y - pivotY),
                        tint,
                        blend);
    }

    @Override
    public void fill(double a, double b, double c, double d, double x, double y, int color) {
        target().fill(
                        turnX(a, b),
                        turnY(a, b),
                        turnX(c, d),
                        turnY(c, d),
                        pivotX + turnX(x - pivotX, y - pivotY),
                        pivotY + turnY(x - pivotX, y - pivotY),
                        color);
    }

    private double turnX(double alongX, double alongY) {
        return cos * alongX - sin * alongY;
    }

    private double turnY(double alongX, double alongY) {
        return sin * alongX + cos * alongY;
    }

    private Canvas target() {
        return Objects.requireNonNull(canvas);
    }
}

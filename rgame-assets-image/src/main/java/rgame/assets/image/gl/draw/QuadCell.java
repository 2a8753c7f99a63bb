package rgame.assets.image.gl.draw;

import rgame.assets.image.View;

/** Where one rectangle of texels lands on the canvas: a corner, and the two sides from there. Changed in place. */
public final class QuadCell {
    /** The smallest step that rasterisers tell apart. It settles ties at pixel centres as the software canvas does. */
    private static final double TIE_BREAK = 1.0 / 256;

    double x;
    double y;
    double acrossX;
    double acrossY;
    double downX;
    double downY;
    int width;
    int height;
    int tint;

    /** Takes a rectangle under the transform of {@code Canvas.draw}. */
    public void place(
            View view, int width, int height, double a, double b, double c, double d, double x, double y, int tint) {
        double across = width * view.zoom();
        double down = height * view.zoom();
        this.x = view.toCanvasX(x) + TIE_BREAK;
        this.y = view.toCanvasY(y) + TIE_BREAK;
        this.acrossX = a * across;
        this.acrossY = b * across;
        this.downX = c * down;
        this.downY = d * down;
        this.width = width;
        this.height = height;
        this.tint = tint;
    }

    void copy(QuadCell other) {
        x = other.x;
        y = other.y;
        acrossX = other.acrossX;
        acrossY = other.acrossY;
        downX = other.downX;
        downY = other.downY;
        width = other.width;
        height = other.height;
        tint = other.tint;
    }

    /** Tells whether two differ in nothing but their place. */
    boolean isLike(QuadCell other) {
        return acrossX == other.acrossX
                && acrossY == other.acrossY
                && downX == other.downX
                && downY == other.downY
                && width == other.width
                && height == other.height
                && tint == other.tint;
    }
}

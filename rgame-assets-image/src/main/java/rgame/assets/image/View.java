package rgame.assets.image;

/**
 * A canvas's camera: which point of the world lies at its top left corner, and how large the world is drawn. It is
 * changed in place, so that moving it allocates nothing, and applies to what is drawn from then on.
 */
public final class View {
    private double left;
    private double top;
    private double zoom = 1;

    /** Creates one in which the world's pixels are the canvas's. */
    public View() {}

    /** Puts a point of the world at the top left corner, and makes each of its pixels {@code zoom} pixels wide. */
    public void set(double left, double top, double zoom) {
        if (!(Double.isFinite(left) && Double.isFinite(top) && Double.isFinite(zoom) && zoom > 0)) {
            throw new IllegalArgumentException(
                    "a view needs a finite place and a zoom above 0, not " + left + ", " + top + " at " + zoom);
        }
        this.left = left;
        this.top = top;
        this.zoom = zoom;
    }

    /** Makes the world's pixels the canvas's again, as a user interface needs. */
    public void reset() {
        set(0, 0, 1);
    }

    /** Returns the world's x at the canvas's left edge. */
    public double left() {
        return left;
    }

    /** Returns the world's y at the canvas's top edge. */
    public double top() {
        return top;
    }

    /** Returns how many of the canvas's pixels one of the world's is wide. */
    public double zoom() {
        return zoom;
    }

    /** Returns where an x of the world lies on the canvas. */
    public double toCanvasX(double worldX) {
        return (worldX - left) * zoom;
    }

    /** Returns where a y of the world lies on the canvas. */
    public double toCanvasY(double worldY) {
        return (worldY - top) * zoom;
    }

    /** Returns the world's x under an x of the canvas, such as the mouse's. */
    public double toWorldX(double canvasX) {
        return left + canvasX / zoom;
    }

    /** Returns the world's y under a y of the canvas. */
    public double toWorldY(double canvasY) {
        return top + canvasY / zoom;
    }
}

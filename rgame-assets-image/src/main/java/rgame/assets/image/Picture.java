package rgame.assets.image;

/** An asset that tools can show without knowing its type, as {@code rgame render} and {@code rgame view} do. */
public interface Picture {
    /**
     * A rectangle of pixels, with y growing downwards.
     *
     * @param x the left edge
     * @param y the top edge
     * @param width the width
     * @param height the height
     */
    record Bounds(int x, int y, int width, int height) {}

    /** Returns the rectangle that {@link #draw} draws in. */
    Bounds bounds();

    /**
     * Draws it at its {@link #bounds()}, through the canvas's {@linkplain Canvas#view() view}.
     *
     * @param seconds the time that animations have run for
     */
    void draw(Canvas canvas, double seconds);

    /** As {@link #draw(Canvas, double)}, with a font for texts that bring none, such as a map's. */
    default void draw(Canvas canvas, double seconds, Typesetter font) {
        draw(canvas, seconds);
    }
}

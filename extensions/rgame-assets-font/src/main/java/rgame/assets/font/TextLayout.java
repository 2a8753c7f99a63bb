package rgame.assets.font;

import java.util.List;
import rgame.assets.image.Canvas;

/**
 * Text whose glyphs have their places. When a font of it reloads, it lays itself out again. Drawing allocates nothing,
 * except when an outline font makes a glyph that it has not yet shown at that size on the canvas.
 */
public interface TextLayout {
    /**
     * One line, with its place in the box.
     *
     * @param text its characters in reading order, without the line end or the spaces at which it was wrapped
     * @param x its left edge
     * @param y its top edge
     * @param width how far the pen moves over it
     */
    record Line(String text, double x, double y, double width) {}

    /** Returns the width of the widest line. */
    double width();

    /** Returns the height of all lines. */
    double height();

    /** Returns the lines, of which there is at least one. */
    List<Line> lines();

    /** Makes the glyphs that drawing at a zoom will need, as far as their pages have room. Any thread may call it. */
    void prepare(double zoom);

    /** Draws it in white, with the top left corner of its box at a point. */
    default void draw(Canvas canvas, double x, double y) {
        draw(canvas, x, y, Canvas.WHITE);
    }

    /** Draws it in a colour, {@code 0xAARRGGBB}, on whole pixels of the canvas. What is off the canvas is skipped. */
    void draw(Canvas canvas, double x, double y, int color);

    /** Draws it under a transform: the point {@code (u, v)} of its box lands on {@code (x + a*u + c*v, y + b*u + d*v)}. */
    void draw(Canvas canvas, double a, double b, double c, double d, double x, double y, int color);
}

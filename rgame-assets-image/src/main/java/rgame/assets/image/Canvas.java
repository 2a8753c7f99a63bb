package rgame.assets.image;

/**
 * Something to draw images on: OpenGL, memory, or a game's own engine, which implements the first six methods.
 * Places are in the world's pixels, with y growing downwards, and pass through the {@link #view()}. Colours are
 * {@code 0xAARRGGBB} with straight alpha. No call allocates. A canvas serves one thread.
 */
public interface Canvas {
    /** The tint that leaves an image as it is. */
    int WHITE = 0xffffffff;

    /** Returns the width in the canvas's own pixels. */
    int width();

    /** Returns the height in the canvas's own pixels. */
    int height();

    /** Returns the camera, the same object on every call. */
    View view();

    /** Replaces every pixel with a colour. */
    void clear(int color);

    /**
     * Draws a rectangle of an image under an affine transform. The point {@code (u, v)} of the rectangle, in pixels
     * from its own top left corner, lands on {@code (x + a*u + c*v, y + b*u + d*v)}. No pixel from outside the
     * rectangle shows, so tiles need no padding.
     *
     * @param sourceX the rectangle's left edge in the image; add {@link Image#x()} for its place in the texture
     * @param tint multiplies each channel, alpha included
     */
    void draw(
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
            BlendMode blend);

    /** Fills the parallelogram that has a corner at {@code (x, y)} and the sides {@code (a, b)} and {@code (c, d)}. */
    void fill(double a, double b, double c, double d, double x, double y, int color);

    /** Draws an image with its top left corner at a point. */
    default void draw(Image image, double x, double y) {
        draw(image, x, y, WHITE);
    }

    /** Draws a tinted image with its top left corner at a point. */
    default void draw(Image image, double x, double y, int tint) {
        draw(image, 0, 0, image.width(), image.height(), 1, 0, 0, 1, x, y, tint, BlendMode.NORMAL);
    }

    /** Draws an image stretched over a rectangle. */
    default void draw(Image image, double x, double y, double width, double height) {
        int w = image.width();
        int h = image.height();
        draw(image, 0, 0, w, h, width / w, 0, 0, height / h, x, y, WHITE, BlendMode.NORMAL);
    }

    /** Draws an image mirrored in place: it covers the same rectangle as it would unmirrored. */
    default void drawFlipped(Image image, double x, double y, boolean horizontally, boolean vertically) {
        int w = image.width();
        int h = image.height();
        double left = horizontally ? x + w : x;
        double top = vertically ? y + h : y;
        draw(image, 0, 0, w, h, horizontally ? -1 : 1, 0, 0, vertically ? -1 : 1, left, top, WHITE, BlendMode.NORMAL);
    }

    /** Draws an image turned clockwise about its centre, which lands on a point. */
    default void drawRotated(Image image, double centerX, double centerY, double radians) {
        int w = image.width();
        int h = image.height();
        double cos = Math.cos(radians);
        double sin = Math.sin(radians);
        double x = centerX - (cos * w - sin * h) / 2;
        double y = centerY - (sin * w + cos * h) / 2;
        draw(image, 0, 0, w, h, cos, sin, -sin, cos, x, y, WHITE, BlendMode.NORMAL);
    }

    /** Draws a rectangle of an image with its top left corner at a point. */
    default void drawRegion(Image image, int sourceX, int sourceY, int width, int height, double x, double y) {
        draw(image, sourceX, sourceY, width, height, 1, 0, 0, 1, x, y, WHITE, BlendMode.NORMAL);
    }

    /**
     * Draws unscaled rectangles of one size side by side, from a top left corner, as a row of a map needs.
     *
     * @param sources each rectangle's x and y in the image; a negative x leaves its place empty
     */
    default void drawRow(
            Image image,
            int[] sources,
            int count,
            int cellWidth,
            int cellHeight,
            double x,
            double y,
            int tint,
            BlendMode blend) {
        for (int i = 0; i < count; i++) {
            if (sources[2 * i] >= 0) {
                double left = x + (double) i * cellWidth;
                draw(
                        image,
                        sources[2 * i],
                        sources[2 * i + 1],
                        cellWidth,
                        cellHeight,
                        1,
                        0,
                        0,
                        1,
                        left,
                        y,
                        tint,
                        blend);
            }
        }
    }

    /** Fills a rectangle. */
    default void fillRect(double x, double y, double width, double height, int color) {
        fill(width, 0, 0, height, x, y, color);
    }

    /** Draws a line that is one of the canvas's pixels thick at every zoom, as for an outline. */
    default void line(double fromX, double fromY, double toX, double toY, int color) {
        line(fromX, fromY, toX, toY, 1 / view().zoom(), color);
    }

    /** Draws a line with square ends, whose thickness is in the world's pixels. */
    default void line(double fromX, double fromY, double toX, double toY, double thickness, int color) {
        double alongX = toX - fromX;
        double alongY = toY - fromY;
        double length = Math.sqrt(alongX * alongX + alongY * alongY);
        if (length > 0) {
            double acrossX = -alongY / length * thickness;
            double acrossY = alongX / length * thickness;
            fill(alongX, alongY, acrossX, acrossY, fromX - acrossX / 2, fromY - acrossY / 2, color);
        }
    }
}

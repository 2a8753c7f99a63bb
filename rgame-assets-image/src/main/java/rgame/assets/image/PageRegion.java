package rgame.assets.image;

/**
 * Where a picture lies in a page of a sheet or an atlas. A packer may have trimmed its clear margins and turned it.
 *
 * @param page the page, from 0
 * @param x the left edge in the page
 * @param y the top edge in the page
 * @param width the width of the trimmed picture when it is upright
 * @param height the height of the trimmed picture when it is upright
 * @param rotation how it is turned in the page
 * @param offsetX what was trimmed from the left
 * @param offsetY what was trimmed from the top
 * @param sourceWidth the width before trimming
 * @param sourceHeight the height before trimming
 */
public record PageRegion(
        int page,
        int x,
        int y,
        int width,
        int height,
        Rotation rotation,
        int offsetX,
        int offsetY,
        int sourceWidth,
        int sourceHeight) {

    /** How a packer turned a picture. */
    public enum Rotation {
        /** Upright. */
        NONE(1, 0),
        /** A quarter turn to the right. */
        CLOCKWISE(0, 1),
        /** Upside down. */
        HALF_TURN(-1, 0),
        /** A quarter turn to the left. */
        COUNTERCLOCKWISE(0, -1);

        private final int cos;
        private final int sin;

        Rotation(int cos, int sin) {
            this.cos = cos;
            this.sin = sin;
        }
    }

    /** Returns a region that is neither trimmed nor turned. */
    public static PageRegion of(int page, int x, int y, int width, int height) {
        return new PageRegion(page, x, y, width, height, Rotation.NONE, 0, 0, width, height);
    }

    /** Returns the width that it takes in the page. */
    public int widthInPage() {
        return rotation.sin == 0 ? width : height;
    }

    /** Returns the height that it takes in the page. */
    public int heightInPage() {
        return rotation.sin == 0 ? height : width;
    }

    /** Returns the region of a rectangle of the untrimmed picture. What lies outside the picture counts as trimmed. */
    public PageRegion crop(int left, int top, int cropWidth, int cropHeight) {
        int u = clamp(left - offsetX, width);
        int v = clamp(top - offsetY, height);
        int w = clamp(left + cropWidth - offsetX, width) - u;
        int h = clamp(top + cropHeight - offsetY, height) - v;
        return new PageRegion(
                page,
                pageX(u, v, w, h),
                pageY(u, v, w, h),
                w,
                h,
                rotation,
                offsetX + u - left,
                offsetY + v - top,
                cropWidth,
                cropHeight);
    }

    /** Draws the untrimmed picture upright from its page, under a transform like that of {@link Canvas#draw}. */
    public void draw(
            Canvas canvas, Image image, double a, double b, double c, double d, double toX, double toY, int tint) {
        // The trimmed picture is named whole, since some exporters let it reach past the untrimmed size.
        double left = toX + a * offsetX + c * offsetY;
        double top = toY + b * offsetX + d * offsetY;
        drawPart(canvas, image, offsetX, offsetY, width, height, a, b, c, d, left, top, tint);
    }

    /** Draws a rectangle of the untrimmed picture upright, under a transform like that of {@link Canvas#draw}. */
    void drawPart(
            Canvas canvas,
            Image image,
            int left,
            int top,
            int drawnWidth,
            int drawnHeight,
            double a,
            double b,
            double c,
            double d,
            double toX,
            double toY,
            int tint) {
        int u = clamp(left - offsetX, width);
        int v = clamp(top - offsetY, height);
        int w = clamp(left + drawnWidth - offsetX, width) - u;
        int h = clamp(top + drawnHeight - offsetY, height) - v;
        if (w <= 0 || h <= 0) {
            return;
        }
        int cos = rotation.cos;
        int sin = rotation.sin;
        // Where the corner that is top left in the page lies once the rectangle is upright.
        int cornerX = offsetX + u - left + (cos < 0 || sin < 0 ? w : 0);
        int cornerY = offsetY + v - top + (cos < 0 || sin > 0 ? h : 0);
        canvas.draw(
                image,
                pageX(u, v, w, h),
                pageY(u, v, w, h),
                sin == 0 ? w : h,
                sin == 0 ? h : w,
                a * cos - c * sin,
                b * cos - d * sin,
                a * sin + c * cos,
                b * sin + d * cos,
                toX + a * cornerX + c * cornerY,
                toY + b * cornerX + d * cornerY,
                tint,
                BlendMode.NORMAL);
    }

    /** Returns the left edge, in the page, of a rectangle of the upright trimmed picture. */
    int pageX(int u, int v, int w, int h) {
        if (rotation.sin == 0) {
            return x + (rotation.cos > 0 ? u : width - u - w);
        }
        return x + (rotation.sin < 0 ? v : height - v - h);
    }

    /** Returns the top edge, in the page, of a rectangle of the upright trimmed picture. */
    int pageY(int u, int v, int w, int h) {
        if (rotation.sin == 0) {
            return y + (rotation.cos > 0 ? v : height - v - h);
        }
        return y + (rotation.sin > 0 ? u : width - u - w);
    }

    private static int clamp(int value, int most) {
        return Math.max(0, Math.min(value, most));
    }
}

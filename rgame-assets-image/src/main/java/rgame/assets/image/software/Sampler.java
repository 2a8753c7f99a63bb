package rgame.assets.image.software;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.Filter;
import rgame.assets.image.Image;

/** Reads colours from a rectangle of an image through its filter, and never from outside the rectangle. */
final class Sampler {
    /** Asking an image for its pixels makes a new read-only buffer each time. */
    private final Map<Image, ByteBuffer> pixelsOf = new WeakHashMap<>();

    private @Nullable Image whole;
    private ByteBuffer rgba = ByteBuffer.allocate(0);
    private int wholeWidth;
    private int wholeHeight;
    private boolean linear;

    private int left;
    private int top;
    private int lastColumn;
    private int lastRow;

    /** Returns false if the rectangle is empty. */
    boolean select(Image image, int x, int y, int width, int height) {
        Image present = image.whole();
        if (present != whole) {
            rgba = pixelsOf.computeIfAbsent(present, Image::pixels);
            whole = present;
            wholeWidth = present.width();
            wholeHeight = present.height();
            linear = present.filter() == Filter.LINEAR;
        }
        left = image.x() + x;
        top = image.y() + y;
        lastColumn = width - 1;
        lastRow = height - 1;
        return width > 0 && height > 0;
    }

    /** Returns the ARGB colour at a point of the rectangle. */
    int at(double u, double v) {
        return linear ? mixed(u - 0.5, v - 0.5) : pixel((int) u, (int) v);
    }

    private int pixel(int column, int row) {
        int x = left + Math.max(0, Math.min(column, lastColumn));
        int y = top + Math.max(0, Math.min(row, lastRow));
        if (x < 0 || y < 0 || x >= wholeWidth || y >= wholeHeight) {
            return 0;
        }
        return Integer.rotateRight(rgba.getInt(4 * (y * wholeWidth + x)), 8);
    }

    /** Weighs each colour by its alpha, so that the colour of transparent pixels makes no fringe. */
    private int mixed(double u, double v) {
        int column = (int) Math.floor(u);
        int row = (int) Math.floor(v);
        double alpha = 0;
        double red = 0;
        double green = 0;
        double blue = 0;
        for (int y = row; y <= row + 1; y++) {
            for (int x = column; x <= column + 1; x++) {
                int color = pixel(x, y);
                double weight = (1 - Math.abs(u - x)) * (1 - Math.abs(v - y)) * (color >>> 24);
                alpha += weight;
                red += weight * (color >> 16 & 0xff);
                green += weight * (color >> 8 & 0xff);
                blue += weight * (color & 0xff);
            }
        }
        return alpha == 0
                ? 0
                : rounded(alpha) << 24
                        | rounded(red / alpha) << 16
                        | rounded(green / alpha) << 8
                        | rounded(blue / alpha);
    }

    private static int rounded(double channel) {
        return (int) (channel + 0.5);
    }
}

package rgame.assets.image.software.paint;

import java.nio.IntBuffer;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.DistanceField;
import rgame.assets.image.Filter;
import rgame.assets.image.Image;

/** Reads colours from a rectangle of an image through its filter, and never from outside the rectangle. */
public final class Sampler {
    /** Asking an image for its pixels makes a new read-only buffer each time. */
    private final Map<Image, IntBuffer> pixelsOf = new WeakHashMap<>();

    private @Nullable Image whole;
    private IntBuffer rgba = IntBuffer.allocate(0);
    private int wholeWidth;
    private int wholeHeight;
    private boolean linear;

    private @Nullable DistanceField field;
    private double stride;
    private int left;
    private int top;
    private int lastColumn;
    private int lastRow;

    /** Returns false if the rectangle is empty. The stride is that of {@link Coverage}. */
    public boolean select(Image image, int x, int y, int width, int height, double stride) {
        Image present = image.whole();
        if (present != whole) {
            rgba = pixelsOf.computeIfAbsent(present, absent -> absent.pixels().asIntBuffer());
            whole = present;
            wholeWidth = present.width();
            wholeHeight = present.height();
            linear = present.filter() == Filter.LINEAR;
        }
        this.stride = stride;
        field = image.distanceField().orElse(null);
        left = image.x() + x;
        top = image.y() + y;
        lastColumn = width - 1;
        lastRow = height - 1;
        return width > 0 && height > 0;
    }

    /** Puts the ARGB colours for some columns of the row that a coverage is in, from the start of an array. */
    public void row(Coverage coverage, int first, int count, int[] colors) {
        if (linear || field != null || !coverage.followsRow() || !copyRow(coverage, first, count, colors)) {
            for (int i = 0; i < count; i++) {
                colors[i] = at(coverage.u(first + i), coverage.v(first + i));
            }
        }
    }

    /** Most of a map is drawn pixel for pixel. Returns false if that would pass an edge of the rectangle or the image. */
    private boolean copyRow(Coverage coverage, int first, int count, int[] colors) {
        int column = (int) coverage.u(first);
        int row = (int) coverage.v(first);
        int last = (int) coverage.u(first + count - 1);
        if (last != column + count - 1 || !isInside(column, row) || !isInside(last, row)) {
            return false;
        }
        rgba.get((top + row) * wholeWidth + left + column, colors, 0, count);
        for (int i = 0; i < count; i++) {
            colors[i] = Integer.rotateRight(colors[i], 8);
        }
        return true;
    }

    private boolean isInside(int column, int row) {
        return column >= 0 && row >= 0 && column <= lastColumn && row <= lastRow && isInImage(left + column, top + row);
    }

    private boolean isInImage(int x, int y) {
        return x >= 0 && y >= 0 && x < wholeWidth && y < wholeHeight;
    }

    private int at(double u, double v) {
        if (field != null) {
            return shapeAt(field, u - 0.5, v - 0.5);
        }
        return linear ? mixed(u - 0.5, v - 0.5) : pixel((int) u, (int) v);
    }

    /** Returns white, as opaque as the shape covers the point. */
    private int shapeAt(DistanceField shape, double u, double v) {
        double value;
        if (shape.channels() == DistanceField.Channels.ALPHA) {
            value = channelAt(24, u, v);
        } else {
            double red = channelAt(16, u, v);
            double green = channelAt(8, u, v);
            value = Math.max(Math.min(red, green), Math.min(Math.max(red, green), channelAt(0, u, v)));
        }
        double inside = value / 255 - 0.5 + shape.grow() / shape.range();
        double covered = inside * Math.max(shape.range() / stride, 1) + 0.5;
        int alpha = rounded(255 * Math.max(0, Math.min(1, covered)));
        return alpha == 0 ? 0 : alpha << 24 | 0xffffff;
    }

    private double channelAt(int shift, double u, double v) {
        int column = (int) Math.floor(u);
        int row = (int) Math.floor(v);
        double sum = 0;
        for (int y = row; y <= row + 1; y++) {
            for (int x = column; x <= column + 1; x++) {
                sum += (1 - Math.abs(u - x)) * (1 - Math.abs(v - y)) * (pixel(x, y) >>> shift & 0xff);
            }
        }
        return sum;
    }

    private int pixel(int column, int row) {
        int x = left + Math.max(0, Math.min(column, lastColumn));
        int y = top + Math.max(0, Math.min(row, lastRow));
        return isInImage(x, y) ? Integer.rotateRight(rgba.get(y * wholeWidth + x), 8) : 0;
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

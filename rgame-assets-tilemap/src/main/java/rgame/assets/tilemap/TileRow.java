package rgame.assets.tilemap;

import org.jspecify.annotations.Nullable;
import rgame.assets.image.BlendMode;
import rgame.assets.image.Canvas;
import rgame.assets.image.Image;

/** Gathers upright tiles that each fill their cell and lie side by side, so that a canvas takes them in one call. */
final class TileRow {
    private static final int LONGEST = 256;
    private static final int LONGEST_GAP = 8;

    private final int[] sources = new int[2 * LONGEST];
    private @Nullable Image image;
    private int firstColumn;
    private int row;
    private int count;

    private int width;
    private int height;
    private double originX;
    private double originY;
    private int color;
    private BlendMode blend = BlendMode.NORMAL;

    /** Starts on an orthogonal layer whose origin is at a point. */
    void begin(TileLayer layer, double x, double y) {
        width = layer.grid().tileWidth();
        height = layer.grid().tileHeight();
        originX = x;
        originY = y;
        color = layer.effectiveStyle().color(1);
        blend = layer.effectiveStyle().blend();
        count = 0;
    }

    void add(Canvas canvas, Image tileImage, Placement tile, int x, int y) {
        int index = x - firstColumn;
        if (tileImage != image
                || y != row
                || index < count
                || index > count + LONGEST_GAP
                || index >= LONGEST
                || count == 0) {
            flush(canvas);
            image = tileImage;
            firstColumn = x;
            row = y;
            index = 0;
        }
        for (int gap = count; gap < index; gap++) {
            sources[2 * gap] = -1;
        }
        sources[2 * index] = tile.sourceX;
        sources[2 * index + 1] = tile.sourceY;
        count = index + 1;
    }

    void flush(Canvas canvas) {
        if (image != null && count > 0) {
            canvas.drawRow(
                    image,
                    sources,
                    count,
                    width,
                    height,
                    originX + (double) firstColumn * width,
                    originY + (double) row * height,
                    color,
                    blend);
        }
        count = 0;
    }
}

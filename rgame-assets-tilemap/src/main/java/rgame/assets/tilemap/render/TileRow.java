package rgame.assets.tilemap.render;

import org.jspecify.annotations.Nullable;
import rgame.assets.image.BlendMode;
import rgame.assets.image.Canvas;
import rgame.assets.image.Image;
import rgame.assets.tilemap.TileLayer;

/** Gathers upright tiles that each fill their cell and lie side by side, so that a canvas takes them in one call. */
final class TileRow {
    static final int LONGEST_GAP = 16;
    private static final int LONGEST = 256;

    private final int[] sources = new int[2 * LONGEST];
    private @Nullable Image image;
    private int firstColumn;
    private int row;
    private int count;

    private int width;
    private int height;
    private int firstSeenX;
    private int firstSeenY;
    private int endSeenX;
    private int endSeenY;
    double originX;
    double originY;
    private int color;
    private BlendMode blend = BlendMode.NORMAL;

    /** Starts on a layer whose origin is at a point. */
    void begin(TileLayer layer, double x, double y, Brush brush) {
        width = layer.grid().tileWidth();
        height = layer.grid().tileHeight();
        firstSeenX = (int) Math.floor((brush.left - x) / width);
        firstSeenY = (int) Math.floor((brush.top - y) / height);
        endSeenX = (int) Math.ceil((brush.right - x) / width);
        endSeenY = (int) Math.ceil((brush.bottom - y) / height);
        originX = x;
        originY = y;
        color = brush.color;
        blend = brush.blend;
        count = 0;
    }

    void add(Canvas canvas, @Nullable Image tileImage, int sourceX, int sourceY, int x, int y) {
        if (x < firstSeenX || x >= endSeenX || y < firstSeenY || y >= endSeenY) {
            return;
        }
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
        sources[2 * index] = sourceX;
        sources[2 * index + 1] = sourceY;
        count = index + 1;
    }

    /** Adds the plain tiles of a span that follow the one at an index, if that is this row's last, and returns how many. */
    int extend(PlainTiles plain, VisibleSpans span, int index) {
        int x = span.x + index;
        if (count == 0 || span.y != row || x != firstColumn + count - 1) {
            return 0;
        }
        int most = Math.min(Math.min(span.x + span.length, endSeenX) - x - 1, LONGEST - count);
        int taken = plain.follow(span.gids, index + 1, most, sources, count);
        count += taken;
        return taken;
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

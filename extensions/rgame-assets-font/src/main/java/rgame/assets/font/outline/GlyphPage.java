package rgame.assets.font.outline;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.DynamicImage;
import rgame.assets.image.Filter;
import rgame.assets.image.GraphicsDevice;

/** A square that glyphs fill shelf by shelf. None is ever overwritten, so a canvas may hold any in its batch. */
final class GlyphPage {
    /** A glyph's rectangle, with a clear pixel all round so that its edges stay smooth when it is turned. */
    record Sprite(
            long key,
            GlyphPage page,
            int x,
            int y,
            int width,
            int height,
            int left,
            int top,
            double size,
            boolean colored) {
        boolean isBlank() {
            return width == BORDERS;
        }
    }

    static final int BORDERS = 2;

    private static final class Shelf {
        final int y;
        final int height;
        int used;

        Shelf(int y, int height) {
            this.y = y;
            this.height = height;
        }
    }

    final DynamicImage pixels;
    final int side;
    final Filter filter;
    long lastUse;

    private final List<Shelf> shelves = new ArrayList<>();
    private int usedHeight;

    GlyphPage(@Nullable GraphicsDevice device, int side, Filter filter) {
        this.pixels = new DynamicImage(device, side, side, filter);
        this.side = side;
        this.filter = filter;
    }

    static long bytesOf(int side) {
        return 4L * side * side;
    }

    /** Returns null if there is no room. A blank glyph takes some too, which bounds how many are remembered. */
    @Nullable
    Sprite add(long key, Raster raster) {
        int width = raster.width() + BORDERS;
        int height = raster.height() + BORDERS;
        Shelf shelf = shelfFor(width, height);
        if (shelf == null) {
            return null;
        }
        int x = shelf.used;
        shelf.used += width;
        if (raster.width() > 0) {
            pixels.write(x + 1, shelf.y + 1, raster.width(), raster.height(), raster.rgba());
        }
        return new Sprite(
                key,
                this,
                x,
                shelf.y,
                width,
                height,
                raster.left() - 1,
                raster.top() - 1,
                raster.size(),
                raster.colored());
    }

    /** Takes the lowest shelf that fits, or opens one if that would waste over a third of its height. */
    private @Nullable Shelf shelfFor(int width, int height) {
        Shelf best = null;
        for (Shelf shelf : shelves) {
            if (shelf.height >= height && shelf.used + width <= side && (best == null || shelf.height < best.height)) {
                best = shelf;
            }
        }
        if ((best == null || 2 * best.height > 3 * height + 8) && width <= side && usedHeight + height <= side) {
            best = new Shelf(usedHeight, Math.min(side - usedHeight, (height + 3) & ~3));
            shelves.add(best);
            usedHeight += best.height;
        }
        return best;
    }
}

package rgame.assets.font.outline;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.assets.font.face.LongTable;
import rgame.assets.font.outline.GlyphPage.Sprite;
import rgame.assets.image.Filter;
import rgame.assets.image.GraphicsDevice;

/**
 * The glyphs of one face that have been drawn, at all sizes. Pages start small and double. At the budget, the page that
 * has gone unused longest is dropped whole. A caller holds this object's lock from finding a sprite to drawing it.
 */
final class GlyphPages {
    private static final int FIRST_SIDE = 256;
    private static final int USUAL_SIDE = 1024;
    private static final int LARGEST_SIDE = 2048;
    private static final int SMALLEST_SIDE = 32;

    /** What a font weighs, since it cannot know what it will draw: its first two pages. */
    static final long TYPICAL_BYTES = GlyphPage.bytesOf(FIRST_SIDE) + GlyphPage.bytesOf(2 * FIRST_SIDE);

    private final String fontName;
    private final @Nullable GraphicsDevice device;
    private final long budget;
    private final int largestSide;
    private final List<GlyphPage> pages = new ArrayList<>();
    private final List<Sprite> sprites = new ArrayList<>();
    private LongTable spriteByKey = new LongTable(0);
    private int nextSide = FIRST_SIDE;
    private long bytes;
    private long clock;
    private boolean closed;

    GlyphPages(String fontName, @Nullable GraphicsDevice device, long budget) {
        this.fontName = fontName;
        this.device = device;
        this.budget = budget;
        int side = LARGEST_SIDE;
        while (side > SMALLEST_SIDE && GlyphPage.bytesOf(side) > budget) {
            side /= 2;
        }
        this.largestSide = side;
    }

    /** Returns the longest side that a glyph may have. */
    int longestGlyph() {
        return largestSide - GlyphPage.BORDERS;
    }

    /** Tells whether a new texture would be left with nobody to free it. */
    boolean isReleased() {
        return closed && device != null;
    }

    IllegalStateException released() {
        return new IllegalStateException("the font " + fontName + " has been released, and its textures with it."
                + " Keep its Handle instead, or hold it in a group that lives longer.");
    }

    @Nullable
    Sprite find(long key) {
        int index = spriteByKey.get(key);
        if (index == LongTable.ABSENT) {
            return null;
        }
        Sprite sprite = sprites.get(index);
        sprite.page().lastUse = ++clock;
        return sprite;
    }

    /** Returns null if there is no room and it may not drop a page, which only the device's thread may do. */
    @Nullable
    Sprite add(long key, Raster raster, Filter filter, boolean mayDrop) {
        Sprite sprite = null;
        for (int i = pages.size() - 1; i >= 0 && sprite == null; i--) {
            sprite = pages.get(i).filter == filter ? pages.get(i).add(key, raster) : null;
        }
        if (sprite == null) {
            int side = sideFor(raster);
            while (bytes + GlyphPage.bytesOf(side) > budget && !pages.isEmpty()) {
                if (!mayDrop) {
                    return null;
                }
                dropLeastUsed();
            }
            sprite = addPage(side, filter).add(key, raster);
        }
        if (sprite != null) {
            sprite.page().lastUse = ++clock;
            spriteByKey.put(key, sprites.size());
            sprites.add(sprite);
        }
        return sprite;
    }

    private int sideFor(Raster raster) {
        // Where the budget allows, it holds four pages, so that dropping one leaves most glyphs in place.
        int side = Math.min(nextSide, Math.max(SMALLEST_SIDE, largestSide / 2));
        while (side < Math.max(raster.width(), raster.height()) + GlyphPage.BORDERS) {
            side *= 2;
        }
        return side;
    }

    private GlyphPage addPage(int side, Filter filter) {
        GlyphPage page = new GlyphPage(device, side, filter);
        pages.add(page);
        bytes += GlyphPage.bytesOf(side);
        nextSide = Math.min(USUAL_SIDE, 2 * side);
        return page;
    }

    private void dropLeastUsed() {
        GlyphPage page = Collections.min(pages, Comparator.comparingLong(each -> each.lastUse));
        pages.remove(page);
        bytes -= GlyphPage.bytesOf(page.side);
        page.pixels.close();
        sprites.removeIf(sprite -> sprite.page() == page);
        spriteByKey = new LongTable(sprites.size());
        for (int i = 0; i < sprites.size(); i++) {
            spriteByKey.put(sprites.get(i).key(), i);
        }
    }

    synchronized void close() {
        closed = true;
        while (!pages.isEmpty()) {
            dropLeastUsed();
        }
    }
}

package rgame.assets.font.outline;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rgame.assets.font.Smoothing;
import rgame.assets.font.face.Face;
import rgame.assets.font.face.Glyphs;
import rgame.assets.font.face.Numbers;
import rgame.assets.font.face.Run;
import rgame.assets.font.outline.GlyphPage.Sprite;
import rgame.assets.image.BlendMode;
import rgame.assets.image.Canvas;
import rgame.assets.image.Filter;
import rgame.core.spi.Remark;

/** A font whose glyphs are made when they are first drawn, at the size that they have on the canvas. */
final class OutlineFace implements Face {
    private static final int USUAL_SIZE = 16;

    /** Sizes are told apart in these parts of a pixel, up to where whole pixels are fine enough. */
    private static final int QUARTERS = 4;

    private static final int WHOLE_SIZES_FROM = 32;

    /** From here on sizes come in sixteen steps to the doubling, so that zooming makes few large glyphs. */
    private static final int STEPPED_SIZES_FROM = 128;

    /** Larger glyphs are these, scaled up. The default budget holds an alphabet of them. */
    private static final int LARGEST_SIZE = 512;

    /** A glyph that is made this near to its size is drawn pixel for pixel, and any other is scaled. */
    private static final double NEAR = 0.5001;

    private final Engines engines;
    private final GlyphPages pages;
    private final Metrics metrics;

    /** The size from which on edges have no shades. */
    private final double crispFrom;

    OutlineFace(Engines engines, GlyphPages pages, Smoothing smoothing) {
        this.engines = engines;
        this.pages = pages;
        Rasterizer.Lines lines = engines.withRasterizer(Rasterizer::lines);
        int grid = engines.withRasterizer(font -> PixelGrid.naturalSize(font, lines.unitsPerEm()));
        String family = engines.withRasterizer(Rasterizer::names).family();
        metrics =
                new Metrics(family, grid > 0 ? grid : USUAL_SIZE, lines.unitsPerEm(), lines.height(), lines.ascender());
        crispFrom = switch (smoothing) {
            case AUTOMATIC -> grid > 0 ? grid : Double.POSITIVE_INFINITY;
            case ON -> Double.POSITIVE_INFINITY;
            case OFF -> 0;
        };
    }

    @Override
    public Metrics metrics() {
        return metrics;
    }

    @Override
    public boolean has(int codePoint) {
        return glyphOf(codePoint) != 0;
    }

    private int glyphOf(int codePoint) {
        return engines.withShapingFont(font -> font.glyphOf(codePoint));
    }

    @Override
    public int[] characters() {
        return engines.withRasterizer(Rasterizer::characters);
    }

    @Override
    public void shape(Run run, Glyphs out) {
        engines.withShapingFont(font -> font.shape(run, out));
    }

    @Override
    public void prepare(int glyph, double pixelsPerUnit) {
        synchronized (pages) {
            if (!pages.isReleased()) {
                sprite(glyph, pixelsPerUnit * metrics.em(), false);
            }
        }
    }

    @Override
    public void draw(Canvas canvas, int glyph, double a, double b, double c, double d, double x, double y, int color) {
        double zoom = canvas.view().zoom();
        // A slant leaves the size as it is, so the second side counts by its height over the first.
        double across = Math.sqrt(a * a + b * b);
        double size = Math.max(across, Math.abs(a * d - b * c) / across) * zoom * metrics.em();
        if (!(size > 0)) {
            return;
        }
        synchronized (pages) {
            if (pages.isReleased()) {
                throw pages.released();
            }
            Sprite sprite = sprite(glyph, size, true);
            if (sprite == null || sprite.isBlank()) {
                return;
            }
            double unitsPerPixel =
                    metrics.em() / (Math.abs(sprite.size() - size) < NEAR && size >= 1 ? size : sprite.size());
            double u = sprite.left() * unitsPerPixel;
            double v = sprite.top() * unitsPerPixel;
            canvas.draw(
                    sprite.page().pixels.image(),
                    sprite.x(),
                    sprite.y(),
                    sprite.width(),
                    sprite.height(),
                    a * unitsPerPixel,
                    b * unitsPerPixel,
                    c * unitsPerPixel,
                    d * unitsPerPixel,
                    x + a * u + c * v,
                    y + b * u + d * v,
                    sprite.colored() ? color | 0xffffff : color,
                    BlendMode.NORMAL);
        }
    }

    private @Nullable Sprite sprite(int glyph, double size, boolean mayDrop) {
        int quarters = quartersOf(size);
        long key = (long) quarters << 32 | Integer.toUnsignedLong(glyph);
        Sprite sprite = pages.find(key);
        return sprite != null ? sprite : make(key, glyph, (double) quarters / QUARTERS, mayDrop);
    }

    private @Nullable Sprite make(long key, int glyph, double size, boolean mayDrop) {
        boolean smooth = size < crispFrom;
        Raster raster = engines.withRasterizer(font -> font.render(glyph, size, smooth, pages.longestGlyph()));
        return pages.add(key, raster, smooth ? Filter.LINEAR : Filter.NEAREST, mayDrop);
    }

    /** Returns the size that a glyph is made at, in quarters of a pixel. */
    private int quartersOf(double size) {
        if (size < WHOLE_SIZES_FROM) {
            return (int) Math.max(QUARTERS, Math.round(size * QUARTERS));
        }
        int whole = (int) Math.round(Math.min(size, LARGEST_SIZE));
        int step = whole < STEPPED_SIZES_FROM || whole >= crispFrom ? 1 : Integer.highestOneBit(whole) / 16;
        return (whole + step - 1) / step * step * QUARTERS;
    }

    @Override
    public Map<String, Object> facts() {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("kind", "outline");
        facts.put("unitsPerEm", Numbers.tidy(metrics.em()));
        return facts;
    }

    @Override
    public Map<String, Object> facts(int codePoint) {
        int glyph = glyphOf(codePoint);
        Map<String, Object> facts = new LinkedHashMap<>();
        engines.withRasterizer(font -> Optional.ofNullable(font.extent(glyph))).ifPresent(extent -> {
            facts.put("advance", extent.advance());
            facts.put("width", extent.width());
            facts.put("height", extent.height());
            facts.put("offsetX", extent.left());
            facts.put("offsetY", Numbers.tidy(metrics.base() - extent.top()));
        });
        return facts;
    }

    @Override
    public List<Remark> remarks() {
        int[] damaged = engines.withRasterizer(Rasterizer::damagedGlyphs);
        if (damaged.length > 0) {
            String others = damaged.length == 1 ? " is" : " and " + (damaged.length - 1) + " more are";
            return List.of(Remark.fault("glyph " + damaged[0] + others + " damaged, and will be left blank")
                    .suggest("Copy or download the font again."));
        }
        return characters().length > 0
                ? List.of()
                : List.of(Remark.warning("the font maps no Unicode character to a glyph"));
    }
}

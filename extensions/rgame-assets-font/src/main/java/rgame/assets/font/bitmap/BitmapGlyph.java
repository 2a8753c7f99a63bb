package rgame.assets.font.bitmap;

import java.io.IOException;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import rgame.assets.font.face.Numbers;
import rgame.assets.image.Canvas;
import rgame.assets.image.PageRegion;
import rgame.assets.image.software.SoftwareCanvas;
import rgame.core.BadFileException;

/** A glyph and its pixels, unless it has none. */
record BitmapGlyph(
        Descriptor.Glyph stated,
        Pages.@Nullable Page page,
        @Nullable PageRegion region) {
    /** Exporters let a glyph's padding reach past the page's edge, by less than this. */
    private static final int MOST_OVERHANG = 16;

    static BitmapGlyph of(Descriptor.Glyph glyph, Pages pages) throws IOException {
        if (glyph.isEmpty()) {
            return new BitmapGlyph(glyph, null, null);
        }
        Pages.Page page = pages.of(glyph);
        PageRegion whole = page.region();
        // The bounds of msdf-atlas-gen run through the middles of pixels.
        int left = (int) Math.floor(glyph.x());
        int top = (int) Math.floor(glyph.y());
        int right = (int) Math.ceil(glyph.x() + glyph.width());
        int bottom = (int) Math.ceil(glyph.y() + glyph.height());
        int overhang =
                Math.max(Math.max(-left, right - whole.sourceWidth()), Math.max(-top, bottom - whole.sourceHeight()));
        if (overhang <= MOST_OVERHANG) {
            return new BitmapGlyph(glyph, page, whole.crop(left, top, right - left, bottom - top));
        }
        if (Character.isSpaceChar(glyph.id())) {
            return new BitmapGlyph(glyph, null, null);
        }
        throw new BadFileException("character " + glyph.id() + ", at " + left + ", " + top + ", reaches outside "
                        + page.name() + ", which is " + whole.sourceWidth() + "x" + whole.sourceHeight())
                .at(glyph.line(), 0)
                .suggest("Export the font again, together with its pages.");
    }

    /** Draws it with the pen at the top of the line. */
    void draw(Canvas canvas, double a, double b, double c, double d, double x, double y, int color) {
        if (page != null && region != null) {
            double u = stated.offsetX() - (stated.x() - Math.floor(stated.x()));
            double v = stated.offsetY() - (stated.y() - Math.floor(stated.y()));
            region.draw(canvas, page.image().get(), a, b, c, d, x + a * u + c * v, y + b * u + d * v, color);
        }
    }

    Map<String, Object> facts(boolean withCoverage) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("advance", Numbers.tidy(stated.advance()));
        facts.put("page", stated.page());
        facts.put("width", Numbers.tidy(stated.width()));
        facts.put("height", Numbers.tidy(stated.height()));
        facts.put("offsetX", Numbers.tidy(stated.offsetX()));
        facts.put("offsetY", Numbers.tidy(stated.offsetY()));
        if (withCoverage && page != null && region != null && page.image().get().hasPixels()) {
            SoftwareCanvas upright =
                    new SoftwareCanvas(Math.max(1, region.sourceWidth()), Math.max(1, region.sourceHeight()));
            region.draw(upright, page.image().get(), 1, 0, 0, 1, 0, 0, Canvas.WHITE);
            facts.put("crc32", crcOfAlpha(upright));
        }
        return facts;
    }

    private static String crcOfAlpha(SoftwareCanvas canvas) {
        CRC32 crc = new CRC32();
        for (int y = 0; y < canvas.height(); y++) {
            for (int x = 0; x < canvas.width(); x++) {
                crc.update(canvas.argb(x, y) >>> 24);
            }
        }
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }
}

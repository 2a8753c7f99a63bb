package rgame.assets.font;

import rgame.assets.font.text.FontChain;
import rgame.assets.image.Picture;
import rgame.assets.image.Typesetter;
import rgame.core.Limit;

/**
 * A bitmap font (BMFont, msdf-atlas-gen) or an outline font (TTF, OTF, TTC, WOFF).
 *
 * <pre>{@code font.get().at(24).draw(canvas, "Game over", 8, 8);}</pre>
 *
 * <p>A font that is kept across a reload or an eviction goes on as the asset's present version, and so does all that
 * was made from it. Measuring and laying out are safe from any thread. As a {@link Picture} it is a specimen.
 *
 * <p>The key of a bitmap font takes {@link DistanceRange} and the options of an image, which its pages get. That of an
 * outline font takes {@link Smoothing}.
 */
public interface Font extends Picture, Typesetter {
    /** Glyphs in one bitmap font. */
    Limit GLYPHS = new Limit("font-glyphs", 1 << 18);

    /** Kerning pairs in one bitmap font. */
    Limit KERNING_PAIRS = new Limit("font-kerning-pairs", 1 << 21);

    /** Pages of one bitmap font. */
    Limit PAGES = new Limit("font-pages", 1024);

    /** Bytes of the pages into which one outline font draws its glyphs. Past it, the page unused longest is dropped. */
    Limit GLYPH_PAGE_BYTES = new Limit("glyph-page-bytes", 32L << 20);

    /**
     * Returns the placeholder: a pixel font for ASCII, of size 10, that needs no file, manager or device. It grows in
     * whole multiples, letters lose their accents, and any other character is a box.
     */
    static Font builtIn() {
        return FontChain.BUILT_IN;
    }

    /**
     * Returns this font at a size in the world's pixels: the em of an outline font, and for a bitmap font what its
     * file calls the size.
     *
     * @throws IllegalArgumentException unless the size is finite and above 0
     */
    SizedFont at(double size);

    /** Returns the size at which a bitmap or pixel font shows pixel for pixel. For other fonts it is 16. */
    double naturalSize();

    /** Returns the name of the family, such as {@code Noto Sans}, which is empty if the file gives none. */
    String family();

    /** Tells whether this font or one of its fallbacks has a glyph for a character. */
    boolean has(int codePoint);

    /** Returns a font that takes from another what this one and its fallbacks lack. The lines stay this one's. */
    Font withFallback(Font fallback);
}

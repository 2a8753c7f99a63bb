package rgame.assets.font.face;

import java.util.List;
import java.util.Map;
import rgame.assets.image.Canvas;
import rgame.core.spi.Remark;

/** One version of one font file. It measures in units of its own, and is safe from any thread. */
public interface Face {
    /**
     * What holds for all its glyphs.
     *
     * @param naturalSize the size at which it shows pixel for pixel
     * @param em how many units make the size
     * @param base the units from the top of a line to its baseline
     */
    record Metrics(String family, double naturalSize, double em, double lineHeight, double base) {}

    Metrics metrics();

    /** Returns the pixels that a unit takes at a size. */
    default double scale(double size) {
        return size / metrics().em();
    }

    boolean has(int codePoint);

    /** Returns the characters that have a glyph, from the space up, in order. */
    int[] characters();

    /** Adds the glyphs of a run, from left to right. */
    void shape(Run run, Glyphs out);

    /** Tells whether a run may mix scripts. If not, kerning stops where the script changes. */
    default boolean mixesScripts() {
        return false;
    }

    /** Tells whether glyphs are sharpest when they start on whole pixels. */
    default boolean wantsWholePixels() {
        return true;
    }

    /** Does ahead of time what drawing a glyph would do, at so many of the canvas's pixels a unit. */
    default void prepare(int glyph, double pixelsPerUnit) {}

    /** Draws a glyph whose origin, on the baseline, lands on {@code (x, y)}. The transform is from units to the world. */
    void draw(Canvas canvas, int glyph, double a, double b, double c, double d, double x, double y, int color);

    /** Returns what {@code inspect} says of this kind of font alone. */
    Map<String, Object> facts();

    /** Returns what {@code inspect} says of a character that it has. */
    Map<String, Object> facts(int codePoint);

    /** Returns what {@code check} says of it. */
    default List<Remark> remarks() {
        return List.of();
    }
}

package rgame.assets.font;

import java.util.Locale;
import rgame.assets.image.Canvas;

/** A font at one size. It is immutable, and cheap to make. Lengths are in the world's pixels. */
public interface SizedFont {
    /** Returns the size that {@link Font#at} was given. */
    double size();

    /** Returns the distance from one line to the next. */
    double lineHeight();

    /** Returns the distance from the top of a line to its baseline. */
    double base();

    /** Returns this one without kerning. */
    SizedFont withoutKerning();

    /** Returns this one with the letter forms and line breaks of a language, where the font and the JDK have them. */
    SizedFont withLanguage(Locale language);

    /**
     * Lays text out in lines that break at its line ends, between words, and inside a word that is too long.
     *
     * @param width the width of the box to wrap and align in; with {@link Double#POSITIVE_INFINITY} nothing wraps,
     *     and the box is as wide as the widest line
     * @throws IllegalArgumentException if the width is negative or not a number
     */
    TextLayout layout(String text, double width, Align align);

    /** Lays text out as {@link #layout(String, double, Align)} does, at the {@linkplain Align#START start} of lines. */
    default TextLayout layout(String text, double width) {
        return layout(text, width, Align.START);
    }

    /** Lays text out in lines that break at its line ends alone. */
    default TextLayout layout(String text) {
        return layout(text, Double.POSITIVE_INFINITY);
    }

    /** Returns how far the pen moves over the widest line of a text. */
    default double width(String text) {
        return layout(text).width();
    }

    /** Draws white text with its top left corner at a point. */
    default void draw(Canvas canvas, String text, double x, double y) {
        draw(canvas, text, x, y, Canvas.WHITE);
    }

    /** Lays text out and draws it in a colour, {@code 0xAARRGGBB}. To draw it again and again, keep a layout. */
    default void draw(Canvas canvas, String text, double x, double y, int color) {
        layout(text).draw(canvas, x, y, color);
    }
}

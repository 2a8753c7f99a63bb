package rgame.assets.font.text;

import java.text.Bidi;
import org.jspecify.annotations.Nullable;

/** Text without a line end, and the direction of each of its characters. */
record Paragraph(String text, @Nullable Bidi directions) {
    static Paragraph of(String text) {
        boolean mixed = Bidi.requiresBidi(text.toCharArray(), 0, text.length());
        return new Paragraph(text, mixed ? new Bidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT) : null);
    }

    boolean isRightToLeft() {
        return directions != null && !directions.baseIsLeftToRight();
    }

    /** Returns the depth of embedding, which is odd where the text runs from right to left. */
    byte levelAt(int index) {
        return directions == null ? 0 : (byte) directions.getLevelAt(index);
    }
}

package rgame.assets.font.text;

import java.text.BreakIterator;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;

/**
 * Breaks a paragraph into rows. The advances of the unbroken paragraph say where each row may end. The row is then
 * shaped alone, since kerning and joined forms change at a break, and gives up its last word if that made it too wide.
 */
final class Wrapper {
    /** So that text fits a box of the very width that it was measured at. */
    private static final double SLACK = 1e-6;

    private static final Locale THAI = Locale.forLanguageTag("th");

    private final Shaper shaper;
    private final Paragraph paragraph;
    private final String text;
    private final double width;
    private final BitSet wordStarts = new BitSet();
    private final BitSet clusterStarts = new BitSet();

    Wrapper(Shaper shaper, Paragraph paragraph, double width) {
        this.shaper = shaper;
        this.paragraph = paragraph;
        this.text = paragraph.text();
        this.width = width + SLACK;
    }

    void addRowsTo(List<Row> rows) {
        Row unbroken = shaper.shape(paragraph, 0, text.length(), true);
        if (unbroken.width() <= width) {
            rows.add(unbroken);
            return;
        }
        double[] advances = new double[text.length()];
        for (Row.Glyph glyph : unbroken.glyphs()) {
            advances[glyph.cluster] += glyph.advance;
            clusterStarts.set(glyph.cluster);
        }
        findWordStarts();
        for (int start = 0; start < text.length(); ) {
            int end = breakBefore(start, firstThatOverflows(start, advances));
            Row row = shape(start, end);
            while (row.width() > width) {
                int earlier = breakBefore(start, start + row.text().length() - 1);
                if (earlier >= end) {
                    break;
                }
                end = earlier;
                row = shape(start, end);
            }
            rows.add(row);
            start = end;
        }
    }

    private void findWordStarts() {
        // Thai has no spaces, and the JDK uses its dictionary only when asked for that language.
        boolean thai = text.chars().anyMatch(c -> c >= 0xe01 && c <= 0xe5b);
        BreakIterator words = BreakIterator.getLineInstance(thai ? THAI : shaper.language());
        words.setText(text);
        for (int at = words.next(); at != BreakIterator.DONE; at = words.next()) {
            wordStarts.set(at);
        }
        for (int at = text.indexOf('\u200b'); at >= 0; at = text.indexOf('\u200b', at + 1)) {
            wordStarts.set(at + 1);
        }
    }

    /** Spaces never overflow: they hang past the end of their row. */
    private int firstThatOverflows(int start, double[] advances) {
        double used = 0;
        for (int at = start; at < text.length(); at++) {
            used += advances[at];
            if (used > width && !hangs(at)) {
                return at;
            }
        }
        return text.length();
    }

    /** Returns the last place up to a limit at which a row can end. A row holds at least one cluster. */
    private int breakBefore(int start, int limit) {
        if (limit == text.length()) {
            return limit;
        }
        int firstInk = afterSpaces(start);
        for (int at = limit; at > firstInk; at--) {
            if (wordStarts.get(at)) {
                return afterSpaces(at);
            }
        }
        int cluster = clusterStarts.previousSetBit(limit);
        if (cluster > firstInk) {
            return afterSpaces(cluster);
        }
        int next = clusterStarts.nextSetBit(firstInk + 1);
        return next < 0 ? text.length() : afterSpaces(next);
    }

    private int afterSpaces(int index) {
        int at = index;
        while (at < text.length() && hangs(at)) {
            at++;
        }
        return at;
    }

    private Row shape(int start, int end) {
        int inkEnd = end;
        while (inkEnd > start && hangs(inkEnd - 1)) {
            inkEnd--;
        }
        return shaper.shape(paragraph, start, inkEnd, end == text.length());
    }

    private boolean hangs(int index) {
        return Character.isWhitespace(text.charAt(index));
    }
}

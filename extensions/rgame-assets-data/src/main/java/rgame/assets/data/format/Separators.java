package rgame.assets.data.format;

import java.util.List;
import java.util.regex.Pattern;

/** Tells what a .csv file has between its cells, which depends on the country that it was saved in. */
final class Separators {
    private static final List<Character> CANDIDATES = List.of('\t', ';', ',');
    private static final Pattern DECLARATION = Pattern.compile("sep=[^\\r\\n\"][\\r\\n]");
    private static final int ROWS_SAMPLED = 20;

    private Separators() {}

    /** Tells whether the first line is Excel's {@code sep=;}. */
    static boolean isDeclaredIn(String text) {
        return DECLARATION.matcher(text).lookingAt();
    }

    /**
     * Takes the one that the most rows have outside quotes: the header has no decimal commas, and a title's comma is in no
     * other row. Between equals, it takes the one that is rarer in text.
     */
    static char of(String text) {
        if (isDeclaredIn(text)) {
            return text.charAt("sep=".length());
        }
        char best = ',';
        int mostRows = 0;
        for (char candidate : CANDIDATES) {
            int rows = rowsWith(text, candidate);
            best = rows > mostRows ? candidate : best;
            mostRows = Math.max(rows, mostRows);
        }
        return best;
    }

    private static int rowsWith(String text, char separator) {
        int rowsWithIt = 0;
        boolean inThisRow = false;
        boolean quoted = false;
        char previous = '\n';
        for (int i = 0, row = 0; i < text.length() && row < ROWS_SAMPLED; previous = text.charAt(i++)) {
            char c = text.charAt(i);
            boolean startsCell = previous == '\n' || previous == '\r' || CANDIDATES.contains(previous);
            if (c == '"') {
                // One in the middle of a cell, as in 12" gun, is text.
                quoted = !quoted && (startsCell || previous == '"');
            } else if (!quoted && c == separator) {
                rowsWithIt += inThisRow ? 0 : 1;
                inThisRow = true;
            } else if (!quoted && (c == '\n' || c == '\r') && previous != '\n' && previous != '\r') {
                row++;
                inThisRow = false;
            }
        }
        return rowsWithIt;
    }
}

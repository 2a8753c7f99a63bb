package rgame.assets.image.sheet;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import rgame.core.BadFileException;

/**
 * Steps through the pages and regions of a libGDX atlas. Each is a line with its name, and then lines of
 * {@code key: value, value}. One that comes first, or after a blank line, is a page. Values are read in place.
 */
final class GdxScanner {
    /** The keys that matter. Others are skipped. */
    enum FieldKey {
        ROTATE("rotate"),
        XY("xy"),
        SIZE("size"),
        ORIG("orig"),
        OFFSET("offset"),
        INDEX("index"),
        BOUNDS("bounds"),
        OFFSETS("offsets"),
        SPLIT("split"),
        FILTER("filter"),
        PMA("pma");

        private final String word;

        FieldKey(String word) {
            this.word = word;
        }
    }

    private final FieldKey[] keys = FieldKey.values();
    private final String text;

    // The line that is next to be read, without the spaces around it. Its colon is at its end if it has none.
    private int lineNumber;
    private int start;
    private int colon;
    private int end;
    private int following;

    // The present entry. A key's line is 0 if it is absent.
    private String name = "";
    private int nameLine;
    private boolean page;
    private final int[] keyLines = new int[keys.length];
    private final int[] valueStarts = new int[keys.length];
    private final int[] valueEnds = new int[keys.length];

    GdxScanner(String text) {
        this.text = text;
        nextLine();
    }

    /** Moves to the next page or region, if there is one. */
    boolean next() throws BadFileException {
        page = nameLine == 0 || start == end;
        while (start < text.length() && (start == end || isHeaderField())) {
            nextLine();
        }
        if (start == text.length()) {
            return false;
        }
        // The frames of an animation follow each other, and share one string that is hashed once.
        if (name.length() != end - start || !text.startsWith(name, start)) {
            name = text.substring(start, end);
        }
        nameLine = lineNumber;
        Arrays.fill(keyLines, 0);
        for (nextLine(); colon < end; nextLine()) {
            FieldKey key = keyOfLine();
            if (key != null) {
                put(key);
            }
        }
        return true;
    }

    boolean isPage() {
        return page;
    }

    boolean isLast() {
        return start == end && following >= text.length();
    }

    String name() {
        return name;
    }

    int line() {
        return nameLine;
    }

    boolean has(FieldKey key) {
        return keyLines[slot(key)] != 0;
    }

    String text(FieldKey key, String fallback) {
        return has(key)
                ? text.substring(valueStarts[slot(key)], valueEnds[slot(key)]).trim()
                : fallback;
    }

    /** Replaces some numbers with those of a field, if it is there, and returns them. */
    int[] numbers(FieldKey key, int... numbers) throws BadFileException {
        if (!has(key)) {
            return numbers;
        }
        int at = valueStarts[slot(key)];
        int last = valueEnds[slot(key)];
        for (int i = 0; i < numbers.length; i++) {
            at = skipSpaces(at, last);
            boolean negative = at < last && text.charAt(at) == '-';
            int first = negative || (at < last && text.charAt(at) == '+') ? at + 1 : at;
            long value = 0;
            for (at = first; at < last && isDigit(text.charAt(at)) && value <= Integer.MAX_VALUE; at++) {
                value = 10 * value + (text.charAt(at) - '0');
            }
            boolean isNumber = at > first && value <= Integer.MAX_VALUE;
            at = skipSpaces(at, last);
            boolean ends = i == numbers.length - 1 ? at == last : at < last && text.charAt(at++) == ',';
            if (!isNumber || !ends) {
                throw expected(key, numbers.length == 1 ? "a whole number" : numbers.length + " whole numbers");
            }
            numbers[i] = (int) (negative ? -value : value);
        }
        return numbers;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    BadFileException expected(FieldKey key, String what) {
        return new BadFileException(this + ": \"" + key.word + "\" must be " + what + ", not \"" + text(key, "") + "\"")
                .at(keyLines[slot(key)], 0);
    }

    /** Fields before the first page are about the whole file. A drive letter is no key. */
    private boolean isHeaderField() {
        return nameLine == 0 && colon < end && colon != start + 1;
    }

    private @Nullable FieldKey keyOfLine() {
        int length = withoutSpaces(start, colon) - start;
        for (FieldKey key : keys) {
            if (key.word.length() == length && text.startsWith(key.word, start)) {
                return key;
            }
        }
        return null;
    }

    /** A repeated key means that a region's name is lost, and its fields would replace those of the one before. */
    private void put(FieldKey key) throws BadFileException {
        if (has(key)) {
            throw new BadFileException(this + " has \"" + key.word + "\" twice")
                    .at(lineNumber, 0)
                    .suggest("A region's name cannot hold a colon.");
        }
        keyLines[slot(key)] = lineNumber;
        valueStarts[slot(key)] = colon + 1;
        valueEnds[slot(key)] = end;
    }

    private void nextLine() {
        int lineEnd = following;
        while (lineEnd < text.length() && text.charAt(lineEnd) != '\n' && text.charAt(lineEnd) != '\r') {
            lineEnd++;
        }
        lineNumber++;
        start = skipSpaces(following, lineEnd);
        end = withoutSpaces(start, lineEnd);
        colon = find(':', start, end);
        following = Math.min(lineEnd + (text.startsWith("\r\n", lineEnd) ? 2 : 1), text.length());
    }

    private int find(char wanted, int from, int to) {
        int at = from;
        while (at < to && text.charAt(at) != wanted) {
            at++;
        }
        return at;
    }

    private int skipSpaces(int from, int to) {
        int at = from;
        while (at < to && text.charAt(at) <= ' ') {
            at++;
        }
        return at;
    }

    /** Returns where a range ends without its trailing spaces. */
    private int withoutSpaces(int from, int to) {
        int at = to;
        while (at > from && text.charAt(at - 1) <= ' ') {
            at--;
        }
        return at;
    }

    @SuppressWarnings("EnumOrdinal") // It only indexes this scanner's own arrays.
    private static int slot(FieldKey key) {
        return key.ordinal();
    }

    @Override
    public String toString() {
        return (page ? "page \"" : "region \"") + name + "\"";
    }
}

package rgame.assets.model.obj;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Locale;
import java.util.StringJoiner;
import rgame.assets.model.common.Utf8;
import rgame.core.BadFileException;
import rgame.core.spi.AssetFile;

/**
 * Walks the words of an OBJ or MTL file in its bytes, since most of a large one is numbers. Only names are decoded, as UTF-8,
 * so a comment may be in any encoding.
 */
final class Lines {
    /** Each is exact as a double. */
    private static final double[] POWERS_OF_TEN = {
        1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18
    };

    private static final int LONGEST_NUMBER = 400;

    private final byte[] text;
    private int at;
    private int line = 1;

    private Lines(byte[] text) {
        this.text = text;
    }

    static Lines of(AssetFile file) throws IOException {
        return new Lines(Utf8.of(file.bytes(), file));
    }

    int line() {
        return line;
    }

    /** Moves past blank lines and comments to a statement, and tells whether there is one. */
    boolean nextStatement() {
        while (atEnd() && at < text.length) {
            skipLine();
        }
        return at < text.length;
    }

    /** Moves to the start of the next line. */
    void skipLine() {
        while (at < text.length && !isLineEnd(text[at])) {
            at++;
        }
        if (at < text.length && text[at++] == '\r' && at < text.length && text[at] == '\n') {
            at++;
        }
        line++;
    }

    /** Skips blanks, and tells whether the line has no more words. */
    boolean atEnd() {
        skipBlanks();
        return at == text.length || isLineEnd(text[at]) || text[at] == '#';
    }

    private void skipBlanks() {
        while (at < text.length) {
            byte next = text[at];
            if (next == ' ' || next == '\t') {
                at++;
            } else if (joinsLines(at)) {
                skipLine();
            } else {
                return;
            }
        }
    }

    private static boolean isLineEnd(byte each) {
        return each == '\n' || each == '\r';
    }

    private boolean endsWord(int place) {
        return place == text.length || (text[place] >= 0 && text[place] <= ' ') || joinsLines(place);
    }

    /** A backslash that ends a line joins the next one on. */
    private boolean joinsLines(int place) {
        if (text[place] != '\\') {
            return false;
        }
        int next = place + 1;
        while (next < text.length && (text[next] == ' ' || text[next] == '\t')) {
            next++;
        }
        return next < text.length && isLineEnd(text[next]);
    }

    /** Takes the next word if it is this one letter. */
    boolean take(char letter) {
        boolean found = (text[at] | ' ') == letter && endsWord(at + 1);
        at += found ? 1 : 0;
        return found;
    }

    /** Takes the next word if it is these two letters. */
    boolean take(char first, char second) {
        boolean found =
                at + 1 < text.length && (text[at] | ' ') == first && (text[at + 1] | ' ') == second && endsWord(at + 2);
        at += found ? 2 : 0;
        return found;
    }

    private boolean takeSlash() {
        boolean found = at < text.length && text[at] == '/';
        at += found ? 1 : 0;
        return found;
    }

    /** Takes a slash, and tells whether an index follows it. Some exporters write 0 for none. */
    boolean takeSlashBeforeIndex() {
        if (!takeSlash()) {
            return false;
        }
        if (at < text.length && text[at] == '0' && (endsWord(at + 1) || text[at + 1] == '/')) {
            at++;
        }
        return atIndex();
    }

    private boolean atIndex() {
        return !endsWord(at) && text[at] != '/' && text[at] != '#';
    }

    /** Returns the next word, and stays before it. */
    String peekWord() {
        skipBlanks();
        int end = at;
        while (!endsWord(end)) {
            end++;
        }
        return new String(text, at, end - at, UTF_8);
    }

    String word() {
        String word = peekWord();
        while (!endsWord(at)) {
            at++;
        }
        return word;
    }

    /** Returns all that is left of the line: a name may hold blanks and {@code #}. */
    String rest() {
        StringJoiner joined = new StringJoiner(" ");
        do {
            skipBlanks();
            int start = at;
            // A backslash that clings to a name is the end of a folder's path.
            while (at < text.length && !isLineEnd(text[at]) && !(joinsLines(at) && endsWord(at - 1))) {
                at++;
            }
            joined.add(new String(text, start, at - start, UTF_8).strip());
        } while (at < text.length && !isLineEnd(text[at]));
        return joined.toString().strip();
    }

    /** Reads an index of a face, which is never 0. */
    int index() throws BadFileException {
        int start = at;
        boolean negative = at < text.length && text[at] == '-';
        at += negative || (at < text.length && text[at] == '+') ? 1 : 0;
        long value = 0;
        while (at < text.length && text[at] >= '0' && text[at] <= '9' && value <= Integer.MAX_VALUE) {
            value = 10 * value + (text[at++] - '0');
        }
        if (value == 0 || value > Integer.MAX_VALUE || atIndex()) {
            at = start;
            throw error(quoted(peekWord()) + " is not an index: they count from 1, or back from -1");
        }
        return (int) (negative ? -value : value);
    }

    /** Reads a finite number. */
    float number() throws BadFileException {
        float value = anyNumber();
        if (!Float.isFinite(value)) {
            throw error("a number is infinite or NaN");
        }
        return value;
    }

    /** Reads a number, or what a C library prints for one that is none. Plain decimals take the short way. */
    float anyNumber() throws BadFileException {
        skipBlanks();
        boolean negative = at < text.length && text[at] == '-';
        int place = negative ? at + 1 : at;
        long mantissa = 0;
        int digits = 0;
        int point = -1;
        for (; place < text.length; place++) {
            int digit = text[place] - '0';
            if (digit >= 0 && digit <= 9) {
                mantissa = 10 * mantissa + digit;
                digits++;
            } else if (text[place] == '.' && point < 0) {
                point = digits;
            } else {
                break;
            }
        }
        if (digits == 0
                || digits >= POWERS_OF_TEN.length
                || !(endsWord(place) || (text[place] == '#' && point != digits))) {
            return unusualNumber(word());
        }
        at = place;
        double value = mantissa / POWERS_OF_TEN[point < 0 ? 0 : digits - point];
        return (float) (negative ? -value : value);
    }

    private float unusualNumber(String word) throws BadFileException {
        if (word.isEmpty()) {
            throw error("a number is missing");
        }
        String lower = word.toLowerCase(Locale.ROOT);
        if (lower.contains("nan") || lower.contains("inf") || lower.contains("#ind")) {
            return Float.NaN;
        }
        try {
            if (word.length() <= LONGEST_NUMBER) {
                return Float.parseFloat(word);
            }
        } catch (NumberFormatException notOne) {
            if (word.matches("-?\\d+,\\d+")) {
                throw error(quoted(word) + " has a decimal comma").suggest("Export it with decimal points.");
            }
        }
        throw error(quoted(word) + " is not a number");
    }

    private static String quoted(String word) {
        return "\"" + (word.length() > 40 ? word.substring(0, 40) + "..." : word) + "\"";
    }

    BadFileException error(String problem) {
        return new BadFileException(problem).at(line, 0);
    }
}

package rgame.assets.model.gltf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import rgame.assets.model.Model;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.Limits;

/**
 * Where each value of a JSON text lies, found in one pass that makes no object. A rigged model has tens of thousands of values
 * and is often the first JSON that a game reads, and Jackson's start alone would take as long as the rest of that load.
 *
 * <p>A token is a place in one array, at which lie its kind, its start and end in the text, and a datum: the value of an
 * integer, the hash of a string, or the token that follows an object or an array. An object's tokens are names and values in turn.
 */
final class JsonIndex {
    static final int OBJECT = 0;
    static final int ARRAY = 1;
    static final int STRING = 2;
    static final int ESCAPED_STRING = 3;
    static final int INTEGER = 4;
    static final int NUMBER = 5;
    static final int TRUE = 6;
    static final int FALSE = 7;
    static final int NULL = 8;

    static final int START = 1;
    static final int END = 2;
    static final int DATUM = 3;
    static final int TOKEN_SIZE = 4;

    private static final int DIGITS_OF_AN_INT = 9;
    private static final int MOST_TOKEN_INTS = 1 << 30;

    final byte[] text;
    final Limits limits;
    int[] tokens = new int[1024];

    private final int end;
    private final long deepest;
    private int size;
    private int at;
    private int[] lineStarts;
    private int lines = 1;

    /** Indexes a range of UTF-8. The document is token 0. */
    JsonIndex(byte[] text, int start, int end, Limits limits) throws BadFileException {
        this.text = text;
        this.limits = limits;
        this.end = end;
        this.deepest = limits.of(Limit.NESTING);
        this.at = start;
        this.lineStarts = new int[] {start};
        value(1);
        if (peek() >= 0) {
            throw malformed("the end of the document");
        }
    }

    private void value(int depth) throws BadFileException {
        int first = peek();
        if (first == '"') {
            string();
        } else if (first == '{' || first == '[') {
            container(first == '{', depth);
        } else if (first == '-' || (first >= '0' && first <= '9')) {
            number();
        } else {
            word(
                    first == 't' ? TRUE : first == 'f' ? FALSE : NULL,
                    first == 't' ? "true" : first == 'f' ? "false" : "null");
        }
    }

    private void container(boolean isObject, int depth) throws BadFileException {
        if (depth > deepest) {
            limits.check(Limit.NESTING, depth, "the nesting of the JSON");
        }
        int token = add(isObject ? OBJECT : ARRAY, at++, 0);
        char closer = isObject ? '}' : ']';
        for (boolean more = peek() != closer; more; at += more ? 1 : 0) {
            if (isObject) {
                name();
            }
            value(depth + 1);
            int next = peek();
            more = next == ',';
            if (!more && next != closer) {
                throw malformed("a comma or " + closer);
            }
        }
        tokens[token + END] = ++at;
        tokens[token + DATUM] = size;
    }

    private void name() throws BadFileException {
        if (peek() != '"') {
            throw malformed("a name in quotes");
        }
        string();
        if (peek() != ':') {
            throw malformed("a colon");
        }
        at++;
    }

    private void string() throws BadFileException {
        int start = at;
        int kind = STRING;
        int hash = 0;
        int place = start + 1;
        for (byte next; place < end && (next = text[place]) != '"'; place++) {
            hash = 31 * hash + next;
            if (next == '\\') {
                kind = ESCAPED_STRING;
                place++;
            }
        }
        at = Math.min(place + 1, end);
        if (place >= end) {
            throw malformed("a quote");
        }
        add(kind, start, hash);
    }

    /** All but a plain integer is parsed, and so checked, when it is asked for. */
    private void number() throws BadFileException {
        int start = at;
        int kind = INTEGER;
        int value = 0;
        for (; at < end; at++) {
            byte next = text[at];
            if (next >= '0' && next <= '9') {
                value = 10 * value + next - '0';
            } else if (next == '.' || next == '-' || next == '+' || next == 'e' || next == 'E') {
                kind = NUMBER;
            } else {
                break;
            }
        }
        add(at - start > DIGITS_OF_AN_INT ? NUMBER : kind, start, value);
    }

    private void word(int kind, String word) throws BadFileException {
        int start = at;
        if (!new String(text, start, Math.min(word.length(), end - start), ISO_8859_1).equals(word)) {
            throw malformed("a value");
        }
        at += word.length();
        add(kind, start, 0);
    }

    /** Adds a token that ends here. */
    private int add(int kind, int start, int datum) throws BadFileException {
        if (size == tokens.length) {
            grow();
        }
        int token = size;
        tokens[token] = kind;
        tokens[token + START] = start;
        tokens[token + END] = at;
        tokens[token + DATUM] = datum;
        size += TOKEN_SIZE;
        return token;
    }

    private void grow() throws BadFileException {
        if (size == MOST_TOKEN_INTS) {
            throw new BadFileException("its JSON has too many values");
        }
        limits.check(Model.BYTES, 8L * size, "the index of its JSON");
        tokens = Arrays.copyOf(tokens, 2 * size);
    }

    /** Skips white space, and returns the next byte, or -1 at the end. Some exporters pad with zeros. */
    private int peek() {
        for (; at < end; at++) {
            int next = text[at] & 0xff;
            if (next > ' ') {
                return next;
            }
            if (next == '\n') {
                lineStarts = lines == lineStarts.length ? Arrays.copyOf(lineStarts, 2 * lines) : lineStarts;
                lineStarts[lines++] = at + 1;
            }
        }
        return -1;
    }

    /** Returns the token after one and all that it holds. */
    int after(int token) {
        return tokens[token] <= ARRAY ? tokens[token + DATUM] : token + TOKEN_SIZE;
    }

    /** Returns the line of a byte, from 1. */
    int lineOf(int offset) {
        int found = Arrays.binarySearch(lineStarts, 0, lines, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    int columnOf(int offset) {
        return offset - lineStarts[lineOf(offset) - 1] + 1;
    }

    private BadFileException malformed(String expected) {
        String problem = at >= end
                ? "the JSON is truncated: it ends in the middle of a value"
                : "not valid JSON: expected " + expected;
        return new BadFileException(problem).at(lineOf(at), columnOf(at));
    }
}

package rgame.assets.data.strings;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.core.BadFileException;
import rgame.core.spi.AssetFile;

/** Reads gettext's .po and .pot files, as {@code msgfmt} does. */
final class PoReader {
    private record Entry(
            String key, List<String> forms, @Nullable String sourcePlural, boolean fuzzy, int line) {}

    private final String text;
    private final Charset charset;
    private int at;
    private int line = 1;
    // Whether the comments since the last string mark the next entry as a guess.
    private boolean fuzzy;

    private PoReader(String text, Charset charset) {
        this.text = text;
        this.charset = charset;
    }

    static Catalog read(AssetFile file) throws IOException {
        byte[] bytes = file.bytes();
        Charset charset = declaredCharset(bytes);
        String text = charset.equals(UTF_8) ? file.text() : GettextHeader.decode(ByteBuffer.wrap(bytes), charset);
        return new PoReader(text, charset).catalog();
    }

    /** The header is ASCII in every charset that gettext allows. Behind a byte order mark it is not found, and is overruled. */
    private static Charset declaredCharset(byte[] bytes) throws BadFileException {
        Entry first;
        try {
            first = new PoReader(new String(bytes, ISO_8859_1), ISO_8859_1).entry();
        } catch (BadFileException reportedOnceDecoded) {
            return UTF_8;
        }
        return first != null && first.key().isEmpty() ? headerOf(first).charset() : UTF_8;
    }

    private static GettextHeader headerOf(Entry entry) {
        return new GettextHeader(entry.forms().get(0), entry.line());
    }

    private Catalog catalog() throws BadFileException {
        Map<String, Message> messages = new LinkedHashMap<>();
        GettextHeader header = GettextHeader.NONE;
        for (Entry entry = entry(); entry != null; entry = entry()) {
            if (entry.key().isEmpty()) {
                header = header.line() == 0 ? headerOf(entry) : header;
                continue;
            }
            boolean translated = !entry.fuzzy() && !entry.forms().get(0).isEmpty();
            Message earlier = messages.put(
                    entry.key(),
                    Message.of(translated ? entry.forms() : List.of(), entry.sourcePlural(), entry.line()));
            if (earlier != null) {
                throw new BadFileException("the msgid \"" + Catalog.withoutContext(entry.key())
                                + "\" is given twice, first on line " + earlier.line())
                        .at(entry.line(), 0)
                        .suggest("Remove one, or tell them apart with msgctxt.");
            }
        }
        return header.catalogOf(messages);
    }

    private @Nullable Entry entry() throws BadFileException {
        skipBlanks();
        if (at == text.length()) {
            return null;
        }
        boolean isFuzzy = fuzzy;
        int start = line;
        String context = optional("msgctxt");
        String key = required("msgid");
        String sourcePlural = optional("msgid_plural");
        List<String> forms = new ArrayList<>();
        String form = required(sourcePlural == null ? "msgstr" : "msgstr[0]");
        while (form != null) {
            forms.add(form);
            form = sourcePlural == null ? null : optional("msgstr[" + forms.size() + "]");
        }
        return new Entry(Catalog.keyOf(context, key), forms, sourcePlural, isFuzzy, start);
    }

    private String required(String keyword) throws BadFileException {
        String value = optional(keyword);
        if (value == null) {
            String found = text.substring(at, Math.min(endOfLine(), at + 40));
            throw error(keyword + " is expected, but "
                    + (at == text.length() ? "the file ends" : "the line goes on: " + found));
        }
        return value;
    }

    /** Returns the strings after a keyword, joined, or null if that keyword is not next. */
    private @Nullable String optional(String keyword) throws BadFileException {
        int end = endOf(keyword);
        if (end < 0 || text.startsWith("_", end) || text.startsWith("[", end)) {
            return null;
        }
        at = end;
        skipBlanks();
        if (!text.startsWith("\"", at)) {
            throw error(keyword + " needs a text in quotes");
        }
        StringBuilder value = new StringBuilder();
        while (text.startsWith("\"", at)) {
            appendQuoted(value);
            fuzzy = false;
            skipBlanks();
        }
        return value.toString();
    }

    /** Returns where a keyword ends, or -1 if it is not next. Spaces may stand around the brackets of its index. */
    private int endOf(String keyword) {
        int index = keyword.indexOf('[');
        int end = at;
        for (int i = 0; i < keyword.length(); i++, end++) {
            while (index >= 0 && i >= index && text.startsWith(" ", end)) {
                end++;
            }
            if (end == text.length() || text.charAt(end) != keyword.charAt(i)) {
                return -1;
            }
        }
        return end;
    }

    private void appendQuoted(StringBuilder value) throws BadFileException {
        at++;
        while (peek() != '"') {
            if (peek() == '\n' || peek() == '\r') {
                throw error("a text lacks its closing quote");
            } else if (peek() == '\\') {
                appendEscaped(value);
            } else {
                value.append(text.charAt(at++));
            }
        }
        at++;
    }

    private void appendEscaped(StringBuilder value) throws BadFileException {
        // Numeric escapes are bytes of the file's charset, so that several may make one character.
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(4);
        while (peek() == '\\') {
            at++;
            int simple = "ntr\"\\abfv'?".indexOf(peek());
            if (simple >= 0) {
                value.append(decode(bytes)).append("\n\t\r\"\\\u0007\b\f\u000b'?".charAt(simple));
                at++;
                return;
            }
            bytes.write(numericEscape());
        }
        value.append(decode(bytes));
    }

    private int numericEscape() throws BadFileException {
        int radix = peek() == 'x' ? 16 : 8;
        at += radix == 16 ? 1 : 0;
        int start = at;
        while (at - start < (radix == 16 ? 2 : 3) && Character.digit(peek(), radix) >= 0) {
            at++;
        }
        if (at == start) {
            throw error("a backslash starts no escape that gettext knows").suggest("Write \\\\ for a backslash.");
        }
        return Integer.parseInt(text, start, at, radix);
    }

    private String decode(ByteArrayOutputStream bytes) throws BadFileException {
        try {
            return bytes.size() == 0 ? "" : GettextHeader.decode(ByteBuffer.wrap(bytes.toByteArray()), charset);
        } catch (BadFileException e) {
            throw e.at(line, 0);
        }
    }

    private void skipBlanks() {
        while (at < text.length()) {
            char c = text.charAt(at);
            if (c == '#') {
                int end = endOfLine();
                // The flags above an obsolete entry are its own.
                fuzzy = !text.startsWith("#~", at)
                        && (fuzzy
                                || (text.startsWith("#,", at)
                                        && text.substring(at, end).contains("fuzzy")));
                at = end;
            } else if (Character.isWhitespace(c)) {
                at++;
                line += c == '\n' || (c == '\r' && !text.startsWith("\n", at)) ? 1 : 0;
            } else {
                return;
            }
        }
    }

    private int endOfLine() {
        int end = at;
        while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
            end++;
        }
        return end;
    }

    private char peek() {
        return at < text.length() ? text.charAt(at) : '\n';
    }

    private BadFileException error(String problem) {
        return new BadFileException(problem).at(line, 0);
    }
}

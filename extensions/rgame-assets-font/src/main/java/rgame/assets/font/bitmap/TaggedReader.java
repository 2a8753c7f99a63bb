package rgame.assets.font.bitmap;

import java.nio.charset.StandardCharsets;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import rgame.assets.font.face.LongTable;
import rgame.core.BadFileException;

/**
 * Reads BMFont's text and XML forms, which both are tags with {@code name=value} pairs. An XML parser would refuse what
 * exporters write, such as {@code letter="""} and {@code letter="&"}. All that counts is ASCII, so it goes by bytes,
 * and a letter in a Windows code page does no harm.
 */
final class TaggedReader {
    private static final Tag[] TAGS = Tag.values();
    private static final Field[] FIELDS = Field.values();
    private static final LongTable TAG_BY_NAME = new LongTable(TAGS.length);

    /** Roomy, so that the one look-up for each value seldom needs a second try. */
    private static final LongTable FIELD_BY_NAME = new LongTable(16 * FIELDS.length);

    private static final Pattern ENTITY = Pattern.compile("&(amp|lt|gt|quot|apos|#[0-9]{1,6}|#x[0-9a-fA-F]{1,5});");
    private static final int MOST_DIGITS = 9;

    static {
        for (int i = 0; i < TAGS.length; i++) {
            TAG_BY_NAME.put(hashOf(TAGS[i].word()), i);
        }
        for (int i = 0; i < FIELDS.length; i++) {
            FIELD_BY_NAME.put(hashOf(FIELDS[i].word()), i);
        }
    }

    private final byte[] bytes;
    private final Descriptor font;
    private final boolean xml;
    private final Entry entry = new Entry();
    private int at;
    private int line = 1;

    private TaggedReader(byte[] bytes, int start, boolean xml, Descriptor font) {
        this.bytes = bytes;
        this.at = start;
        this.xml = xml;
        this.font = font;
    }

    static void readText(byte[] bytes, int start, Descriptor font) throws BadFileException {
        TaggedReader reader = new TaggedReader(bytes, start, false, font);
        while (reader.skipSpaces(true)) {
            reader.readTag();
        }
    }

    static void readXml(byte[] bytes, int start, Descriptor font) throws BadFileException {
        TaggedReader reader = new TaggedReader(bytes, start, true, font);
        while (reader.skipPast("<")) {
            if (reader.startsWith("!--")) {
                reader.skipPast("-->");
            } else if (reader.startsWith("/font")) {
                return;
            } else {
                reader.readTag();
            }
        }
        if (!font.glyphs.isEmpty()) {
            throw new BadFileException("the font is truncated: it ends before </font>").at(reader.line, 0);
        }
    }

    private void readTag() throws BadFileException {
        int tag = TAG_BY_NAME.get(readName());
        if (tag != LongTable.ABSENT) {
            entry.start(TAGS[tag], line);
        }
        while (skipSpaces(xml) && !(xml && bytes[at] == '>')) {
            int start = at;
            int field = FIELD_BY_NAME.get(readName());
            if (skipEquals()) {
                readValue(tag == LongTable.ABSENT || field == LongTable.ABSENT ? null : FIELDS[field]);
            } else if (at == start) {
                at++;
            }
        }
        if (tag != LongTable.ABSENT) {
            font.add(entry);
        }
    }

    private boolean skipEquals() {
        if (xml) {
            skipSpaces(true);
        }
        if (at == bytes.length || bytes[at] != '=') {
            return false;
        }
        at++;
        if (xml) {
            skipSpaces(true);
        }
        return true;
    }

    private void readValue(@Nullable Field field) throws BadFileException {
        boolean quoted = at < bytes.length && (bytes[at] == '"' || (xml && bytes[at] == '\''));
        int start = quoted ? at + 1 : at;
        int end = quoted ? endOfQuoted() : endOfBare();
        at = quoted && end < bytes.length && !isLineEnd(bytes[end]) ? end + 1 : end;
        if (field != null && (field.isText() || !readWholeNumber(field, start, end))) {
            String text = new String(bytes, start, end - start, StandardCharsets.UTF_8);
            entry.set(field, xml ? ENTITY.matcher(text).replaceAll(TaggedReader::characterOf) : text);
        }
    }

    private boolean readWholeNumber(Field field, int start, int end) throws BadFileException {
        int first = start < end && bytes[start] == '-' ? start + 1 : start;
        if (first == end || end - first > MOST_DIGITS) {
            return false;
        }
        int value = 0;
        for (int i = first; i < end; i++) {
            if (bytes[i] < '0' || bytes[i] > '9') {
                return false;
            }
            value = 10 * value + bytes[i] - '0';
        }
        entry.set(field, first > start ? -value : value);
        return true;
    }

    /** Quotes inside a value are not escaped, so only one that is followed by a space or the tag's end closes it. */
    private int endOfQuoted() {
        byte quote = bytes[at];
        int end = at + 1;
        while (end < bytes.length && !isLineEnd(bytes[end]) && !(bytes[end] == quote && endsValue(end + 1))) {
            end++;
        }
        return end;
    }

    private int endOfBare() {
        int end = at;
        while (!endsValue(end)) {
            end++;
        }
        return end;
    }

    private boolean endsValue(int index) {
        if (index == bytes.length) {
            return true;
        }
        byte next = bytes[index];
        return isSpace(next) || (xml && (next == '>' || next == '/' || next == '?'));
    }

    /** Returns a hash of the letters that come next, whatever their case. */
    private long readName() {
        long hash = 0;
        int end = at;
        for (; end < bytes.length && isLetter(bytes[end]); end++) {
            hash = extend(hash, bytes[end]);
        }
        at = end;
        return hash;
    }

    private static long hashOf(String name) {
        long hash = 0;
        for (int i = 0; i < name.length(); i++) {
            hash = extend(hash, name.charAt(i));
        }
        return hash;
    }

    /** Five bits a letter, so that no two names of up to twelve letters share a hash. */
    private static long extend(long hash, int letter) {
        return Long.rotateLeft(hash, 5) ^ (letter & 0x1f);
    }

    /** Returns whether more follows: in the file, or else on this line. */
    private boolean skipSpaces(boolean acrossLines) {
        int next = at;
        while (next < bytes.length && bytes[next] == ' ') {
            next++;
        }
        for (at = next; at < bytes.length && isSpace(bytes[at]); at++) {
            if (isLineEnd(bytes[at])) {
                if (!acrossLines) {
                    return false;
                }
                countLine();
            }
        }
        return at < bytes.length;
    }

    private boolean skipPast(String mark) {
        for (; at < bytes.length; at++) {
            if (startsWith(mark)) {
                at += mark.length();
                return true;
            }
            countLine();
        }
        return false;
    }

    private void countLine() {
        if (bytes[at] == '\r' || (bytes[at] == '\n' && (at == 0 || bytes[at - 1] != '\r'))) {
            line++;
        }
    }

    private boolean startsWith(String mark) {
        for (int i = 0; i < mark.length(); i++) {
            if (at + i == bytes.length || Character.toLowerCase(bytes[at + i]) != mark.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isLetter(byte b) {
        return (char) ((b | 0x20) - 'a') < 26;
    }

    private static boolean isSpace(byte b) {
        return (b & 0xff) <= ' ';
    }

    private static boolean isLineEnd(byte b) {
        return b == '\n' || b == '\r';
    }

    private static String characterOf(MatchResult entity) {
        String name = entity.group(1);
        return Matcher.quoteReplacement(
                switch (name) {
                    case "amp" -> "&";
                    case "lt" -> "<";
                    case "gt" -> ">";
                    case "quot" -> "\"";
                    case "apos" -> "'";
                    default ->
                        Character.toString(
                                name.startsWith("#x")
                                        ? Integer.parseInt(name.substring(2), 16)
                                        : Integer.parseInt(name.substring(1)));
                });
    }
}

package rgame.assets.data.strings;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import rgame.core.BadFileException;
import rgame.core.spi.AssetFile;

/** Reads .properties with the JDK's parser, and keeps what that drops: the order of the keys, and their lines. */
final class PropertiesReader {
    private PropertiesReader() {}

    static Catalog read(AssetFile file) throws IOException {
        Map<String, Message> messages = new LinkedHashMap<>();
        try (LineByLine lines = new LineByLine(textOf(file))) {
            Properties parser = new Properties() {
                private static final long serialVersionUID = 1L;

                @Override
                public synchronized Object put(Object key, Object text) {
                    messages.put((String) key, Message.of(List.of((String) text), null, lines.line));
                    return text;
                }
            };
            try {
                parser.load(lines);
            } catch (IllegalArgumentException e) {
                throw new BadFileException("\\u is not followed by four hex digits", e)
                        .at(lines.line, 0)
                        .suggest("Write \\\\ for a backslash.");
            }
        }
        return new Catalog(messages, PluralRule.ONE_OR_MANY, Locale.ROOT, false);
    }

    /** The format's own rule since Java 9: UTF-8, or the ISO-8859-1 of earlier versions where it is not that. */
    private static String textOf(AssetFile file) throws IOException {
        String text;
        try {
            text = file.text();
        } catch (BadFileException notUtf8) {
            if (!(notUtf8.getCause() instanceof CharacterCodingException)) {
                throw notUtf8;
            }
            text = new String(file.bytes(), ISO_8859_1);
            if (text.startsWith("ï»¿") || text.indexOf('\0') >= 0) {
                throw notUtf8;
            }
        }
        if (text.indexOf('\0') >= 0) {
            throw new BadFileException("the text has zero bytes, as UTF-16 without a byte order mark has")
                    .suggest("Save the file as UTF-8.");
        }
        return text;
    }

    /** Gives no more than a line at a time, so that the parser is never ahead of {@link #line}. */
    private static final class LineByLine extends Reader {
        private final Iterator<String> lines;
        private String current = "";
        private int at;
        private int line;

        LineByLine(String text) {
            lines = text.lines().iterator();
        }

        @Override
        public int read(char[] into, int offset, int length) {
            if (at == current.length()) {
                if (!lines.hasNext()) {
                    return -1;
                }
                // The parser looks one character past a line's end, and skips a space there.
                current = lines.next() + "\n ";
                at = 0;
                line++;
            }
            int count = Math.min(length, current.length() - at);
            current.getChars(at, at + count, into, offset);
            at += count;
            return count;
        }

        @Override
        public void close() {}
    }
}

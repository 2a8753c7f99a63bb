package rgame.assets.data.strings;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rgame.core.BadFileException;

/** What the entry with the empty key says about a .po or .mo file. */
record GettextHeader(String text, int line) {
    static final GettextHeader NONE = new GettextHeader("", 0);

    private static final Pattern CHARSET = field("Content-Type:.{0,200}?charset *= *([\\w.:-]+)");
    private static final Pattern RULE = field("Plural-Forms:.{0,200}?\\bplural *=([^;\\n]*)");
    private static final Pattern LANGUAGE = field("Language: *([\\w-]+)");

    private static Pattern field(String pattern) {
        return Pattern.compile("^" + pattern, Pattern.MULTILINE | Pattern.CASE_INSENSITIVE);
    }

    Charset charset() throws BadFileException {
        String name = find(CHARSET, "CHARSET");
        try {
            // The first is a template's blank. A file that says ASCII and is not was saved as UTF-8.
            return name.equals("CHARSET") || name.endsWith("ASCII") ? UTF_8 : charsetOf(name);
        } catch (IllegalArgumentException e) {
            throw new BadFileException("the header names the charset " + name + ", which is unknown", e)
                    .at(line, 0)
                    .suggest("Save the file as UTF-8.");
        }
    }

    /** To gettext CP932 is the code page of Windows, and to Java it is IBM's, which has other characters. */
    private static Charset charsetOf(String name) {
        String ofWindows = name.replaceFirst("(?i)^CP(874|932|936|949|950)$", "MS$1");
        return Charset.forName(ofWindows);
    }

    Catalog catalogOf(Map<String, Message> messages) throws BadFileException {
        Locale declared = LanguageName.localeOf(find(LANGUAGE, "")).orElse(Locale.ROOT);
        String rule = find(RULE, "EXPRESSION");
        try {
            return new Catalog(
                    messages,
                    rule.strip().equals("EXPRESSION") ? PluralRule.ONE_OR_MANY : PluralRule.parse(rule),
                    declared,
                    true);
        } catch (BadFileException e) {
            throw e.at(line, 0);
        }
    }

    /** Decodes strictly: a wrong charset is an error, and not a text full of question marks. */
    static String decode(ByteBuffer bytes, Charset charset) throws BadFileException {
        try {
            return charset.newDecoder().decode(bytes).toString();
        } catch (CharacterCodingException e) {
            throw new BadFileException("the text is not in the header's charset, " + charset, e)
                    .suggest("Name the charset that it is saved in, in its Content-Type.");
        }
    }

    private String find(Pattern field, String fallback) {
        Matcher match = field.matcher(text);
        return match.find() ? match.group(1) : fallback;
    }
}

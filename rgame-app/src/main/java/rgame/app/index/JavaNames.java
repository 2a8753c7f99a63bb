package rgame.app.index;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import rgame.app.cli.Terminal;

/** Turns any file name into pieces of Java source. */
final class JavaNames {
    private static final int LONGEST_CLASS_NAME = 40;

    private JavaNames() {}

    /** Returns {@code HERO_WALK_PNG} for {@code heroWalk.png}. */
    static String ofConstant(String fileName) {
        return identifier(String.join("_", words(fileName)).toUpperCase(Locale.ROOT), "FILE");
    }

    /** Returns {@code CaveSounds} for {@code cave-sounds}. It is ASCII, since it becomes the name of a file. */
    static String ofClass(String folderName) {
        StringBuilder name = new StringBuilder();
        for (String word : words(folderName)) {
            for (int i = 0; i < word.length(); i++) {
                char c = word.charAt(i);
                if (c > '~') {
                    name.append('U').append(HexFormat.of().toHexDigits(c));
                } else {
                    name.append(i == 0 ? Character.toUpperCase(c) : c);
                }
            }
        }
        return identifier(name.substring(0, Math.min(name.length(), LONGEST_CLASS_NAME)), "Folder");
    }

    /** Returns a string literal. Controls are octal, since a compiler expands Unicode escapes before all else. */
    static String literal(String text) {
        StringBuilder literal = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c == 0x7f) {
                literal.append(String.format(Locale.ROOT, "\\%03o", (int) c));
            } else {
                literal.append(c == '"' || c == '\\' ? "\\" : "").append(c);
            }
        }
        return literal.append('"').toString();
    }

    /** Returns source that means the same in any encoding that a compiler may assume. */
    static String inAscii(String source) {
        StringBuilder ascii = new StringBuilder(source.length());
        for (int i = 0; i < source.length(); i++) {
            char c = source.charAt(i);
            if (c > '~') {
                ascii.append(Terminal.escape(c));
            } else {
                ascii.append(c);
            }
        }
        return ascii.toString();
    }

    private static String identifier(String name, String ifEmpty) {
        return name.isEmpty() ? ifEmpty : Character.isDigit(name.charAt(0)) ? "_" + name : name;
    }

    /** Splits at all but letters and digits, and where upper case follows lower. Latin letters lose their accents. */
    private static List<String> words(String name) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        char previous = ' ';
        for (char spelled : (name + " ").toCharArray()) {
            char base = Normalizer.normalize(String.valueOf(spelled), Normalizer.Form.NFD)
                    .charAt(0);
            char c = base <= '~' ? base : spelled;
            boolean belongs = Character.isLetterOrDigit(c);
            if (!word.isEmpty() && (!belongs || (Character.isLowerCase(previous) && Character.isUpperCase(c)))) {
                words.add(word.toString());
                word.setLength(0);
            }
            if (belongs) {
                word.append(c);
            }
            previous = c;
        }
        return words;
    }
}

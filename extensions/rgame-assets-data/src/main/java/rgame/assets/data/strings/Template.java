package rgame.assets.data.strings;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A text that may have arguments. It is taken apart when it is first filled in, as most texts never are. */
final class Template {
    private final String text;
    private volatile @Nullable List<Piece> pieces;

    Template(String text) {
        this.text = text;
    }

    String text() {
        return text;
    }

    String fill(Locale locale, Object[] arguments) {
        StringBuilder filled = new StringBuilder(text.length() + 16);
        for (Piece piece : pieces()) {
            filled.append(piece.fill(locale, arguments));
        }
        return filled.toString();
    }

    /** Returns the arguments that it uses: names, and positions from 0. */
    Set<String> arguments() {
        Set<String> names = new TreeSet<>();
        for (Piece piece : pieces()) {
            piece.addArgumentsTo(names);
        }
        return names;
    }

    private List<Piece> pieces() {
        List<Piece> known = pieces;
        if (known == null) {
            known = TemplateScanner.scan(text);
            pieces = known;
        }
        return known;
    }
}

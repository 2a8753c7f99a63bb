package rgame.assets.data.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import rgame.assets.data.tree.TreeBuilder;
import rgame.core.BadFileException;

/**
 * Finds the line of each key and element, which Jackson's TOML parser does not keep. It skims, and judges no syntax: at
 * anything that it does not expect it stops, and leaves the error to the parser.
 */
final class TomlLines {
    private static final Pattern DATE_AND_TIME = Pattern.compile("\\d{4}-\\d\\d-\\d\\d \\d\\d:.*");

    /** Where a value stands. What was not found inside it is given its line. */
    static final class Spot {
        private final int line;
        private final int depth;
        private Map<String, Spot> members = Map.of();
        private List<Spot> elements = List.of();
        private @Nullable String date;

        private Spot(int line, int depth) {
            this.line = line;
            this.depth = depth;
        }

        int line() {
            return line;
        }

        Spot member(String name) {
            Spot found = members.get(name);
            return found != null ? found : new Spot(line, depth);
        }

        Spot element(int index) {
            return index < elements.size() ? elements.get(index) : new Spot(line, depth);
        }

        /** Returns a date and time that was written with a space, for which the parser puts a T. */
        Optional<String> date() {
            return Optional.ofNullable(date);
        }
    }

    private final String text;
    private final TreeBuilder tree;
    private int at;
    private int line = 1;

    private TomlLines(String text, TreeBuilder tree) {
        this.text = text;
        this.tree = tree;
    }

    /** Also holds the values to the limits, and refuses a key that is given twice. */
    static Spot of(String text, TreeBuilder tree) throws BadFileException {
        return new TomlLines(text, tree).document();
    }

    private Spot document() throws BadFileException {
        Spot top = new Spot(1, 1);
        Spot table = top;
        while (hasMore()) {
            if (take("[[")) {
                table = addElement(key(top, false));
                require("]]");
            } else if (take("[")) {
                table = key(top, false);
                require("]");
            } else {
                assignment(table);
            }
        }
        return top;
    }

    private void assignment(Spot table) throws BadFileException {
        Spot member = key(table, true);
        require("=");
        value(member);
    }

    private Spot key(Spot table, boolean isAssigned) throws BadFileException {
        Spot parent = table;
        while (true) {
            hasMore();
            int keyLine = line;
            String name = isAtQuote() ? quoted() : bare(" \t\n.=[]{},#");
            hasMore();
            boolean isLast = !take(".");
            Spot known = parent.members.get(name);
            if (known == null) {
                known = child(parent, keyLine);
                parent.members = parent.members.isEmpty() ? new HashMap<>() : parent.members;
                parent.members.put(name, known);
            } else if (isLast && isAssigned && text.startsWith("=", at)) {
                throw TreeBuilder.duplicate(tree.place(name, keyLine, 0), known.line);
            }
            if (isLast) {
                return known;
            }
            parent = known.elements.isEmpty() ? known : known.elements.get(known.elements.size() - 1);
        }
    }

    private void value(Spot spot) throws BadFileException {
        hasMore();
        if (take("[")) {
            for (; hasMore() && !take("]"); skipComma()) {
                value(addElement(spot));
            }
        } else if (take("{")) {
            for (; hasMore() && !take("}"); skipComma()) {
                assignment(spot);
            }
        } else if (isAtQuote()) {
            quoted();
        } else {
            String word = bare("\n,]}#").strip();
            spot.date = word.length() > 10 && DATE_AND_TIME.matcher(word).matches() ? word : null;
        }
    }

    private Spot addElement(Spot list) throws BadFileException {
        Spot element = child(list, line);
        list.elements = list.elements.isEmpty() ? new ArrayList<>() : list.elements;
        list.elements.add(element);
        return element;
    }

    private Spot child(Spot parent, int childLine) throws BadFileException {
        tree.checkDepth(parent.depth, tree.place("", childLine, 0));
        tree.count(1, tree.place("", childLine, 0));
        return new Spot(childLine, parent.depth + 1);
    }

    private boolean isAtQuote() {
        return text.startsWith("\"", at) || text.startsWith("'", at);
    }

    /** Returns a string as it was written. As a key, one with escapes is not found again, and gets its table's line. */
    private String quoted() {
        String quote = text.substring(at, at + 1);
        String end = text.startsWith(quote.repeat(3), at) ? quote.repeat(3) : quote;
        at += end.length();
        int start = at;
        boolean escaped = false;
        for (; at < text.length() && (escaped || !text.startsWith(end, at)); at++) {
            if (text.charAt(at) == '\n' && end.length() == 1) {
                return giveUp();
            }
            line += text.charAt(at) == '\n' ? 1 : 0;
            escaped = !escaped && text.charAt(at) == '\\' && quote.equals("\"");
        }
        String content = text.substring(start, at);
        require(end);
        while (end.length() > 1 && text.startsWith(quote, at)) {
            at++; // A long string may end in quotes of its own.
        }
        return content.contains("\\") ? quote + content : content;
    }

    private String bare(String stops) {
        int start = at;
        while (at < text.length() && stops.indexOf(text.charAt(at)) < 0) {
            at++;
        }
        return at == start ? giveUp() : text.substring(start, at);
    }

    private void skipComma() {
        if (hasMore() && !take(",") && !text.startsWith("]", at) && !text.startsWith("}", at)) {
            giveUp();
        }
    }

    /** Skips blanks and comments. */
    private boolean hasMore() {
        boolean inComment = false;
        for (; at < text.length(); at++) {
            char c = text.charAt(at);
            inComment = c != '\n' && (inComment || c == '#');
            if (!inComment && c != ' ' && c != '\t' && c != '\n') {
                return true;
            }
            line += c == '\n' ? 1 : 0;
        }
        return false;
    }

    private boolean take(String symbol) {
        boolean found = text.startsWith(symbol, at);
        at += found ? symbol.length() : 0;
        return found;
    }

    private void require(String symbol) {
        if (!take(symbol)) {
            giveUp();
        }
    }

    private String giveUp() {
        at = text.length();
        return "";
    }
}

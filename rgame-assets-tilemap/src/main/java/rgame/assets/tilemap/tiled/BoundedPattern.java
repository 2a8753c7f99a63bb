package rgame.assets.tilemap.tiled;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import rgame.assets.tilemap.Cell;
import rgame.assets.tilemap.document.Node;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.Limits;

/**
 * A world's regular expression, which may come from a stranger and backtrack for years. The matcher reads a text that
 * counts its calls. Since a search can also spin without reading, an empty look-ahead, which asks the text for its
 * length, goes before every token.
 */
final class BoundedPattern {
    /** Steps that the patterns of one world may take over all files of its folder. */
    static final Limit STEPS = new Limit("pattern-steps", 20_000_000);

    private static final int LONGEST = 500;
    private static final int COST_OF_A_MAP = 100;
    private static final String PROBE = "(?=)";
    // Only syntax whose tokens are certain: no quoting, comments, back references or nested classes.
    private static final String ESCAPE = "\\\\[^\\p{Alnum}]|\\\\[dDsSwW]";
    private static final Pattern TOKEN = Pattern.compile("(?<repeat>(?:[*+?]|\\{\\d{1,3}(?:,\\d{0,3})?})[?+]?)"
            + "|" + ESCAPE + "|\\\\[bBAzZ]"
            + "|\\[\\^?+(?:[^\\[\\]\\\\]|" + ESCAPE + ")++]"
            + "|\\((?:\\?(?:[:=!]|<[=!]|<\\p{Alpha}\\p{Alnum}*>|i[:)]))?+(?!\\?)"
            + "|[^(\\[{\\\\]");

    private final Node node;
    private final Pattern pattern;
    private final Budget budget;

    /** The steps of one world, and the name being matched, which is what takes them. */
    static final class Budget implements CharSequence {
        private final Limits limits;
        private long left;
        private String name = "";

        Budget(Limits limits) {
            this.limits = limits;
            this.left = limits.of(STEPS);
        }

        @Override
        public int length() {
            step();
            return name.length();
        }

        @Override
        public char charAt(int index) {
            step();
            return name.charAt(index);
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return name.substring(start, end);
        }

        @Override
        public String toString() {
            return name;
        }

        private void step() {
            if (--left < 0) {
                throw new IllegalStateException("out of steps");
            }
        }
    }

    BoundedPattern(Node node, Budget budget) throws BadFileException {
        this.node = node;
        this.budget = budget;
        String source = node.string("regexp");
        try {
            pattern = Pattern.compile(withProbes(source, node));
        } catch (PatternSyntaxException e) {
            throw node.expected("regexp", "a regular expression (" + e.getDescription() + ")", source);
        }
        if (pattern.matcher("").groupCount() != 2) {
            throw node.expected("regexp", "a pattern with two groups, for x and y", source);
        }
    }

    /** Returns the two numbers in a file's name, if it matches anywhere. */
    Optional<Cell> match(String name) throws BadFileException {
        budget.name = name;
        try {
            Matcher matcher = pattern.matcher(budget).useTransparentBounds(true);
            if (!matcher.find()) {
                return Optional.empty();
            }
            budget.left -= COST_OF_A_MAP;
            return Optional.of(new Cell(number(matcher.group(1)), number(matcher.group(2))));
        } catch (IllegalStateException | StackOverflowError e) {
            node.check(budget.limits, STEPS, Long.MAX_VALUE, "the search for its pattern in \"" + name + "\"");
            throw node.error("its pattern is too deep");
        }
    }

    /** Tiled reads what is no number as 0. */
    private static int number(@Nullable String group) {
        try {
            return group == null ? 0 : Integer.parseInt(group);
        } catch (NumberFormatException e) {
            return 0;
        }
    }

    private static String withProbes(String source, Node node) throws BadFileException {
        StringBuilder probed = new StringBuilder();
        Matcher token = TOKEN.matcher(source);
        for (int at = 0; at < source.length(); at = token.end()) {
            if (source.length() > LONGEST || !token.region(at, source.length()).lookingAt()) {
                throw node.expected("regexp", "a short pattern of characters, classes, groups and repeats", source);
            }
            probed.append(token.group("repeat") == null ? PROBE : "").append(token.group());
        }
        return probed.toString();
    }
}

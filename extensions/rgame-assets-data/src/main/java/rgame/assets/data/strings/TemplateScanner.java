package rgame.assets.data.strings;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the arguments in a text. {@link java.text.MessageFormat} cannot: it swallows the apostrophe of "It's {0}" with all
 * that follows, knows neither C's arguments nor names, and throws for a stray brace.
 */
final class TemplateScanner {
    // Bounds the search for a closing brace, and with it how deep choices can nest.
    private static final int LONGEST_ARGUMENT = 2000;
    private static final Pattern NUMBERED = Pattern.compile("\\{\\d{1,3}[,}]");
    private static final Pattern BRACED = Pattern.compile(
            "(?<name>\\d{0,3}|[A-Za-z_]\\w*)(?<format>\\s*,\\s*(?<type>number|date|time|choice)\\s*(?:,(?<style>.*))?)?",
            Pattern.DOTALL | Pattern.CASE_INSENSITIVE);
    // A space counts as a flag only before a width, and a rare letter only at a word's end: "50% done" and "5%off" are
    // text.
    private static final Pattern PRINTF =
            Pattern.compile("%(?:(?<position>[1-9]\\d?)\\$|\\((?<name>[A-Za-z_]\\w{0,99})\\))?"
                    + "(?<layout>(?: (?=\\d{1,2}(?:\\.\\d)?[dif]\\b)|[-+0,#]{0,3})\\d{0,2}(?:\\.\\d{1,2})?)(?:l{1,2}|h{1,2}|z)?"
                    + "(?<conversion>[sdiufxX]|[ceEgo](?!\\p{L}))");
    private static final Pattern BRANCH =
            Pattern.compile("\\s*(?<limit>-?(?:\\d+(?:\\.\\d+)?|∞))\\s*(?<sign>[#<≤])(?<text>.*)", Pattern.DOTALL);

    private final String text;
    // Where arguments are numbered, "{0}%s" is a percentage.
    private final boolean percentIsText;
    private final List<Piece> pieces = new ArrayList<>();
    private final StringBuilder literal = new StringBuilder();
    private int at;
    private int nextPosition;
    private int doubledBraces;

    private TemplateScanner(String text) {
        this.text = text;
        this.percentIsText = NUMBERED.matcher(text).find();
    }

    static List<Piece> scan(String text) {
        TemplateScanner scanner = new TemplateScanner(text);
        while (scanner.at < text.length()) {
            if (!scanner.doubled() && !scanner.braced() && !scanner.printf()) {
                scanner.literal.append(text.charAt(scanner.at++));
            }
        }
        scanner.endLiteral();
        return List.copyOf(scanner.pieces);
    }

    private boolean doubled() {
        char c = text.charAt(at);
        boolean special = c == '{' || c == '\'' || (c == '}' && doubledBraces > 0) || (c == '%' && !percentIsText);
        if (!special || at + 1 == text.length() || text.charAt(at + 1) != c) {
            return false;
        }
        doubledBraces += c == '{' ? 1 : c == '}' ? -1 : 0;
        literal.append(c);
        at += 2;
        return true;
    }

    private boolean braced() {
        int end = text.charAt(at) == '{' ? outsideBraces(text, at + 1, '}') : -1;
        Matcher argument = end < 0 ? null : BRACED.matcher(text).region(at + 1, end);
        Piece.Style style = argument != null && argument.matches() ? styleOf(argument) : null;
        if (argument == null || style == null) {
            return false;
        }
        String name = argument.group("name");
        add(name.isEmpty() ? String.valueOf(nextPosition++) : name, style, end + 1);
        return true;
    }

    private boolean printf() {
        Matcher argument = text.charAt(at) != '%' || percentIsText
                ? null
                : PRINTF.matcher(text).region(at, text.length());
        if (argument == null || !argument.lookingAt()) {
            return false;
        }
        String name = argument.group("name");
        String position = argument.group("position");
        if (name == null) {
            name = String.valueOf(position == null ? nextPosition++ : Integer.parseInt(position) - 1);
        }
        String conversion = argument.group("conversion").replace('i', 'd').replace('u', 'd');
        add(name, new Piece.Printf("%" + argument.group("layout") + conversion), argument.end());
        return true;
    }

    private static Piece.@Nullable Style styleOf(Matcher argument) {
        String type = argument.group("type");
        if (type == null) {
            return new Piece.Plain();
        }
        return type.toLowerCase(Locale.ROOT).equals("choice")
                ? choiceOf(argument.group("style"))
                : new Piece.Formatted(argument.group("format").strip());
    }

    private static Piece.@Nullable Style choiceOf(@Nullable String style) {
        List<Piece.Branch> branches = new ArrayList<>();
        for (int start = 0; style != null && start < style.length(); ) {
            int bar = outsideBraces(style, start, '|');
            int end = bar < 0 ? style.length() : bar;
            Matcher branch = BRANCH.matcher(style).region(start, end);
            if (!branch.matches()) {
                return null;
            }
            double limit = Double.parseDouble(branch.group("limit").replace("∞", "Infinity"));
            branches.add(new Piece.Branch(
                    branch.group("sign").equals("<") ? Math.nextUp(limit) : limit, new Template(branch.group("text"))));
            start = end + 1;
        }
        return branches.isEmpty() ? null : new Piece.Choice(List.copyOf(branches));
    }

    /** Returns where a character next stands outside of any braces, or -1. */
    private static int outsideBraces(String text, int start, char wanted) {
        int depth = 0;
        for (int i = start; i < text.length() && i - start < LONGEST_ARGUMENT; i++) {
            char c = text.charAt(i);
            if (c == wanted && depth == 0) {
                return i;
            }
            depth += c == '{' ? 1 : c == '}' ? -1 : 0;
        }
        return -1;
    }

    private void add(String name, Piece.Style style, int end) {
        endLiteral();
        pieces.add(new Piece.Argument(name, style, text.substring(at, end)));
        at = end;
    }

    private void endLiteral() {
        if (!literal.isEmpty()) {
            pieces.add(new Piece.Literal(literal.toString()));
            literal.setLength(0);
        }
    }
}

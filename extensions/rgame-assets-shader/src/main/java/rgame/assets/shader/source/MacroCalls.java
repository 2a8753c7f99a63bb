package rgame.assets.shader.source;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Moves the line ends in a macro's arguments to behind its call. Mesa swallows them where they are, and would then
 * report every later error too high up.
 */
final class MacroCalls {
    private static final Pattern CALL = Pattern.compile("\\b(\\w++)\\s*+\\(");

    private final Set<String> macros = new HashSet<>();

    void learn(String macro) {
        macros.add(macro);
    }

    /** Returns the lines with each call on the first of its own. Their number stays. */
    String eachOnOneLine(String lines) {
        if (macros.isEmpty()) {
            return lines;
        }
        StringBuilder joined = new StringBuilder();
        int copied = 0;
        Matcher call = CALL.matcher(lines);
        for (int from = 0; call.find(from); ) {
            from = macros.contains(call.group(1)) ? endOfCall(lines, call.end()) : call.end();
            if (from < 0) {
                break;
            }
            String text = lines.substring(call.start(), from);
            if (from > call.end() && text.indexOf('\n') >= 0) {
                joined.append(lines, copied, call.start()).append(text.replace('\n', ' '));
                text.chars().filter(c -> c == '\n').forEach(end -> joined.append('\n'));
                copied = from;
            }
        }
        return copied == 0
                ? lines
                : joined.append(lines, copied, lines.length()).toString();
    }

    /** Returns the index behind the parenthesis that closes the one before an index, or -1. */
    private static int endOfCall(String lines, int start) {
        int open = 1;
        for (int i = start; i < lines.length(); i++) {
            open += lines.charAt(i) == '(' ? 1 : lines.charAt(i) == ')' ? -1 : 0;
            if (open == 0) {
                return i + 1;
            }
        }
        return -1;
    }
}

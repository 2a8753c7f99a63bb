package rgame.assets.shader.source;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import rgame.core.BadFileException;

/** Cuts GLSL into lines as a preprocessor sees them: a space for each comment, and continued lines joined. */
final class LineReader {
    private static final int END = -1;
    private static final char BYTE_ORDER_MARK = 0xfeff;
    private static final Pattern INCLUDE = Pattern.compile("\\s*#\\s*include\\s*");

    /** A line without its end, and the number of the file's line that it starts on. */
    record Line(int number, String text, boolean isDirective) {}

    private final String text;
    private int position;
    private int number = 1;

    /** The line on which the comment starts that is still open, or 0. */
    private int openComment;

    LineReader(String text) {
        this.text = text.replace("\r\n", "\n").replace('\r', '\n');
    }

    /** Returns the next line, or null after the last. */
    @Nullable
    Line next() throws BadFileException {
        if (position == text.length() && openComment == 0) {
            return null;
        }
        int first = number;
        StringBuilder line = new StringBuilder();
        int firstMark = END;
        boolean quoted = false;
        for (int c = take(); c != END; c = take()) {
            // A directive goes on behind a comment of several lines. Code keeps its lines, for the sake of errors.
            if (c == '\n' && (openComment == 0 || firstMark != '#')) {
                return new Line(first, line.toString().stripTrailing(), firstMark == '#');
            } else if (openComment > 0) {
                openComment = c == '*' && takeIf('/') ? 0 : openComment;
            } else if (c == '/' && takeIf('/')) {
                skipRestOfLine();
            } else if (c == '/' && takeIf('*')) {
                openComment = number;
                line.append(' ');
            } else if (c == 0) {
                throw new BadFileException("this is not text: it holds a zero byte").at(number, 0);
            } else if ((c == '"' || c == '<') && firstMark == '#' && !quoted) {
                quoted = true;
                copyName(c, line);
            } else {
                // Files that were joined by a script keep their marks.
                char shown = c == BYTE_ORDER_MARK ? ' ' : (char) c;
                firstMark = firstMark == END && !Character.isWhitespace(shown) ? shown : firstMark;
                line.append(shown);
            }
        }
        if (openComment > 0) {
            throw new BadFileException("the comment is never closed")
                    .at(openComment, 0)
                    .suggest("End it with */.");
        }
        return new Line(first, line.toString().stripTrailing(), firstMark == '#');
    }

    /** In the name of an include, two slashes start no comment. */
    private void copyName(int opening, StringBuilder line) {
        boolean isName = INCLUDE.matcher(line).matches();
        line.append((char) opening);
        for (int c = 0; isName && c != (opening == '<' ? '>' : '"') && !isAtLineEnd(); ) {
            c = take();
            line.append((char) c);
        }
    }

    private void skipRestOfLine() {
        while (!isAtLineEnd()) {
            position++;
        }
    }

    private boolean isAtLineEnd() {
        return peek() == END || peek() == '\n';
    }

    private boolean takeIf(char wanted) {
        return peek() == wanted && take() == wanted;
    }

    private int take() {
        int c = peek();
        position += c == END ? 0 : 1;
        number += c == '\n' ? 1 : 0;
        return c;
    }

    private int peek() {
        while (text.startsWith("\\\n", position)) {
            position += 2;
            number++;
        }
        return position < text.length() ? text.charAt(position) : END;
    }
}

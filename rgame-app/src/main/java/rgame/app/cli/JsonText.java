package rgame.app.cli;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes maps, lists, numbers and strings as JSON on one line that is safe to print on a terminal. */
public final class JsonText {
    private final StringBuilder json = new StringBuilder();

    private JsonText() {}

    /** Returns the JSON of a value. A number that JSON lacks, or a value of another class, becomes a string. */
    public static String of(@Nullable Object value) {
        JsonText text = new JsonText();
        text.value(value);
        return text.json.toString();
    }

    private void value(@Nullable Object value) {
        if (value instanceof Map<?, ?> members) {
            object(members);
        } else if (value instanceof Iterable<?> items) {
            array(items);
        } else if (value == null
                || value instanceof Boolean
                || (value instanceof Number number && Double.isFinite(number.doubleValue()))) {
            json.append(value);
        } else {
            string(value.toString());
        }
    }

    private void object(Map<?, ?> members) {
        String separator = "";
        json.append('{');
        for (Map.Entry<?, ?> member : members.entrySet()) {
            json.append(separator);
            string(String.valueOf(member.getKey()));
            json.append(':');
            value(member.getValue());
            separator = ",";
        }
        json.append('}');
    }

    private void array(Iterable<?> items) {
        String separator = "";
        json.append('[');
        for (Object item : items) {
            json.append(separator);
            value(item);
            separator = ",";
        }
        json.append(']');
    }

    private void string(String text) {
        json.append('"');
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            if (c == '"' || c == '\\') {
                json.append('\\').append((char) c);
            } else if (c == '\n') {
                json.append("\\n");
            } else if (Character.isBmpCodePoint(c) && (Terminal.steers((char) c) || Character.isSurrogate((char) c))) {
                json.append(Terminal.escape((char) c));
            } else {
                json.appendCodePoint(c);
            }
        }
        json.append('"');
    }
}

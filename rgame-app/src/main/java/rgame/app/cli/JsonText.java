package rgame.app.cli;

import org.jspecify.annotations.Nullable;
import rgame.core.json.Json;

/** JSON on one line that is safe to print on a terminal. */
public final class JsonText {
    private JsonText() {}

    /** Returns what {@link Json#write} does, with more of the characters in its strings escaped. */
    public static String of(@Nullable Object value) {
        String json = Json.write(value);
        StringBuilder safe = new StringBuilder(json.length());
        for (int i = 0; i < json.length(); ) {
            int c = json.codePointAt(i);
            i += Character.charCount(c);
            if (Character.isBmpCodePoint(c) && (Terminal.steers((char) c) || Character.isSurrogate((char) c))) {
                safe.append(Terminal.escape((char) c));
            } else {
                safe.appendCodePoint(c);
            }
        }
        return safe.toString();
    }
}

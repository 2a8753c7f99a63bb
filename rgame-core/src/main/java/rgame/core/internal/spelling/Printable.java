package rgame.core.internal.spelling;

/** Names and values come from strangers' files, and messages end up on terminals. */
public final class Printable {
    private Printable() {}

    /** Returns the text with all that could steer a terminal spelled out, but for line feeds. */
    public static String of(CharSequence text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (steers(c) && c != '\n') {
                safe.append(String.format("\\u%04x", (int) c));
            } else {
                safe.append(c);
            }
        }
        return safe.toString();
    }

    /** The ranges are Unicode's line breaks and its overrides of the direction of writing. */
    private static boolean steers(char c) {
        return Character.isISOControl(c) || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    }
}

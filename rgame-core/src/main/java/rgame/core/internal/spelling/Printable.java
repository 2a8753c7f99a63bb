package rgame.core.internal.spelling;

/** Names and values come from strangers' files, and messages end up on terminals. */
public final class Printable {
    private Printable() {}

    /** Returns the text with its control characters, but for line ends, spelled out. */
    public static String of(CharSequence text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Character.isISOControl(c) && c != '\n') {
                safe.append(String.format("\\u%04x", (int) c));
            } else {
                safe.append(c);
            }
        }
        return safe.toString();
    }
}

package rgame.app.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.HexFormat;
import java.util.Locale;

/** The standard streams, in the encoding that their reader takes, and the wording of what goes there. */
public final class Terminal {
    private static final String[] UNITS = {"KiB", "MiB", "GiB", "TiB"};

    private Terminal() {}

    /** Returns the standard output. */
    public static PrintWriter standardOut() {
        return writerOf(FileDescriptor.out, "stdout");
    }

    /** Returns the standard error. */
    public static PrintWriter standardError() {
        return writerOf(FileDescriptor.err, "stderr");
    }

    private static PrintWriter writerOf(FileDescriptor stream, String name) {
        return new PrintWriter(
                ConsoleEncoding.writerOf(new FileOutputStream(stream), name, System.getProperties()), true);
    }

    /** Tells whether a person is watching the standard error. A launcher that can tell says so in a property. */
    @SuppressWarnings("SystemConsoleNull") // Console.isTerminal is newer than Java 17.
    static boolean isWatched() {
        String told = System.getProperty("rgame.terminal");
        return told != null ? Boolean.parseBoolean(told) : System.console() != null;
    }

    /** Returns a stranger's text as one line that cannot steer a terminal. */
    public static String line(String text) {
        return escaped(text, false);
    }

    /** As {@link #line}, but keeps the line breaks. */
    public static String lines(String text) {
        return escaped(text, true);
    }

    private static String escaped(String text, boolean keepBreaks) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (steers(c) && !(keepBreaks && c == '\n')) {
                safe.append(escape(c));
            } else {
                safe.append(c);
            }
        }
        return safe.toString();
    }

    /** Tells whether a character is a control, a line break, or an override of the direction of writing. */
    static boolean steers(char c) {
        return Character.isISOControl(c) || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    }

    /** Returns a character as JSON and Java escape it. */
    public static String escape(char c) {
        return "\\u" + HexFormat.of().toHexDigits(c);
    }

    /** Returns a number of bytes as people read it, such as {@code 1.5 MiB}. */
    public static String size(long bytes) {
        if (bytes < 1024) {
            return bytes + " B";
        }
        int unit = Math.min((Long.SIZE - 1 - Long.numberOfLeadingZeros(bytes)) / 10, UNITS.length);
        return String.format(Locale.ROOT, "%.1f %s", bytes / (double) (1L << (10 * unit)), UNITS[unit - 1]);
    }

    /** Returns a number with its noun, such as {@code 2 files}. */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}

package rgame.assets.font.face;

import java.text.Normalizer;

/** What Unicode says of characters, as far as text without a shaping engine needs it. */
public final class Characters {
    private static final int ZERO_WIDTH_JOINER = 0x200d;
    private static final String MIRRORED_PAIRS = "()[]{}<>«»‹›≤≥";

    private Characters() {}

    /** Tells whether a character belongs with the one before it, as an accent or a skin tone does. */
    public static boolean joinsPrevious(int codePoint) {
        if (codePoint < 0x300) {
            return false;
        }
        int type = Character.getType(codePoint);
        return type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK
                || type == Character.ENCLOSING_MARK
                || type == Character.FORMAT
                || (codePoint >= 0x1f3fb && codePoint <= 0x1f3ff);
    }

    /** Returns where the character that starts at an index ends, with all that belongs with it. */
    public static int endOfCluster(String text, int start, int limit) {
        int previous = text.codePointAt(start);
        int end = start + Character.charCount(previous);
        while (end < limit) {
            int next = text.codePointAt(end);
            boolean joinedEmoji = previous == ZERO_WIDTH_JOINER && Character.getType(next) == Character.OTHER_SYMBOL;
            if (!joinsPrevious(next) && !joinedEmoji) {
                break;
            }
            previous = next;
            end += Character.charCount(next);
        }
        return Math.min(end, limit);
    }

    /** Returns the one character that a letter and its accents make, or else the letter. */
    public static int composed(String text, int start, int end) {
        int first = text.codePointAt(start);
        return end - start == Character.charCount(first)
                ? first
                : Normalizer.normalize(text.subSequence(start, Math.min(end, start + 8)), Normalizer.Form.NFC)
                        .codePointAt(0);
    }

    /** Returns the letter under an accent, or the plain form of a space or a wide letter, or else the character. */
    public static int plain(int codePoint) {
        String parts = Normalizer.normalize(Character.toString(codePoint), Normalizer.Form.NFKD);
        return endOfCluster(parts, 0, parts.length()) == parts.length() ? parts.codePointAt(0) : codePoint;
    }

    /** Tells whether a character steers the text, and has no shape of its own. */
    public static boolean isInvisible(int codePoint) {
        int type = Character.getType(codePoint);
        return type == Character.FORMAT || type == Character.CONTROL;
    }

    /** Returns what stands for a character in text that runs from right to left. */
    public static int mirrored(int codePoint) {
        int at = MIRRORED_PAIRS.indexOf(codePoint);
        return at < 0 ? codePoint : MIRRORED_PAIRS.charAt(at ^ 1);
    }
}

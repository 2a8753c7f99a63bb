package rgame.core.internal.spelling;

import java.util.BitSet;
import java.util.List;

/**
 * A pattern of paths in any letter case: {@code ?} is one character of a name, {@code *} any part of one name, and
 * {@code **} any number of folders.
 */
public final class Glob {
    private final String pattern;
    private final String folded;

    /** Takes a normal path with wildcards. */
    public Glob(String pattern) {
        this.pattern = pattern;
        this.folded = Spelling.fold(pattern);
    }

    /** Tells whether a path has a wildcard. */
    public static boolean isGlob(String path) {
        return path.indexOf('*') >= 0 || path.indexOf('?') >= 0;
    }

    /** Returns the deepest folder that holds every match. */
    public String folder() {
        String folder = Spelling.folderOf(pattern);
        while (isGlob(folder)) {
            folder = Spelling.folderOf(folder);
        }
        return folder;
    }

    /** Tells whether a match may lie deeper than directly in {@link #folder()}. */
    public boolean isDeep() {
        return pattern.contains("**") || isGlob(Spelling.folderOf(pattern));
    }

    /** Returns the pieces between the wildcards, in folded case. Every match has them all. */
    public List<String> literals() {
        return List.of(folded.replace("**/", "*").replace('?', '*').split("\\*", -1));
    }

    /** Tracks every position that the pattern so far can reach, so that no pattern makes it backtrack. */
    public boolean matches(String path) {
        String text = Spelling.fold(path);
        BitSet reached = new BitSet();
        reached.set(0);
        int at = 0;
        while (at < folded.length() && !reached.isEmpty()) {
            BitSet next = new BitSet();
            int length = folded.startsWith("**/", at) ? 3 : folded.startsWith("**", at) ? 2 : 1;
            char wanted = folded.charAt(at);
            for (int i = reached.nextSetBit(0); i >= 0; i = reached.nextSetBit(i + 1)) {
                if (wanted == '*') {
                    markRun(text, i, length, next);
                } else if (i < text.length() && (wanted == '?' ? text.charAt(i) != '/' : text.charAt(i) == wanted)) {
                    next.set(i + 1);
                }
            }
            reached = next;
            at += length;
        }
        return reached.get(text.length());
    }

    private static void markRun(String text, int from, int wildcardLength, BitSet ends) {
        ends.set(from);
        for (int i = from; i < text.length() && (wildcardLength > 1 || text.charAt(i) != '/'); i++) {
            if (wildcardLength < 3 || text.charAt(i) == '/') {
                ends.set(i + 1);
            }
        }
    }
}

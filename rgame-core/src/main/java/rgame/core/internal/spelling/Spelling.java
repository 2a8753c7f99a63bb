package rgame.core.internal.spelling;

import java.io.File;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The rules for writing a path, the same on every system. */
public final class Spelling {
    private Spelling() {}

    /** Returns a path with forward slashes, composed accents, and no {@code .} or {@code ..} but at its start. */
    public static String normalize(String path) {
        if (isPlain(path)) {
            return path;
        }
        String slashed = compose(path.replace('\\', '/'));
        int rootLength = rootLength(slashed);
        List<String> kept = new ArrayList<>();
        for (String name : slashed.substring(rootLength).split("/", -1)) {
            if (!name.equals("..")) {
                if (!name.isEmpty() && !name.equals(".")) {
                    kept.add(name);
                }
            } else if (!kept.isEmpty() && !kept.get(kept.size() - 1).equals("..")) {
                kept.remove(kept.size() - 1);
            } else if (rootLength == 0) {
                kept.add(name);
            }
        }
        return slashed.substring(0, rootLength) + String.join("/", kept);
    }

    /** Returns the text with its accents composed (NFC). */
    public static String compose(String text) {
        return isAscii(text) ? text : Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    /** Returns one form for all letter cases of a composed text. */
    public static String fold(String text) {
        return (isAscii(text) ? text : text.toUpperCase(Locale.ROOT)).toLowerCase(Locale.ROOT);
    }

    /** Tells whether a normal path starts at a root or a drive, of any system. */
    public static boolean isAbsolute(String path) {
        return rootLength(path) > 0;
    }

    /** Tells whether a normal path climbs out of the folder that it starts in. */
    public static boolean climbs(String path) {
        return path.startsWith("../") || path.equals("..");
    }

    /** Returns the folder of a normal path, which is empty at the top of a mount. */
    public static String folderOf(String path) {
        return path.substring(0, Math.max(path.lastIndexOf('/'), rootLength(path)));
    }

    /** Returns the last name in a normal path. */
    public static String nameOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Returns the path of something in a folder. */
    public static String join(String folder, String name) {
        return folder.isEmpty() ? name : folder.endsWith("/") ? folder + name : folder + "/" + name;
    }

    /** Tells whether a path ends in a dot and the extension, in any letter case. */
    public static boolean hasExtension(String path, String extension) {
        int dot = path.length() - extension.length() - 1;
        return dot >= 0
                && path.charAt(dot) == '.'
                && path.regionMatches(true, dot + 1, extension, 0, extension.length());
    }

    /** Tells whether the text has no character past ASCII. */
    public static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 0x80) {
                return false;
            }
        }
        return true;
    }

    private static int rootLength(String path) {
        if (path.startsWith("//") && File.separatorChar == '\\') {
            return 2; // A Windows share.
        }
        if (path.startsWith("/")) {
            return 1;
        }
        return path.startsWith(":/", 1) && Character.isLetter(path.charAt(0)) ? 3 : 0;
    }

    private static boolean isPlain(String path) {
        char before = '/';
        for (int i = 0; i < path.length(); i++) {
            char c = path.charAt(i);
            if (c >= 0x80 || c == '\\' || (before == '/' && (c == '/' || c == '.'))) {
                return false;
            }
            before = c;
        }
        return before != '/';
    }
}

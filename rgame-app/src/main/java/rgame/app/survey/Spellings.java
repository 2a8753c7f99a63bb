package rgame.app.survey;

import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Deque;
import rgame.core.AssetManifest;

/** Judges how a file spells its references. */
final class Spellings {
    private Spellings() {}

    /** Tells whether a reference is absolute, or climbs out of the root on its way. */
    static boolean leadsOutside(Node node, Reference reference) {
        String spelling = reference.spelling().replace('\\', '/');
        return spelling.startsWith("/")
                || spelling.startsWith(":/", 1)
                || normalized(folderOf(node, reference) + spelling).matches("(?s)\\.\\.(/.*)?");
    }

    /** The path may lack the file's extension, or add a label. */
    static boolean differsInCase(String path, String file) {
        String spelled = Normalizer.normalize(path, Normalizer.Form.NFC);
        int length = Math.min(spelled.length(), file.length());
        return spelled.regionMatches(true, 0, file, 0, length) && !spelled.regionMatches(0, file, 0, length);
    }

    /** Returns a path from the root as it would have to stand in a reference's place. */
    static String inPlaceOf(Node node, Reference reference, String path) {
        String folder = folderOf(node, reference);
        StringBuilder up = new StringBuilder();
        while (!path.startsWith(folder)) {
            folder = folder.substring(0, folder.lastIndexOf('/', folder.length() - 2) + 1);
            up.append("../");
        }
        return up + path.substring(folder.length());
    }

    /** Returns a path with forward slashes, and with {@code ..} only where it climbs out of its start. */
    static String normalized(String path) {
        Deque<String> names = new ArrayDeque<>();
        for (String name : path.replace('\\', '/').split("/", -1)) {
            if (name.equals("..") && !names.isEmpty() && !names.getLast().equals("..")) {
                names.removeLast();
            } else if (!name.isEmpty() && !name.equals(".")) {
                names.add(name);
            }
        }
        return String.join("/", names);
    }

    /** Returns where a reference starts, with a slash at its end: the file's folder, or the root. */
    private static String folderOf(Node node, Reference reference) {
        boolean fromRoot = node.asset().type() == AssetManifest.class
                || normalized(reference.spelling()).equals(reference.path());
        return fromRoot ? "" : node.file().substring(0, node.file().lastIndexOf('/') + 1);
    }
}

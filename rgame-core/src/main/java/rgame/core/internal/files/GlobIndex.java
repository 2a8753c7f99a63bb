package rgame.core.internal.files;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.core.internal.spelling.Glob;
import rgame.core.internal.spelling.Spelling;

/**
 * The files of one tree, for many globs. A glob is tried only on the files that have one of its plain pieces, so that it
 * costs about what it matches.
 */
final class GlobIndex {
    private static final int PIECE = 3;

    // The index costs about as much as trying this many globs on every file.
    private static final int GLOBS_WORTH_AN_INDEX = 8;

    private final List<String> paths;
    private final List<String> folded;
    private final Map<String, List<Integer>> byPiece = new HashMap<>();
    private int asked;

    /** Takes sorted paths. */
    GlobIndex(List<String> paths) {
        this.paths = paths;
        this.folded = paths.stream().map(Spelling::fold).toList();
    }

    List<String> matching(Glob glob) {
        if (++asked == GLOBS_WORTH_AN_INDEX) {
            index();
        }
        List<String> literals = glob.literals();
        List<Integer> fewest = asked < GLOBS_WORTH_AN_INDEX ? null : withRarestPiece(literals);
        List<String> matches = new ArrayList<>();
        for (int i = 0; i < (fewest == null ? paths.size() : fewest.size()); i++) {
            int file = fewest == null ? i : fewest.get(i);
            if (containsAll(folded.get(file), literals) && glob.matches(paths.get(file))) {
                matches.add(paths.get(file));
            }
        }
        return matches;
    }

    private void index() {
        for (int file = 0; file < folded.size(); file++) {
            Integer number = file;
            String path = folded.get(file);
            for (int start = 0; start + PIECE <= path.length(); start++) {
                List<Integer> files =
                        byPiece.computeIfAbsent(path.substring(start, start + PIECE), piece -> new ArrayList<>());
                if (files.isEmpty() || files.get(files.size() - 1) != file) {
                    files.add(number);
                }
            }
        }
    }

    /** Returns null where the glob has no plain piece that is long enough. */
    private @Nullable List<Integer> withRarestPiece(List<String> literals) {
        List<Integer> fewest = null;
        for (String literal : literals) {
            for (int start = 0; start + PIECE <= literal.length(); start++) {
                List<Integer> files = byPiece.getOrDefault(literal.substring(start, start + PIECE), List.of());
                fewest = fewest == null || files.size() < fewest.size() ? files : fewest;
            }
        }
        return fewest;
    }

    private static boolean containsAll(String path, List<String> literals) {
        for (String literal : literals) {
            if (!path.contains(literal)) {
                return false;
            }
        }
        return true;
    }
}

package rgame.app.cli;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * The files that a command on whole folders works on, and what it passes over unasked.
 *
 * @param files their sorted paths
 * @param leftOut those that are no part of the game
 * @param outOfReach what lies in a root and no game can load from it, each with the reason and the remedy
 */
public record Selection(
        List<String> files, SortedMap<String, Exclusion> leftOut, SortedMap<String, String> outOfReach) {
    /** Returns the selection of those paths that pass a test. */
    public Selection only(Predicate<String> test) {
        return new Selection(files.stream().filter(test).toList(), only(leftOut, test), only(outOfReach, test));
    }

    private static <V> SortedMap<String, V> only(SortedMap<String, V> byPath, Predicate<String> test) {
        SortedMap<String, V> kept = new TreeMap<>(byPath);
        kept.keySet().removeIf(test.negate());
        return kept;
    }

    /** Sums up the files that were left out, if any were. */
    public Optional<String> leftOutInWords() {
        StringJoiner words = new StringJoiner(", ", "Left out ", ". --include brings one in.");
        for (Exclusion reason : Exclusion.values()) {
            List<String> paths = new ArrayList<>();
            for (Map.Entry<String, Exclusion> file : leftOut.entrySet()) {
                if (file.getValue() == reason) {
                    paths.add(file.getKey());
                }
            }
            if (!paths.isEmpty()) {
                words.add(Terminal.count(paths.size(), reason.noun()) + " (" + someOf(paths) + ")");
            }
        }
        return leftOut.isEmpty() ? Optional.empty() : Optional.of(words.toString());
    }

    /** Names a dot folder once for all that it holds. */
    private static String someOf(Collection<String> paths) {
        return Wording.someOf(paths.stream()
                .map(path -> path.replaceFirst("(?s)((^|/)\\.[^/]*/).*", "$1"))
                .distinct()
                .toList());
    }
}

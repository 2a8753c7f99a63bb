package rgame.core.internal.spelling;

import java.util.Collection;
import java.util.Optional;

/** Guesses what a mistyped path or name was meant to be. */
public final class NearMiss {
    private NearMiss() {}

    /** Returns the candidate whose last name is nearest, if one is near at all. One in the same folder wins a tie. */
    public static Optional<String> among(Collection<String> candidates, String wanted) {
        String name = Spelling.fold(Spelling.nameOf(wanted));
        String stem = stemOf(name);
        String folder = Spelling.folderOf(wanted);
        int mostEdits = stem.length() < 3 ? 0 : stem.length() < 5 ? 1 : 2;
        String best = null;
        int bestScore = Integer.MAX_VALUE;
        for (String candidate : candidates) {
            String other = Spelling.fold(Spelling.nameOf(candidate));
            int edits = edits(stem, stemOf(other), mostEdits);
            if (edits <= mostEdits) {
                int score = 2 * edits
                        + (other.endsWith(name.substring(stem.length())) ? 0 : 3)
                        + (Spelling.folderOf(candidate).equalsIgnoreCase(folder) ? 0 : 1);
                if (score < bestScore) {
                    best = candidate;
                    bestScore = score;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    private static String stemOf(String name) {
        int dot = name.lastIndexOf('.');
        return dot > 0 ? name.substring(0, dot) : name;
    }

    /** Counts insertions, deletions, changes and swaps of neighbours, giving up once there are too many. */
    private static int edits(String a, String b, int most) {
        if (Math.abs(a.length() - b.length()) > most) {
            return most + 1;
        }
        int i = 0;
        while (i < a.length() && i < b.length() && a.charAt(i) == b.charAt(i)) {
            i++;
        }
        if (i == a.length() || i == b.length()) {
            return Math.abs(a.length() - b.length());
        }
        if (most == 0) {
            return 1;
        }
        String restOfA = a.substring(i + 1);
        String restOfB = b.substring(i + 1);
        int least = Math.min(
                edits(restOfA, restOfB, most - 1),
                Math.min(edits(restOfA, b.substring(i), most - 1), edits(a.substring(i), restOfB, most - 1)));
        if (restOfA.startsWith(b.substring(i, i + 1)) && restOfB.startsWith(a.substring(i, i + 1))) {
            least = Math.min(least, edits(restOfA.substring(1), restOfB.substring(1), most - 1));
        }
        return 1 + least;
    }
}

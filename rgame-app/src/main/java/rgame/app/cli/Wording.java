package rgame.app.cli;

import java.util.List;

/** Sums up lists for people. */
public final class Wording {
    private static final int MOST_NAMED = 8;

    private Wording() {}

    /** Returns the first few of some paths, on one line. */
    public static String someOf(List<String> paths) {
        String first = Terminal.line(String.join(", ", paths.subList(0, Math.min(paths.size(), MOST_NAMED))));
        return paths.size() > MOST_NAMED ? first + " and " + (paths.size() - MOST_NAMED) + " more" : first;
    }
}

package rgame.assets.shader.source;

import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Text that is put together from several files, and knows where each of its lines came from. GLSL's own means,
 * {@code #line}, is no help: versions differ by one in what it means, and Mesa drops its file number from most errors.
 */
final class Listing {
    private final StringBuilder text = new StringBuilder();
    private final NavigableMap<Integer, Origin> runs = new TreeMap<>();
    private int nextLine = 1;

    /** Adds whole lines. If their origin has a line, that is the first one's. */
    void add(String lines, Origin origin) {
        runs.put(nextLine, origin);
        text.append(lines);
        for (int end = lines.indexOf('\n'); end >= 0; end = lines.indexOf('\n', end + 1)) {
            nextLine++;
        }
    }

    void addAll(Listing other) {
        other.runs.forEach((line, origin) -> runs.put(nextLine + line - 1, origin));
        text.append(other.text);
        nextLine += other.nextLine - 1;
    }

    int length() {
        return text.length();
    }

    /** Returns the text, and lets go of its own copy. */
    String takeText() {
        String taken = text.toString();
        text.setLength(0);
        text.trimToSize();
        return taken;
    }

    /** A line past the end counts as the last, since drivers report an early end of the text there. */
    Optional<Origin> originOf(int line) {
        int within = Math.min(line, nextLine - 1);
        Map.Entry<Integer, Origin> run = runs.floorEntry(within);
        if (run == null) {
            return Optional.empty();
        }
        Origin first = run.getValue();
        return Optional.of(first.line() == 0 ? first : first.at(first.line() + within - run.getKey()));
    }
}

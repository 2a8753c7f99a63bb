package rgame.core;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.core.internal.spelling.Printable;

/**
 * An asset could not be loaded. The message says where, what, and what to do next:
 *
 * <pre>
 * maps/cave.tmx -&gt; tilesets/rock.tsx:3:2: image "rocks.png" not found in media, base.zip.
 * Did you mean rock.png?
 * </pre>
 */
public class AssetException extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int LONGEST_CHAIN = 32;

    /**
     * A place in a file.
     *
     * @param path the file, from the mount
     * @param line from 1, or 0 if unknown
     * @param column from 1, or 0 if unknown
     */
    public record Place(String path, int line, int column) implements Serializable {
        @Override
        public String toString() {
            return path + (line > 0 ? ":" + line : "") + (line > 0 && column > 0 ? ":" + column : "");
        }
    }

    private final Place[] chain;
    private final String problem;
    private final String suggestion;

    /** Creates one that is about no file in particular. */
    public AssetException(String message) {
        this(message, null);
    }

    /** Creates one that is about no file in particular. */
    public AssetException(String message, @Nullable Throwable cause) {
        this(List.of(), message, "", cause);
    }

    /**
     * Creates one from the pieces of its message.
     *
     * @param chain as {@link #chain()}
     * @param problem in lower case, with no full stop
     * @param suggestion whole sentences, or empty
     */
    public AssetException(List<Place> chain, String problem, String suggestion, @Nullable Throwable cause) {
        super(message(chain, problem, suggestion), cause);
        this.chain = chain.toArray(new Place[0]);
        this.problem = problem;
        this.suggestion = suggestion;
    }

    /**
     * Returns the files from the one asked for to the one at fault. For a file that is missing or outside the mounts
     * the last is the one that refers to it, and there is none if the game asked for it directly.
     */
    public List<Place> chain() {
        return List.of(chain);
    }

    /** Returns what is wrong, without the chain or the suggestion. */
    public String problem() {
        return problem;
    }

    /** Returns what to do next, or an empty string. */
    public String suggestion() {
        return suggestion;
    }

    /** Tells whether the fault is that files need each other in a cycle. */
    public boolean isCycle() {
        return false;
    }

    /** Returns this failure as the failure of a parent that refers to the asset at a place. */
    public final AssetException reachedFrom(Place parent) {
        List<Place> longer = new ArrayList<>(chain());
        if (longer.size() == LONGEST_CHAIN) {
            longer.remove(0);
        }
        longer.add(0, parent);
        return withChain(longer);
    }

    /** Returns a failure of the same kind with another chain. */
    protected AssetException withChain(List<Place> other) {
        return new AssetException(other, problem, suggestion, getCause());
    }

    private static String message(List<Place> chain, String problem, String suggestion) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < chain.size(); i++) {
            boolean last = i == chain.size() - 1;
            text.append(last ? chain.get(i) + ": " : chain.get(i).path() + " -> ");
        }
        text.append(problem);
        if (!suggestion.isEmpty()) {
            text.append(problem.endsWith(".") ? "\n" : ".\n").append(suggestion);
        }
        return Printable.of(text);
    }
}

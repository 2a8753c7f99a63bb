package rgame.core;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An asset could not be loaded. The message says where, what, and what to do next:
 *
 * <pre>
 * maps/cave.tmx -&gt; tilesets/rock.tsx:3:2: image "rocks.png" not found in media, base.zip.
 * Did you mean tilesets/rock.png?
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

    AssetException(List<Place> chain, String problem, String suggestion, @Nullable Throwable cause) {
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
        return problem.startsWith("these files need each other in a cycle");
    }

    /** Returns this failure as the failure of a parent that refers to the asset, as {@code spelling}, at a place. */
    AssetException reachedFrom(Place parent, @Nullable String spelling) {
        return new AssetException(chainFrom(parent), problem, suggestion, getCause());
    }

    final List<Place> chainFrom(Place parent) {
        List<Place> longer = new ArrayList<>(chain());
        if (longer.size() == LONGEST_CHAIN) {
            longer.remove(0);
        }
        longer.add(0, parent);
        return longer;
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
        return printable(text);
    }

    /** Names and values come from strangers' files, and messages end up on terminals. */
    static String printable(CharSequence text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Character.isISOControl(c) && c != '\n') {
                safe.append(String.format("\\u%04x", (int) c));
            } else {
                safe.append(c);
            }
        }
        return safe.toString();
    }
}

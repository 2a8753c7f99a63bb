package rgame.assets.data.tree;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.core.BadFileException;
import rgame.core.json.Json;
import rgame.core.spi.Suggestions;

/** The top of a file's tree, which can give the piece that a {@code #label} names. */
public final class Document extends Node {
    // Kept, since a game may ask for each of a table's rows in turn.
    private volatile @Nullable Map<String, List<Node>> pieces;

    public Document(Node top) {
        super(top.value(), top.place());
    }

    /** Returns the member of that name or, of a list, the row whose first cell it is. */
    public Node piece(String label) throws BadFileException {
        Map<String, List<Node>> known = pieces;
        if (known == null) {
            known = index();
            pieces = known;
        }
        List<Node> found = known.get(label);
        if (found == null) {
            throw new BadFileException((kind() == Json.Kind.ARRAY ? "no row starts with \"" : "no member is named \"")
                            + label + "\"")
                    .suggest(Suggestions.nearest(label, known.keySet())
                            .map(near -> "Did you mean #" + near + "?")
                            .orElse(""));
        }
        if (found.size() > 1) {
            throw found.get(1)
                    .fault("\"" + label + "\" starts two rows, first on line "
                            + found.get(0).line());
        }
        return found.get(0);
    }

    private Map<String, List<Node>> index() throws BadFileException {
        Map<String, List<Node>> index = new HashMap<>();
        if (kind() != Json.Kind.ARRAY) {
            toMembers().forEach((name, member) -> index.put(name, List.of(member)));
            return index;
        }
        for (Node row : toElements()) {
            for (Node first : row.toMembers().values().stream().limit(1).toList()) {
                String label = first.value() instanceof String text ? text.strip() : first.toString();
                index.computeIfAbsent(label, absent -> new ArrayList<>(1)).add(row);
            }
        }
        return index;
    }
}

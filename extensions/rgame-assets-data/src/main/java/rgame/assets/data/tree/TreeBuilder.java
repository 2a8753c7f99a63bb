package rgame.assets.data.tree;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.assets.data.Data;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.Limits;

/** Makes one file's nodes, and holds them to the rules that all formats share: the limits, and no key twice. */
public final class TreeBuilder {
    private final Origin origin;
    private final Limits limits;
    private final long mostValues;
    private final long deepest;
    private long values;

    public TreeBuilder(Origin origin, Limits limits) {
        this.origin = origin;
        this.limits = limits;
        this.mostValues = limits.of(Data.VALUES);
        this.deepest = limits.of(Limit.NESTING);
    }

    public Node.Place place(String name, int line, int column) {
        return new Node.Place(origin, name, line, column);
    }

    public Node node(@Nullable Object value, Node.Place place) throws BadFileException {
        count(1, place);
        return new Node(value, place);
    }

    /** Counts values that the tree holds without their having nodes of their own. */
    public void count(long more, Node.Place place) throws BadFileException {
        values += more;
        if (values > mostValues) {
            check(Data.VALUES, values, "the number of values", place);
        }
    }

    public long values() {
        return values;
    }

    public void checkDepth(int depth, Node.Place place) throws BadFileException {
        if (depth > deepest) {
            check(Limit.NESTING, depth, "the nesting of the data", place);
        }
    }

    public void check(Limit limit, long amount, String what, Node.Place place) throws BadFileException {
        try {
            limits.check(limit, amount, what);
        } catch (BadFileException e) {
            throw e.at(place.line(), place.column());
        }
    }

    public static void put(Map<String, Node> members, Node member) throws BadFileException {
        Node earlier = members.put(member.name(), member);
        if (earlier != null) {
            throw duplicate(member.place(), earlier.line());
        }
    }

    public static BadFileException duplicate(Node.Place again, int firstLine) {
        return again.fault("duplicate key: \"" + again.name() + "\" is given twice, first on line " + firstLine)
                .suggest("Remove one.");
    }
}

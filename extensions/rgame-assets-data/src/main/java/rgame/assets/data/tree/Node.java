package rgame.assets.data.tree;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rgame.assets.data.Data;
import rgame.core.AssetException;
import rgame.core.BadFileException;
import rgame.core.json.Json;
import rgame.core.spi.Suggestions;

/** A value and its place. The methods named {@code to...} serve loaders, and those of {@link Data} the game. */
public sealed class Node implements Data permits Document {
    // A node, its place, its entry in a map and a boxed value.
    private static final long BYTES_PER_VALUE = 120;

    // Null, a String, Boolean, Long, BigInteger or Double, a List of nodes, or a Map of nodes by their names.
    private final @Nullable Object value;
    private final Place place;

    /**
     * Where a value stands.
     *
     * @param name that of the member which it is, or whose list it is in; empty at the top
     */
    public record Place(Origin origin, String name, int line, int column) {
        public BadFileException fault(String problem) {
            return new BadFileException(problem).at(line, column);
        }
    }

    public Node(@Nullable Object value, Place place) {
        this.value = value;
        this.place = place;
    }

    /** Returns an object with no members. */
    public static Node empty(String path) {
        return new Node(Map.of(), new Place(new Origin(path, Origin.TYPED), "", 0, 0));
    }

    public @Nullable Object value() {
        return value;
    }

    public Place place() {
        return place;
    }

    public String name() {
        return place.name();
    }

    public boolean isCell() {
        return value instanceof String && place.origin().isTable();
    }

    /** Tells whether it says nothing: null, or an empty cell. */
    public boolean isBlank() {
        return value == null || (isCell() && ((String) value).isBlank());
    }

    @SuppressWarnings("unchecked") // Nothing else is kept in a map.
    public Map<String, Node> toMembers() throws BadFileException {
        if (value instanceof Map<?, ?> members) {
            return (Map<String, Node>) members;
        }
        throw mismatch("an object");
    }

    @SuppressWarnings("unchecked") // Nothing else is kept in a list.
    public List<Node> toElements() throws BadFileException {
        if (value instanceof List<?> elements) {
            return (List<Node>) elements;
        }
        throw mismatch("a list");
    }

    public String toText() throws BadFileException {
        if (value instanceof String text) {
            return text;
        }
        boolean unquoted = value instanceof Number || value instanceof Boolean;
        throw mismatch("text").suggest(unquoted ? "Put it in quotes." : "");
    }

    public boolean toBoolean() throws BadFileException {
        if (value instanceof Boolean truth) {
            return truth;
        }
        if (isCell()) {
            return Cells.truth(this);
        }
        throw mismatch("true or false");
    }

    public long toWhole(long least, long most) throws BadFileException {
        if (value instanceof Long whole && whole >= least && whole <= most) {
            return whole;
        }
        BigDecimal number = toDecimal(true);
        if (number.compareTo(BigDecimal.valueOf(least)) < 0 || number.compareTo(BigDecimal.valueOf(most)) > 0) {
            throw mismatch("a whole number from " + least + " to " + most);
        }
        return number.longValue();
    }

    public double toDouble() throws BadFileException {
        return value instanceof Number number
                ? number.doubleValue()
                : toDecimal(false).doubleValue();
    }

    public BigDecimal toDecimal(boolean whole) throws BadFileException {
        BigDecimal number = isCell()
                ? Cells.number(this, whole)
                : value instanceof Number any && Double.isFinite(any.doubleValue())
                        ? new BigDecimal(any.toString())
                        : null;
        if (number == null || (whole && number.stripTrailingZeros().scale() > 0)) {
            throw mismatch(whole ? "a whole number" : "a number");
        }
        return number;
    }

    /** Returns it as maps, lists and scalars. */
    public @Nullable Object toPlain() {
        if (value instanceof Map<?, ?> members) {
            Map<Object, @Nullable Object> plain = new LinkedHashMap<>();
            members.forEach((name, member) -> plain.put(name, ((Node) member).toPlain()));
            return plain;
        }
        if (value instanceof List<?> elements) {
            List<@Nullable Object> plain = new ArrayList<>(elements.size());
            elements.forEach(element -> plain.add(((Node) element).toPlain()));
            return plain;
        }
        return value;
    }

    /** Returns about how many bytes it holds. */
    public long weight() {
        long bytes = BYTES_PER_VALUE + (value instanceof String text ? text.length() : 0);
        Collection<?> children = value instanceof List<?> elements ? elements : List.of();
        if (value instanceof Map<?, ?> members) {
            children = members.values();
        }
        for (Object child : children) {
            bytes += ((Node) child).weight();
        }
        return bytes;
    }

    public BadFileException fault(String problem) {
        return place.fault(problem);
    }

    public BadFileException mismatch(String wanted) {
        return fault((name().isEmpty() ? "the value" : "\"" + name() + "\"") + " must be " + wanted + ", not " + this);
    }

    @Override
    public Json.Kind kind() {
        if (value instanceof Map || value instanceof List) {
            return value instanceof Map ? Json.Kind.OBJECT : Json.Kind.ARRAY;
        }
        if (value instanceof String || value instanceof Number) {
            return value instanceof String ? Json.Kind.STRING : Json.Kind.NUMBER;
        }
        return value == null ? Json.Kind.NULL : Json.Kind.BOOLEAN;
    }

    @Override
    public int line() {
        return place.line();
    }

    @Override
    public Data get(String member) {
        Map<String, Node> members = forGame(this::toMembers);
        Node found = members.get(member);
        if (found == null) {
            throw error("\"" + member + "\" is missing"
                    + Suggestions.nearest(member, members.keySet())
                            .map(near -> ".\nDid you mean \"" + near + "\"?")
                            .orElse(""));
        }
        return found;
    }

    @Override
    public Data get(int index) {
        List<Node> elements = forGame(this::toElements);
        if (index < 0 || index >= elements.size()) {
            throw error("a list of " + elements.size() + " has no element " + index);
        }
        return elements.get(index);
    }

    @Override
    public Optional<Data> find(String member) {
        return value instanceof Map<?, ?> members && members.get(member) instanceof Node found && !found.isBlank()
                ? Optional.of(found)
                : Optional.empty();
    }

    @Override
    public Map<String, Data> asMap() {
        return Collections.unmodifiableMap(forGame(this::toMembers));
    }

    @Override
    public List<Data> asList() {
        return Collections.unmodifiableList(forGame(this::toElements));
    }

    @Override
    public String asString() {
        return forGame(this::toText);
    }

    @Override
    public boolean asBoolean() {
        return forGame(this::toBoolean);
    }

    @Override
    public int asInt() {
        return forGame(() -> (int) toWhole(Integer.MIN_VALUE, Integer.MAX_VALUE));
    }

    @Override
    public long asLong() {
        return forGame(() -> toWhole(Long.MIN_VALUE, Long.MAX_VALUE));
    }

    @Override
    public double asDouble() {
        return forGame(this::toDouble);
    }

    @Override
    public AssetException error(String problem) {
        return new AssetException(
                new AssetException.Place(place.origin().path(), line(), place.column()) + ": " + problem);
    }

    private interface Reading<T> {
        T read() throws BadFileException;
    }

    private <T> T forGame(Reading<T> reading) {
        try {
            return reading.read();
        } catch (BadFileException e) {
            throw error(e.getMessage() + (e.suggestion().isEmpty() ? "" : ".\n" + e.suggestion()));
        }
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Node node && Objects.equals(value, node.value);
    }

    @Override
    public final int hashCode() {
        return Objects.hashCode(value);
    }

    /** Returns the value in a few words, for messages. */
    @Override
    public String toString() {
        if (value instanceof String text) {
            return isBlank()
                    ? "an empty cell"
                    : "\"" + (text.length() > 40 ? text.substring(0, 40) + "..." : text) + "\"";
        }
        return value instanceof Map ? "an object" : value instanceof List ? "a list" : String.valueOf(value);
    }
}

package rgame.core.json;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rgame.core.BadFileException;
import rgame.core.Limits;

/**
 * An immutable JSON value that knows its place in its file, so that a loader's complaints name the member and the
 * line. A member that is {@code null} counts as absent. Comments and trailing commas are accepted.
 */
public final class Json {
    /** The kinds of JSON value. */
    public enum Kind {
        OBJECT,
        ARRAY,
        STRING,
        NUMBER,
        BOOLEAN,
        NULL
    }

    private final Kind kind;
    // A Map, a List, an int[] (for an array of unsigned 32-bit numbers), a String, a Long, a Double or a Boolean.
    private final @Nullable Object value;
    private final String name;
    private final int line;
    private final int column;

    Json(Kind kind, @Nullable Object value, String name, int line, int column) {
        this.kind = kind;
        this.value = value;
        this.name = name;
        this.line = line;
        this.column = column;
    }

    /** Parses a document in UTF-8, UTF-16 or UTF-32, with or without a byte order mark. */
    public static Json parse(byte[] document, Limits limits) throws BadFileException {
        return JsonReader.read(document, limits);
    }

    /** Writes strings, numbers, booleans, nulls, and lists and maps of those, as JSON on one line. */
    public static String write(@Nullable Object value) {
        return JsonWriter.write(value, false);
    }

    /** As {@link #write}, indented over several lines. */
    public static String writeIndented(@Nullable Object value) {
        return JsonWriter.write(value, true);
    }

    /** Returns what kind of value this is. */
    public Kind kind() {
        return kind;
    }

    /** Returns the line on which the value starts, from 1. */
    public int line() {
        return line;
    }

    /** Returns the column at which the value starts, from 1. */
    public int column() {
        return column;
    }

    /** Returns an exception about this value, to throw. */
    public BadFileException error(String problem) {
        return new BadFileException(problem).at(line, column);
    }

    /** Tells whether this is an object that has the member. */
    public boolean has(String member) {
        return member(member) != null;
    }

    /** Returns a member, if this is an object that has it. */
    public Optional<Json> find(String member) {
        return Optional.ofNullable(member(member));
    }

    /** Returns a member that must be there. */
    public Json get(String member) throws BadFileException {
        Json found = member(member);
        if (found == null) {
            throw kind == Kind.OBJECT ? error("\"" + member + "\" is missing") : expected("an object");
        }
        return found;
    }

    /** Returns a member that must be a string, or the fallback if it is absent. */
    public String getString(String member, String fallback) throws BadFileException {
        Json found = member(member);
        return found == null ? fallback : found.asString();
    }

    /** Returns a member that must be a whole number, or the fallback if it is absent. */
    public int getInt(String member, int fallback) throws BadFileException {
        Json found = member(member);
        return found == null ? fallback : found.asInt();
    }

    /** Returns a member that must be a number, or the fallback if it is absent. */
    public double getDouble(String member, double fallback) throws BadFileException {
        Json found = member(member);
        return found == null ? fallback : found.asDouble();
    }

    /** Returns a member that must be true or false, or the fallback if it is absent. */
    public boolean getBoolean(String member, boolean fallback) throws BadFileException {
        Json found = member(member);
        return found == null ? fallback : found.asBoolean();
    }

    /** Returns the elements of a member that must be an array, or none if it is absent. */
    public List<Json> getList(String member) throws BadFileException {
        Json found = member(member);
        return found == null ? List.of() : found.asList();
    }

    /** Returns the members of an object in file order, those that are {@code null} included. */
    @SuppressWarnings("unchecked") // The reader stores nothing else in a map.
    public Map<String, Json> asMap() throws BadFileException {
        if (value instanceof Map<?, ?> members) {
            return (Map<String, Json>) members;
        }
        throw expected("an object");
    }

    /** As {@link #asMap}, with every member of a name that comes more than once, where that has only the last. */
    public List<Map.Entry<String, Json>> asMembers() throws BadFileException {
        return value instanceof RepeatedMembers repeated ? repeated.all() : List.copyOf(asMap().entrySet());
    }

    /** Returns the elements of an array. */
    @SuppressWarnings("unchecked") // The reader stores nothing else in a list.
    public List<Json> asList() throws BadFileException {
        if (value instanceof List<?> elements) {
            return (List<Json>) elements;
        }
        if (value instanceof int[] packed) {
            return Arrays.asList(unpack(packed, packed.length, name, line, column));
        }
        throw expected("an array");
    }

    /** Returns an array of whole numbers from 0 to 2<sup>32</sup> - 1, each as its 32 bits, with no boxing. */
    public int[] asUnsignedInts() throws BadFileException {
        if (value instanceof int[] packed) {
            return packed.clone();
        }
        List<Json> elements = asList();
        int[] bits = new int[elements.size()];
        for (int i = 0; i < bits.length; i++) {
            bits[i] = (int) elements.get(i).within(0, 0xFFFF_FFFFL);
        }
        return bits;
    }

    /** Returns a string. */
    public String asString() throws BadFileException {
        if (value instanceof String text) {
            return text;
        }
        throw expected("a string");
    }

    /** Returns true or false. */
    public boolean asBoolean() throws BadFileException {
        if (value instanceof Boolean truth) {
            return truth;
        }
        throw expected("true or false");
    }

    /** Returns a finite number. */
    public double asDouble() throws BadFileException {
        if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
            return number.doubleValue();
        }
        throw expected("a number");
    }

    /** Returns a whole number, which may be written as {@code 2.0}. */
    public long asLong() throws BadFileException {
        if (value instanceof Long whole) {
            return whole;
        }
        if (value instanceof Double real && real == Math.rint(real) && Math.abs(real) < 0x1p63) {
            return real.longValue();
        }
        throw expected("a whole number");
    }

    /** Returns a whole number that fits an {@code int}. */
    public int asInt() throws BadFileException {
        return (int) within(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    static Json[] unpack(int[] packed, int count, String name, int line, int column) {
        Json[] elements = new Json[count];
        for (int i = 0; i < count; i++) {
            elements[i] = new Json(Kind.NUMBER, Integer.toUnsignedLong(packed[i]), name, line, column);
        }
        return elements;
    }

    private long within(long least, long most) throws BadFileException {
        long whole = asLong();
        if (whole < least || whole > most) {
            throw expected("a whole number from " + least + " to " + most);
        }
        return whole;
    }

    private @Nullable Json member(String member) {
        return value instanceof Map<?, ?> members && members.get(member) instanceof Json found && found.value != null
                ? found
                : null;
    }

    private BadFileException expected(String what) {
        return error((name.isEmpty() ? "the document" : "\"" + name + "\"") + " must be " + what + ", not " + this);
    }

    /** Returns the value in a few words, for messages. */
    @Override
    public String toString() {
        if (value instanceof String text) {
            return "\"" + (text.length() > 40 ? text.substring(0, 40) + "..." : text) + "\"";
        }
        return kind == Kind.OBJECT ? "an object" : kind == Kind.ARRAY ? "an array" : String.valueOf(value);
    }
}

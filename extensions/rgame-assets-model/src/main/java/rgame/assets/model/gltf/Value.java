package rgame.assets.model.gltf;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.core.BadFileException;
import rgame.core.json.Json;

/** One value in a {@link JsonIndex}. Its calls are those of core's {@link Json}, and a member that is null counts as absent. */
final class Value {
    private static final int NONE = -1;
    private static final int LONGEST_QUOTED = 40;

    private final JsonIndex index;
    private final int token;
    private final String name;

    Value(JsonIndex index, int token, String name) {
        this.index = index;
        this.token = token;
        this.name = name;
    }

    private int kind() {
        return index.tokens[token];
    }

    boolean isObject() {
        return kind() == JsonIndex.OBJECT;
    }

    boolean isArray() {
        return kind() == JsonIndex.ARRAY;
    }

    boolean isString() {
        return kind() == JsonIndex.STRING || kind() == JsonIndex.ESCAPED_STRING;
    }

    /** Knows a name by its hash and its length: none that glTF defines shares both with another. */
    private int tokenOf(String member) {
        int[] tokens = index.tokens;
        int end = tokens[token] == JsonIndex.OBJECT ? tokens[token + JsonIndex.DATUM] : token;
        int hash = member.hashCode();
        for (int key = token + JsonIndex.TOKEN_SIZE; key < end; ) {
            int value = key + JsonIndex.TOKEN_SIZE;
            if (tokens[key + JsonIndex.DATUM] == hash
                    && tokens[key + JsonIndex.END] - tokens[key + JsonIndex.START] == member.length() + 2) {
                return tokens[value] == JsonIndex.NULL ? NONE : value;
            }
            key = tokens[value] <= JsonIndex.ARRAY ? tokens[value + JsonIndex.DATUM] : value + JsonIndex.TOKEN_SIZE;
        }
        return NONE;
    }

    boolean has(String member) {
        return tokenOf(member) != NONE;
    }

    @Nullable
    Value find(String member) {
        int found = tokenOf(member);
        return found == NONE ? null : new Value(index, found, member);
    }

    Value get(String member) throws BadFileException {
        Value found = find(member);
        if (found == null) {
            throw isObject() ? error("\"" + member + "\" is missing") : expected("an object");
        }
        return found;
    }

    String getString(String member, String fallback) throws BadFileException {
        Value found = find(member);
        return found == null ? fallback : found.asString();
    }

    int getInt(String member, int fallback) throws BadFileException {
        Value found = find(member);
        return found == null ? fallback : found.asInt();
    }

    /** Returns a member that must be true or false, and is false if it is absent. */
    boolean isSet(String member) throws BadFileException {
        Value found = find(member);
        if (found != null && found.kind() != JsonIndex.TRUE && found.kind() != JsonIndex.FALSE) {
            throw found.expected("true or false");
        }
        return found != null && found.kind() == JsonIndex.TRUE;
    }

    List<Value> getList(String member) throws BadFileException {
        Value found = find(member);
        return found == null ? List.of() : found.asList();
    }

    List<Value> asList() throws BadFileException {
        if (!isArray()) {
            throw expected("an array");
        }
        List<Value> elements = new ArrayList<>();
        int end = index.after(token);
        for (int element = token + JsonIndex.TOKEN_SIZE; element < end; element = index.after(element)) {
            elements.add(new Value(index, element, name));
        }
        return elements;
    }

    Map<String, Value> asMap() throws BadFileException {
        if (!isObject()) {
            throw expected("an object");
        }
        Map<String, Value> members = new LinkedHashMap<>();
        int end = index.after(token);
        for (int key = token + JsonIndex.TOKEN_SIZE; key < end; key = index.after(key + JsonIndex.TOKEN_SIZE)) {
            String member = new Value(index, key, name).asString();
            members.put(member, new Value(index, key + JsonIndex.TOKEN_SIZE, member));
        }
        return members;
    }

    String asString() throws BadFileException {
        if (!isString()) {
            throw expected("a string");
        }
        return kind() == JsonIndex.STRING ? text(1, Integer.MAX_VALUE) : toJson().asString();
    }

    double asDouble() throws BadFileException {
        if (kind() == JsonIndex.INTEGER) {
            return index.tokens[token + JsonIndex.DATUM];
        }
        try {
            if (kind() == JsonIndex.NUMBER) {
                return Double.parseDouble(text(0, Integer.MAX_VALUE));
            }
        } catch (NumberFormatException malformed) {
            throw expected("a number");
        }
        throw expected("a number");
    }

    /** Returns a whole number, which may be written as {@code 2.0}. */
    int asInt() throws BadFileException {
        if (kind() == JsonIndex.INTEGER) {
            return index.tokens[token + JsonIndex.DATUM];
        }
        double number = asDouble();
        if (number != (int) number) {
            throw expected("a whole number below 2^31");
        }
        return (int) number;
    }

    /** Returns it as a tree that a game can keep. */
    Json toJson() throws BadFileException {
        try {
            return Json.parse(
                    Arrays.copyOfRange(index.text, start(), index.tokens[token + JsonIndex.END]), index.limits);
        } catch (BadFileException e) {
            throw e.at(line(), column());
        }
    }

    /** Returns its text, with some bytes left off each end and cut to a length. */
    private String text(int margin, int longest) {
        int length = index.tokens[token + JsonIndex.END] - start() - 2 * margin;
        return new String(index.text, start() + margin, Math.min(length, longest), UTF_8);
    }

    private int start() {
        return index.tokens[token + JsonIndex.START];
    }

    int line() {
        return index.lineOf(start());
    }

    int column() {
        return index.columnOf(start());
    }

    BadFileException error(String problem) {
        return new BadFileException(problem).at(line(), column());
    }

    private BadFileException expected(String what) {
        return error((name.isEmpty() ? "the document" : "\"" + name + "\"") + " must be " + what + ", not " + this);
    }

    @Override
    public String toString() {
        return isObject() ? "an object" : isArray() ? "an array" : text(0, LONGEST_QUOTED);
    }
}

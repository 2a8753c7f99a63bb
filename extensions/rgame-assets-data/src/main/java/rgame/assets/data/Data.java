package rgame.assets.data;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import rgame.core.AssetException;
import rgame.core.Limit;
import rgame.core.json.Json;

/**
 * A JSON, YAML, TOML, CSV or TSV file as a tree, for data that has no record. Immutable; trees are equal if their values
 * are, wherever they were written.
 *
 * <pre>{@code int hp = assets.get(Data.class, "monsters.yaml").get().get("slime").get("hp").asInt();}</pre>
 *
 * <p>A table is a list of objects, from column name to string. Its cells can also be asked for as numbers and booleans.
 * A method that is asked for what the value is not throws an {@link AssetException} with its file and line.
 */
public interface Data {
    /** Values in one file, with YAML's aliases written out. */
    Limit VALUES = new Limit("data-values", 1 << 22);

    /** Returns what kind of value this is. */
    Json.Kind kind();

    /** Returns the line on which it starts, from 1. A member starts at its name. */
    int line();

    /** Returns a member that must be there. */
    Data get(String member);

    /** Returns an element of a list, from 0. */
    Data get(int index);

    /** Returns a member, if this is an object that has it and it is neither null nor an empty cell. */
    Optional<Data> find(String member);

    /** Returns the members of an object, in file order. */
    Map<String, Data> asMap();

    /** Returns the elements of a list. */
    List<Data> asList();

    /** Returns a string. A date is the string that was written. */
    String asString();

    /** Returns true or false. */
    boolean asBoolean();

    /** Returns a whole number that fits an {@code int}. It may be written as {@code 2.0}. */
    int asInt();

    /** Returns a whole number that fits a {@code long}. */
    long asLong();

    /** Returns a number. */
    double asDouble();

    /** Returns an exception about this value that starts with its file and line, to throw. */
    AssetException error(String problem);
}

package rgame.assets.tilemap.properties;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import rgame.core.spi.MemberNames;

/**
 * A property whose type is an enum of the project. Games see what the file stores, or the constants that it stands for.
 *
 * @param stored a string or a whole number
 */
public record Choice(Object stored, EnumType type) {
    /** Returns a value with each choice in it as the file stores it. */
    public static Object asStored(Object value) {
        if (value instanceof List<?> items) {
            return items.stream().map(Choice::asStored).toList();
        }
        return value instanceof Choice choice ? choice.stored : value;
    }

    /** Returns the names that it stands for. A number that the enum has no value for stays a number. */
    List<String> names() {
        if (!(stored instanceof Integer number)) {
            return type.flags() ? split(stored.toString()) : List.of(stored.toString());
        }
        if (!type.flags()) {
            return List.of(nameAt(number, number));
        }
        return bits(number).stream().map(bit -> nameAt(bit, 1 << bit)).toList();
    }

    /** Returns one choice for each value that it holds. */
    List<Choice> singles() {
        if (!type.flags()) {
            return List.of(this);
        }
        return stored instanceof Integer number
                ? bits(number).stream().map(bit -> new Choice(1 << bit, type)).toList()
                : names().stream().map(name -> new Choice(name, type)).toList();
    }

    /** Finds the constant of its one value by name; by position only for a number, if the enums share no name at all. */
    @Nullable
    Object among(Object[] constants) {
        List<String> names = names();
        if (names.size() != 1) {
            return null;
        }
        if (stored instanceof Integer && type.values().stream().allMatch(name -> named(name, constants) == null)) {
            int index = type.values().indexOf(names.get(0));
            return index >= 0 && index < constants.length ? constants[index] : null;
        }
        return named(names.get(0), constants);
    }

    static @Nullable Object named(String name, Object[] constants) {
        for (Object constant : constants) {
            if (MemberNames.match(name, ((Enum<?>) constant).name())) {
                return constant;
            }
        }
        return null;
    }

    static List<String> split(String names) {
        return Arrays.stream(names.split(",")).filter(name -> !name.isEmpty()).toList();
    }

    /** Returns the indices of the bits that are set. */
    static List<Integer> bits(int number) {
        return IntStream.range(0, Integer.SIZE)
                .filter(bit -> ((number >>> bit) & 1) != 0)
                .boxed()
                .toList();
    }

    private String nameAt(int index, int number) {
        return index >= 0 && index < type.values().size() ? type.values().get(index) : String.valueOf(number);
    }

    @Override
    public String toString() {
        return String.join(",", names());
    }
}

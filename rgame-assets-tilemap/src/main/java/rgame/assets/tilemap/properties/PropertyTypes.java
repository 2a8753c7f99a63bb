package rgame.assets.tilemap.properties;

import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.assets.tilemap.MapProperties;
import rgame.assets.tilemap.MapProperties.Owner;
import rgame.assets.tilemap.PropertyValue.Color;
import rgame.assets.tilemap.PropertyValue.FileRef;
import rgame.assets.tilemap.PropertyValue.ObjectRef;
import rgame.core.AssetException;
import rgame.core.spi.MemberNames;

/** Turns a stored property into the type that a game asks for. */
public final class PropertyTypes {
    private PropertyTypes() {}

    /** Returns null for a value that is absent or unset. */
    @SuppressWarnings("unchecked") // The class of a primitive is a Class of its box, but refuses to cast one.
    public static <T> @Nullable T convert(@Nullable Object value, Class<T> type, Owner owner, String name) {
        if (value == null || isUnset(value, type)) {
            return null;
        }
        Class<?> boxed = type.isPrimitive() ? MethodType.methodType(type).wrap().returnType() : type;
        Object converted = boxed.isInstance(value) ? value : coerce(value, boxed);
        if (converted == null) {
            String found = value instanceof String ? "\"" + value + "\"" : value.toString();
            throw error(owner, "property \"" + name + "\" must be " + inWords(boxed) + ", not " + found);
        }
        return (T) converted;
    }

    public static <T> List<T> convertAll(List<?> items, Class<T> type, Owner owner, String name) {
        List<T> converted = new ArrayList<>();
        for (Object item : items) {
            T value = convert(item, type, owner, name);
            if (value != null) {
                converted.add(value);
            }
        }
        return List.copyOf(converted);
    }

    public static AssetException error(Owner owner, String problem) {
        return new AssetException(
                owner.file() + (owner.line() > 0 ? ":" + owner.line() : "") + ": " + owner + ": " + problem);
    }

    private static boolean isUnset(Object value, Class<?> wanted) {
        return (value instanceof Color color && !color.isSet())
                || (value instanceof FileRef file && file.path().isEmpty())
                || (value instanceof ObjectRef object && object.id() == 0)
                || ("".equals(value) && (wanted == Color.class || wanted == FileRef.class));
    }

    private static @Nullable Object coerce(Object value, Class<?> type) {
        if (type == String.class) {
            boolean printable = value instanceof Number || value instanceof Boolean || value instanceof Color;
            return value instanceof FileRef file ? file.path() : printable ? value.toString() : null;
        }
        if (type == Boolean.class) {
            boolean yes = value.equals("true") || value.equals("1");
            boolean no = value.equals("false") || value.equals("0");
            return yes == no ? null : Boolean.valueOf(yes);
        }
        if (type == Color.class) {
            return value instanceof String text ? Color.parse(text).orElse(null) : null;
        }
        if (type == ObjectRef.class) {
            // JSON drops the types of a class's members.
            return value instanceof Integer id ? new ObjectRef(id) : null;
        }
        if (type.isEnum()) {
            return constant(value, type.getEnumConstants());
        }
        if (type.isRecord() && value instanceof MapProperties members) {
            return members.bind(type.asSubclass(Record.class));
        }
        return number(numberIn(value), type);
    }

    private static double numberIn(Object value) {
        if (value instanceof String text) {
            try {
                return Double.parseDouble(text);
            } catch (NumberFormatException e) {
                return Double.NaN;
            }
        }
        return value instanceof Number number
                ? number.doubleValue()
                : value instanceof Color color
                        ? color.argb()
                        : value instanceof ObjectRef object ? object.id() : Double.NaN;
    }

    private static @Nullable Object number(double number, Class<?> type) {
        if (Double.isNaN(number)) {
            return null;
        } else if (type == Double.class) {
            return number;
        } else if (type == Float.class) {
            return (float) number;
        } else if (type == Integer.class && number == (int) number) {
            return (int) number;
        } else if (type == Long.class && number == Math.rint(number)) {
            return (long) number;
        }
        return null;
    }

    private static @Nullable Object constant(Object value, Object[] constants) {
        if (value instanceof Integer index) {
            return index >= 0 && index < constants.length ? constants[index] : null;
        }
        for (Object constant : constants) {
            if (value instanceof String text && MemberNames.match(text, ((Enum<?>) constant).name())) {
                return constant;
            }
        }
        return null;
    }

    private static String inWords(Class<?> type) {
        if (type.isEnum()) {
            return "one of " + Arrays.toString(type.getEnumConstants());
        }
        Map<Class<?>, String> words = Map.of(
                String.class,
                "text",
                Boolean.class,
                "true or false",
                Integer.class,
                "a whole number",
                Long.class,
                "a whole number",
                Double.class,
                "a number",
                Float.class,
                "a number",
                Color.class,
                "a colour",
                FileRef.class,
                "a file",
                MapProperties.class,
                "a class");
        return words.getOrDefault(type, "a " + type.getSimpleName());
    }
}

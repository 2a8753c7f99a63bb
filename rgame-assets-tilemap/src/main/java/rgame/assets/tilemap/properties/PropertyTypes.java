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

/** Turns a stored property into the type that a game asks for. */
public final class PropertyTypes {
    private PropertyTypes() {}

    /** Returns null for a value that is absent or unset. */
    @SuppressWarnings("unchecked") // The class of a primitive is a Class of its box, but refuses to cast one.
    public static <T> @Nullable T convert(@Nullable Object value, Class<T> type, Owner owner, String name) {
        if (value == null || isUnset(value, type)) {
            return null;
        } else if (type == Choice.class) {
            // The reader asks whether a member's default is one.
            return value instanceof Choice ? type.cast(value) : null;
        }
        Class<?> boxed = type.isPrimitive() ? MethodType.methodType(type).wrap().returnType() : type;
        Object converted = coerce(value, boxed);
        if (converted == null) {
            throw mismatch(value, boxed, owner, name);
        }
        return (T) converted;
    }

    public static <T> List<T> convertAll(Object list, Class<T> type, Owner owner, String name) {
        List<?> items = itemsOf(list, type);
        if (items == null) {
            throw mismatch(list, List.class, owner, name);
        }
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

    private static AssetException mismatch(Object value, Class<?> type, Owner owner, String name) {
        String found = value instanceof String || value instanceof Choice ? "\"" + value + "\"" : value.toString();
        boolean several = type.isEnum()
                && value instanceof Choice choice
                && choice.names().size() > 1;
        return error(
                owner,
                "property \"" + name + "\" must be " + inWords(type) + ", not " + found
                        + (several ? ".\nIt holds several flags: ask for a Set." : ""));
    }

    /** A game that asks for several constants has said that the value holds flags, even if no project does. */
    private static @Nullable List<?> itemsOf(Object value, Class<?> itemType) {
        if (value instanceof Choice choice) {
            return choice.singles();
        } else if (itemType.isEnum() && value instanceof String names) {
            return Choice.split(names);
        } else if (itemType.isEnum() && value instanceof Integer flags) {
            return Choice.bits(flags);
        }
        return value instanceof List<?> items ? items : null;
    }

    private static boolean isUnset(Object value, Class<?> wanted) {
        return (value instanceof Color color && !color.isSet())
                || (value instanceof FileRef file && file.path().isEmpty())
                || (value instanceof ObjectRef object && object.id() == 0)
                || (wanted.isEnum()
                        && value instanceof Choice choice
                        && choice.names().isEmpty())
                || ("".equals(value) && (wanted == Color.class || wanted == FileRef.class));
    }

    private static @Nullable Object coerce(Object value, Class<?> type) {
        if (value instanceof Choice choice && (type.isEnum() || type == String.class)) {
            return type.isEnum() ? choice.among(type.getEnumConstants()) : choice.toString();
        }
        Object stored = Choice.asStored(value);
        return type.isInstance(stored) ? stored : reinterpret(stored, type);
    }

    private static @Nullable Object reinterpret(Object value, Class<?> type) {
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
        return value instanceof String name ? Choice.named(name, constants) : null;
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

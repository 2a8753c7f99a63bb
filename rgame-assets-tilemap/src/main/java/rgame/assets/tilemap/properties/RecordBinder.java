package rgame.assets.tilemap.properties;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import rgame.assets.tilemap.MapProperties;
import rgame.core.AssetException;
import rgame.core.spi.MemberNames;

/** Fills a game's record from properties. */
public final class RecordBinder {
    private RecordBinder() {}

    public static <R extends Record> R bind(MapProperties properties, Class<R> type) {
        RecordComponent[] components = type.getRecordComponents();
        Class<?>[] types = new Class<?>[components.length];
        Object[] values = new Object[components.length];
        for (int i = 0; i < components.length; i++) {
            types[i] = components[i].getType();
            values[i] = value(properties, nameOf(components[i], properties), components[i].getGenericType());
        }
        try {
            Constructor<R> constructor = type.getDeclaredConstructor(types);
            constructor.trySetAccessible();
            return constructor.newInstance(values);
        } catch (InvocationTargetException e) {
            AssetException refusal = PropertyTypes.error(
                    properties.owner(), type.getSimpleName() + " refuses its properties: " + e.getCause());
            throw new AssetException(refusal.problem(), e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(
                    "cannot create " + type.getName() + ": add \"opens " + type.getPackageName()
                            + " to rgame.assets.tilemap;\" to its module-info.java",
                    e);
        }
    }

    private static String nameOf(RecordComponent component, MapProperties properties) {
        String wanted = component.getName();
        if (!properties.has(wanted)) {
            for (String name : properties.asMap().keySet()) {
                if (MemberNames.match(name, wanted)) {
                    return name;
                }
            }
        }
        return wanted;
    }

    private static Object value(MapProperties properties, String name, Type type) {
        if (type instanceof Class<?> simple) {
            return properties.get(name, simple);
        }
        if (type instanceof ParameterizedType generic) {
            Type argument = generic.getActualTypeArguments()[0];
            if (generic.getRawType() == List.class && argument instanceof Class<?> item) {
                return properties.getList(name, item);
            }
            if (generic.getRawType() == Set.class && argument instanceof Class<?> item) {
                return properties.getSet(name, item);
            }
            if (generic.getRawType() == EnumSet.class && argument instanceof Class<?> item) {
                return enumSet(properties, name, item);
            }
            if (generic.getRawType() == Optional.class) {
                return argument instanceof Class<?> simple
                        ? properties.find(name, simple)
                        : properties.has(name) ? Optional.of(value(properties, name, argument)) : Optional.empty();
            }
        }
        throw new IllegalArgumentException("the property \"" + name + "\" cannot be bound to a " + type.getTypeName());
    }

    @SuppressWarnings("unchecked") // The argument of an EnumSet is an enum.
    private static <E extends Enum<E>> EnumSet<E> enumSet(MapProperties properties, String name, Class<?> item) {
        EnumSet<E> set = EnumSet.noneOf((Class<E>) item);
        set.addAll(properties.getList(name, (Class<E>) item));
        return set;
    }
}

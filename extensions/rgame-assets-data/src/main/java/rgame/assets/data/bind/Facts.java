package rgame.assets.data.bind;

import com.fasterxml.jackson.databind.util.ClassUtil;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import rgame.assets.data.tree.Node;
import rgame.core.AssetKey;
import rgame.core.Handle;

/** Turns a bound value into the maps, lists and scalars that {@code rgame inspect} prints. */
public final class Facts {
    private Facts() {}

    /** A reference is its path. A component that is absent is left out. */
    public static @Nullable Object of(@Nullable Object value) {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            return value;
        } else if (value instanceof Node node) {
            return node.toPlain();
        } else if (value instanceof Handle<?> part) {
            return part.key().path();
        } else if (value instanceof AssetKey<?> link) {
            return link.path();
        } else if (value instanceof Record record) {
            return components(record);
        } else if (value instanceof Map<?, ?> map) {
            Map<String, @Nullable Object> facts = new LinkedHashMap<>();
            map.forEach((key, member) -> facts.put(String.valueOf(of(key)), of(member)));
            return facts;
        } else if (value instanceof Collection<?> elements) {
            return elementsOf(elements.toArray());
        }
        return value.getClass().isArray() ? elementsOf(value) : contentOf(value);
    }

    private static Map<String, Object> components(Record record) {
        Map<String, Object> facts = new LinkedHashMap<>();
        for (RecordComponent component : record.getClass().getRecordComponents()) {
            Method accessor = component.getAccessor();
            ClassUtil.checkAndFixAccess(accessor, true);
            try {
                Object fact = of(accessor.invoke(record));
                if (fact != null) {
                    facts.put(component.getName(), fact);
                }
            } catch (ReflectiveOperationException e) {
                throw new LinkageError("cannot read " + component, e);
            }
        }
        return facts;
    }

    private static List<@Nullable Object> elementsOf(Object array) {
        List<@Nullable Object> facts = new ArrayList<>();
        for (int i = 0; i < Array.getLength(array); i++) {
            facts.add(of(Array.get(array, i)));
        }
        return facts;
    }

    private static @Nullable Object contentOf(Object value) {
        if (value instanceof Optional<?> optional) {
            return of(optional.orElse(null));
        } else if (value instanceof OptionalInt optional) {
            return optional.isPresent() ? optional.getAsInt() : null;
        } else if (value instanceof OptionalLong optional) {
            return optional.isPresent() ? optional.getAsLong() : null;
        } else if (value instanceof OptionalDouble optional) {
            return optional.isPresent() ? optional.getAsDouble() : null;
        }
        return value.toString();
    }
}

package rgame.assets.data.bind;

import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.deser.ContextualDeserializer;
import java.io.IOException;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.assets.data.tree.Node;
import rgame.assets.data.tree.Origin;
import rgame.assets.data.tree.TreeBuilder;

/** Reads arrays, lists, sets and maps. All who hold a handle share the value, so collections are unmodifiable. */
final class ContainerDeserializer extends NodeDeserializer implements ContextualDeserializer {
    private final JavaType type;
    private final @Nullable Slot keys;
    private final @Nullable Slot values;

    ContainerDeserializer(JavaType type, @Nullable Slot keys, @Nullable Slot values) {
        this.type = type;
        this.keys = keys;
        this.values = values;
    }

    static boolean reads(JavaType type) {
        return type.isArrayType()
                || Set.of(List.class, Collection.class, Set.class, Map.class).contains(type.getRawClass());
    }

    @Override
    public JsonDeserializer<?> createContextual(DeserializationContext binding, BeanProperty property)
            throws JsonMappingException {
        return new ContainerDeserializer(
                type,
                type.isMapLikeType() ? Slot.of(type.getKeyType(), null, binding) : null,
                Slot.of(type.getContentType(), property, binding));
    }

    @Override
    Object read(Node node, DeserializationContext binding) throws IOException {
        Slot slot = Objects.requireNonNull(values);
        if (keys != null) {
            return map(node.toMembers().values(), keys, slot, binding);
        }
        List<Node> elements = node.toElements();
        if (type.isArrayType()) {
            Object array = Array.newInstance(type.getContentType().getRawClass(), elements.size());
            for (int i = 0; i < elements.size(); i++) {
                Array.set(array, i, slot.read(elements.get(i), binding));
            }
            return array;
        }
        @Nullable Object[] read = new Object[elements.size()];
        for (int i = 0; i < read.length; i++) {
            read[i] = slot.read(elements.get(i), binding);
        }
        return type.hasRawClass(Set.class)
                ? Collections.unmodifiableSet(new LinkedHashSet<>(Arrays.asList(read)))
                : Collections.unmodifiableList(Arrays.asList(read));
    }

    private static Object map(Collection<Node> members, Slot keys, Slot values, DeserializationContext binding)
            throws IOException {
        Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
        Map<@Nullable Object, Node> keyed = new HashMap<>();
        for (Node member : members) {
            Object key = member.name();
            if (!keys.type().hasRawClass(String.class)) {
                key = keys.read(asCell(member), binding);
                // FIRE and fire are one key, and so are 1 and 01.
                Node earlier = keyed.put(key, member);
                if (earlier != null) {
                    throw TreeBuilder.duplicate(member.place(), earlier.line());
                }
            }
            map.put(key, values.read(member, binding));
        }
        return Collections.unmodifiableMap(map);
    }

    /** A key is text that may stand for a number, as a table's cell is. */
    private static Node asCell(Node member) {
        Node.Place place = member.place();
        return new Node(
                member.name(),
                new Node.Place(new Origin(place.origin().path(), '.'), "", place.line(), place.column()));
    }
}

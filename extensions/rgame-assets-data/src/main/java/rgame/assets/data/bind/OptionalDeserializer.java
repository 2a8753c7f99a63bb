package rgame.assets.data.bind;

import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.deser.ContextualDeserializer;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import rgame.assets.data.tree.Node;

/** Reads {@link Optional} and its primitive kin. Null and an empty cell are empty. */
final class OptionalDeserializer extends NodeDeserializer implements ContextualDeserializer {
    private record Kind(Class<?> content, Object empty, UnaryOperator<Object> present) {}

    private static final Map<Class<?>, Kind> KINDS = Map.of(
            Optional.class, new Kind(Object.class, Optional.empty(), Optional::of),
            OptionalInt.class, new Kind(int.class, OptionalInt.empty(), value -> OptionalInt.of((Integer) value)),
            OptionalLong.class, new Kind(long.class, OptionalLong.empty(), value -> OptionalLong.of((Long) value)),
            OptionalDouble.class,
                    new Kind(double.class, OptionalDouble.empty(), value -> OptionalDouble.of((Double) value)));

    private final JavaType type;
    private final Kind kind;
    private final @Nullable Slot content;

    OptionalDeserializer(JavaType type, @Nullable Slot content) {
        this.type = type;
        this.kind = Objects.requireNonNull(KINDS.get(type.getRawClass()));
        this.content = content;
    }

    /** Returns null for a type that is no optional. */
    static @Nullable Object emptyOf(Class<?> type) {
        Kind kind = KINDS.get(type);
        return kind == null ? null : kind.empty();
    }

    @Override
    public JsonDeserializer<?> createContextual(DeserializationContext binding, BeanProperty property)
            throws JsonMappingException {
        JavaType held = type.hasRawClass(Optional.class)
                ? type.containedTypeOrUnknown(0)
                : binding.constructType(kind.content());
        return new OptionalDeserializer(type, Slot.of(held, property, binding));
    }

    @Override
    Object read(Node node, DeserializationContext binding) throws IOException {
        Object value = node.isBlank() ? null : Objects.requireNonNull(content).read(node, binding);
        return value == null ? kind.empty() : kind.present().apply(value);
    }

    @Override
    public Object getNullValue(DeserializationContext binding) {
        return kind.empty();
    }
}

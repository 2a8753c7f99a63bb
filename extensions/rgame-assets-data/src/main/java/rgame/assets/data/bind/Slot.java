package rgame.assets.data.bind;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.jsontype.TypeDeserializer;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.assets.data.tree.Node;
import rgame.core.BadFileException;
import rgame.core.spi.MemberNames;

/**
 * A place for a value of one declared type: a record's component, a list's elements, the top of a file.
 *
 * @param kinds how a value names its kind, if the type has {@link JsonTypeInfo}
 */
record Slot(
        JavaType type,
        JsonDeserializer<?> deserializer,
        @Nullable TypeDeserializer kinds) {
    static Slot of(JavaType type, @Nullable BeanProperty property, DeserializationContext binding)
            throws JsonMappingException {
        JsonDeserializer<?> annotated = type.getValueHandler();
        TypeDeserializer kinds = type.getTypeHandler();
        return new Slot(
                type,
                annotated != null
                        ? binding.handleSecondaryContextualization(annotated, property, type)
                        : binding.findContextualValueDeserializer(type, property),
                kinds != null ? kinds : binding.getFactory().findTypeDeserializer(binding.getConfig(), type));
    }

    @Nullable
    Object read(Node node, DeserializationContext binding) throws IOException {
        if (kinds == null) {
            return deserializer instanceof NodeDeserializer own ? own.read(node, binding) : readTokens(node, binding);
        }
        JsonTypeInfo.As style = kinds.getTypeInclusion();
        boolean inMember = style == JsonTypeInfo.As.PROPERTY || style == JsonTypeInfo.As.EXISTING_PROPERTY;
        return inMember && kinds.getPropertyName() != null
                ? readNamedKind(node, kinds, binding)
                : readTokens(node, binding);
    }

    /** Databind would buffer the members before the one that names the kind, and lose their lines. */
    private @Nullable Object readNamedKind(Node node, TypeDeserializer named, DeserializationContext binding)
            throws IOException {
        Map<String, Node> members = new LinkedHashMap<>(node.toMembers());
        Node name = members.values().stream()
                .filter(member -> MemberNames.match(member.name(), named.getPropertyName()))
                .findFirst()
                .orElse(null);
        JavaType kind = name == null ? null : named.getTypeIdResolver().typeFromId(binding, name.toText());
        if (name == null && type.isRecordType()) {
            kind = type;
        } else if (kind == null && named.hasDefaultImpl()) {
            kind = binding.constructType(named.getDefaultImpl());
        } else if (kind == null || !kind.isTypeOrSubTypeOf(type.getRawClass())) {
            String known = "one of " + named.getTypeIdResolver().getDescForKnownTypeIds();
            throw name != null
                    ? name.mismatch(known)
                    : node.fault("\"" + named.getPropertyName() + "\" is missing, which must be " + known);
        }
        JsonDeserializer<?> ofKind = binding.findContextualValueDeserializer(kind, null);
        if (name != null && !(ofKind instanceof RecordDeserializer record && record.hasMember(name.name(), binding))) {
            members.remove(name.name());
        }
        return new Slot(kind, ofKind, null).read(new Node(members, node.place()), binding);
    }

    /** For the types that are databind's or the game's to read. All their errors get the line on which the value starts. */
    private @Nullable Object readTokens(Node node, DeserializationContext binding) throws IOException {
        String typeName = type.getRawClass().getSimpleName();
        if (node.value() == null) {
            if (type.isJavaLangObject()) {
                return null;
            }
            throw node.mismatch("a " + typeName);
        }
        DeserializationContext inner = Binder.withTokens(node, binding);
        try (JsonParser tokens = inner.getParser()) {
            return kinds == null
                    ? deserializer.deserialize(tokens, inner)
                    : deserializer.deserializeWithType(tokens, inner, kinds);
        } catch (JsonProcessingException e) {
            throw e.getCause() instanceof BadFileException own
                    ? own
                    : refusal(node, typeName, e.getOriginalMessage(), e);
        } catch (IllegalArgumentException e) {
            throw refusal(node, typeName, e.getMessage(), e);
        }
    }

    private static BadFileException refusal(Node node, String typeName, @Nullable String reason, Exception cause) {
        return new BadFileException("\"" + node.name() + "\" is no " + typeName + ": " + reason, cause)
                .at(node.line(), node.place().column());
    }
}

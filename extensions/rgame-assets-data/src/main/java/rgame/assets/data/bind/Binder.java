package rgame.assets.data.bind;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.deser.DefaultDeserializationContext;
import com.fasterxml.jackson.databind.exc.InvalidDefinitionException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.type.TypeFactory;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import java.io.IOException;
import java.lang.reflect.InaccessibleObjectException;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import rgame.assets.data.tree.Node;
import rgame.core.BadFileException;
import rgame.core.spi.LoadContext;

/** Makes records of trees. It remembers the game's classes, so each manager has its own. Safe from any thread. */
public final class Binder {
    // The features hold for the types that are left to databind, such as a class that is no record.
    private final ObjectMapper mapper = JsonMapper.builder()
            .addModule(new StrictModule())
            // The default factory's cache is static, and would keep a mod's classes.
            .typeFactory(TypeFactory.createDefaultInstance())
            .polymorphicTypeValidator(new StrictModule.NoClassNames())
            .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT, DeserializationFeature.WRAP_EXCEPTIONS)
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS, MapperFeature.USE_GETTERS_AS_SETTERS)
            .build();
    private final Map<Class<?>, Slot> tops = new ConcurrentHashMap<>();

    public <T> T bind(Node node, Class<T> type, LoadContext load) throws IOException {
        DeserializationContext binding = newBinding(null, load);
        try {
            Slot top = tops.get(type);
            if (top == null) {
                top = Slot.of(mapper.constructType(type), null, binding);
                tops.put(type, top);
            }
            return type.cast(Objects.requireNonNull(top.read(node, binding)));
        } catch (InvalidDefinitionException e) {
            throw unfit(type, e.getOriginalMessage(), e);
        } catch (IllegalArgumentException e) {
            throw unfit(type, String.valueOf(e.getMessage()), e);
        }
    }

    public <T> Optional<T> blank(Class<T> type, LoadContext load) {
        return new Blanks(mapper.getTypeFactory(), load)
                .blank(mapper.constructType(type))
                .map(type::cast);
    }

    /** Returns a binding within another whose parser is at a node's first token, for a deserializer that reads tokens. */
    static DeserializationContext withTokens(Node node, DeserializationContext outer) throws IOException {
        Binder binder = (Binder) outer.getAttribute(Binder.class);
        try (TokenBuffer tokens = new TokenBuffer(binder.mapper, false)) {
            tokens.writeObject(node.toPlain());
            return binder.newBinding(tokens.asParserOnFirstToken(), NodeDeserializer.loadOf(outer))
                    .setAttribute(Node.Place.class, node.place());
        }
    }

    private DeserializationContext newBinding(@Nullable JsonParser tokens, LoadContext load) {
        return ((DefaultDeserializationContext) mapper.getDeserializationContext())
                .createInstance(mapper.getDeserializationConfig(), tokens, null)
                .setAttribute(Binder.class, this)
                .setAttribute(LoadContext.class, load);
    }

    private static BadFileException unfit(Class<?> type, String reason, Exception e) {
        for (Throwable cause = e; cause != null; cause = cause.getCause()) {
            if (cause instanceof InaccessibleObjectException) {
                // It may be a component's record, of another package. Only the JDK's message names that.
                Matcher closed =
                        Pattern.compile("\"(?:opens|exports) ([^\"]+)\"").matcher(String.valueOf(cause.getMessage()));
                String name = closed.find() ? closed.group(1) : type.getPackageName();
                return new BadFileException("the records of " + name + " are closed to other modules", e)
                        .suggest("Add \"opens " + name
                                + " to com.fasterxml.jackson.databind;\" to its module-info.java.");
            }
        }
        return new BadFileException(type.getSimpleName() + " cannot be read from a file: " + reason, e);
    }
}

package rgame.assets.data.bind;

import com.fasterxml.jackson.databind.AnnotationIntrospector;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import rgame.assets.data.tree.Node;
import rgame.core.BadFileException;
import rgame.core.spi.MemberNames;
import rgame.core.spi.Suggestions;

/** Reads an enum's constant by its name, and never by its number, which changes when one is added. */
final class ConstantDeserializer extends NodeDeserializer {
    private final Map<String, Object> byName = new LinkedHashMap<>();
    private final Map<String, Object> byPlainName = new HashMap<>();

    ConstantDeserializer(BeanDescription type, DeserializationConfig config) {
        Enum<?>[] constants = (Enum<?>[]) type.getBeanClass().getEnumConstants();
        AnnotationIntrospector annotations = config.getAnnotationIntrospector();
        String[] renamed =
                annotations.findEnumValues(config, type.getClassInfo(), constants, new String[constants.length]);
        String[][] aliases = new String[constants.length][];
        annotations.findEnumAliases(config, type.getClassInfo(), constants, aliases);
        for (int i = 0; i < constants.length; i++) {
            String name = Objects.requireNonNullElse(renamed[i], constants[i].name());
            byName.put(name, constants[i]);
            byPlainName.putIfAbsent(MemberNames.plain(name), constants[i]);
            for (String alias : Objects.requireNonNullElse(aliases[i], new String[0])) {
                byPlainName.putIfAbsent(MemberNames.plain(alias), constants[i]);
            }
        }
    }

    @Override
    Object read(Node node, DeserializationContext binding) throws BadFileException {
        String name = node.value() instanceof String text ? text : "";
        Object constant = byName.containsKey(name) ? byName.get(name) : byPlainName.get(MemberNames.plain(name));
        if (constant == null) {
            throw node.mismatch("one of " + byName.keySet())
                    .suggest(Suggestions.nearest(name, byName.keySet())
                            .filter(near -> !name.isEmpty())
                            .map(near -> "Did you mean \"" + near + "\"?")
                            .orElse(""));
        }
        return constant;
    }
}

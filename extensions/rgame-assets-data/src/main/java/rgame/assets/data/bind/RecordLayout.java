package rgame.assets.data.bind;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.deser.BeanDeserializerBase;
import com.fasterxml.jackson.databind.deser.SettableBeanProperty;
import com.fasterxml.jackson.databind.util.ClassUtil;
import java.lang.annotation.Annotation;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rgame.core.spi.MemberNames;
import rgame.core.spi.Suggestions;

/** A record's components by the names that a file may give them, and which of them may be left out. */
final class RecordLayout {
    /** Editors read it, to complete and check the file. */
    private static final String SCHEMA = "$schema";

    record Component(String name, int index, Slot slot, boolean isRequired) {
        boolean isList() {
            return slot.type().isCollectionLikeType() || slot.type().isArrayType();
        }
    }

    private final List<Component> components = new ArrayList<>();
    private final Map<String, Component> byName = new HashMap<>();
    private final Map<String, Component> byPlainName = new HashMap<>();
    private final Set<String> ignored = new HashSet<>(Set.of(SCHEMA));
    private final boolean ignoresAllOthers;
    private final @Nullable Object[] absent;

    RecordLayout(BeanDeserializerBase introspected, BeanDescription description, DeserializationConfig config) {
        SettableBeanProperty[] parameters = introspected.getValueInstantiator().getFromObjectArguments(config);
        absent = new Object[parameters == null ? 0 : parameters.length];
        for (int i = 0; parameters != null && i < parameters.length; i++) {
            Class<?> type = parameters[i].getType().getRawClass();
            absent[i] = type.isPrimitive() ? ClassUtil.defaultValue(type) : OptionalDeserializer.emptyOf(type);
        }
        introspected
                .creatorProperties()
                .forEachRemaining(property -> add(property, description.getBeanClass(), config));
        components.sort(Comparator.comparingInt(Component::index));

        JsonIgnoreProperties.Value ignoral =
                config.getDefaultPropertyIgnorals(description.getBeanClass(), description.getClassInfo());
        ignoresAllOthers = ignoral != null && ignoral.getIgnoreUnknown();
        Stream.concat(
                        description.getIgnoredPropertyNames().stream(),
                        ignoral == null ? Stream.empty() : ignoral.findIgnoredForDeserialization().stream())
                .forEach(name -> ignored.add(MemberNames.plain(name)));
    }

    private void add(SettableBeanProperty property, Class<?> record, DeserializationConfig config) {
        int index = property.getCreatorIndex();
        RecordComponent[] declared = record.getRecordComponents();
        boolean mayBeAbsent = OptionalDeserializer.emptyOf(property.getType().getRawClass()) != null
                || (declared.length == absent.length && isNullable(declared[index]));
        Slot slot = new Slot(property.getType(), property.getValueDeserializer(), property.getValueTypeDeserializer());
        Component component = new Component(property.getName(), index, slot, !mayBeAbsent);
        components.add(component);
        byName.put(component.name(), component);
        byPlainName.putIfAbsent(MemberNames.plain(component.name()), component);
        property.findAliases(config)
                .forEach(alias -> byPlainName.putIfAbsent(MemberNames.plain(alias.getSimpleName()), component));
    }

    /** Any library's annotation counts, if it is kept at run time. */
    static boolean isNullable(RecordComponent component) {
        return !component.getType().isPrimitive()
                && Stream.of(
                                component.getAnnotatedType().getAnnotations(),
                                component.getAccessor().getAnnotations())
                        .flatMap(Arrays::stream)
                        .map(Annotation::annotationType)
                        .anyMatch(type -> type.getSimpleName().equals("Nullable"));
    }

    List<Component> all() {
        return components;
    }

    List<String> names() {
        return components.stream().map(Component::name).toList();
    }

    @Nullable
    Component find(String name) {
        Component exact = byName.get(name);
        return exact != null ? exact : byPlainName.get(MemberNames.plain(name));
    }

    Optional<String> nearest(String name) {
        return Suggestions.nearest(MemberNames.plain(name), byPlainName.keySet())
                .map(byPlainName::get)
                .map(Component::name);
    }

    boolean ignores(String name) {
        return ignoresAllOthers || ignored.contains(MemberNames.plain(name));
    }

    /** Returns the constructor's arguments, each as it is when its member is left out. */
    @Nullable
    Object[] newValues() {
        return absent.clone();
    }
}

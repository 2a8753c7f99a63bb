package rgame.assets.data.bind;

import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.deser.BeanDeserializerBase;
import com.fasterxml.jackson.databind.deser.ResolvableDeserializer;
import com.fasterxml.jackson.databind.deser.ValueInstantiator;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rgame.assets.data.bind.RecordLayout.Component;
import rgame.assets.data.tree.Node;
import rgame.assets.data.tree.TreeBuilder;
import rgame.core.BadFileException;
import rgame.core.json.Json;
import rgame.core.spi.Suggestions;

/**
 * Fills a record that databind has introspected. Its own loop would take a missing number for 0, and place an unknown
 * member or a constructor's refusal at the object's last line.
 */
final class RecordDeserializer extends NodeDeserializer implements ResolvableDeserializer {
    private final BeanDeserializerBase introspected;
    private final BeanDescription description;
    private final ValueInstantiator creator;
    private final String name;
    // Made on first use: while a record that contains itself is resolved, its components are not yet.
    private volatile @Nullable RecordLayout layout;

    RecordDeserializer(BeanDeserializerBase introspected, BeanDescription description) {
        this.introspected = introspected;
        this.description = description;
        this.creator = introspected.getValueInstantiator();
        this.name = description.getBeanClass().getSimpleName();
    }

    @Override
    public void resolve(DeserializationContext binding) throws JsonMappingException {
        introspected.resolve(binding);
    }

    @Override
    public boolean isCachable() {
        return true;
    }

    boolean hasMember(String member, DeserializationContext binding) {
        return layout(binding).find(member) != null;
    }

    @Override
    @Nullable
    Object read(Node node, DeserializationContext binding) throws IOException {
        try {
            return node.kind() == Json.Kind.OBJECT && !onlyDelegates()
                    ? fromMembers(node, binding)
                    : fromOther(node, binding);
        } catch (ValueInstantiationException e) {
            Throwable refusal = Objects.requireNonNullElse(e.getCause(), e);
            throw new BadFileException(
                            name + " refuses its values: " + Objects.requireNonNullElse(refusal.getMessage(), refusal),
                            refusal)
                    .at(node.line(), node.place().column());
        }
    }

    private boolean onlyDelegates() {
        return creator.canCreateUsingDelegate() && !creator.canCreateFromObjectWith();
    }

    private Object fromMembers(Node node, DeserializationContext binding) throws IOException {
        RecordLayout components = layout(binding);
        @Nullable Object[] values = components.newValues();
        @Nullable Node[] given = new Node[values.length];
        Map<String, Node> members = node.toMembers();
        for (Node member : members.values()) {
            Component component = components.find(member.name());
            if (component == null) {
                if (!components.ignores(member.name())) {
                    throw unknown(member, components);
                }
                continue;
            }
            Node earlier = given[component.index()];
            if (earlier != null) {
                throw TreeBuilder.duplicate(member.place(), earlier.line());
            }
            given[component.index()] = member;
            if (component.isRequired() || !member.isBlank()) {
                values[component.index()] = component.slot().read(member, binding);
            }
        }
        for (Component component : components.all()) {
            if (component.isRequired() && given[component.index()] == null) {
                throw missing(component, node, components);
            }
        }
        return values.length == 0 ? creator.createUsingDefault(binding) : creator.createFromObjectWith(binding, values);
    }

    /** Serves a {@code @JsonCreator} that takes one value, and a record that is one list. */
    private @Nullable Object fromOther(Node node, DeserializationContext binding) throws IOException {
        boolean isList = node.kind() == Json.Kind.ARRAY;
        if (isList && creator.canCreateUsingArrayDelegate()) {
            JavaType taken = creator.getArrayDelegateType(binding.getConfig());
            return creator.createUsingArrayDelegate(
                    binding, Slot.of(taken, null, binding).read(node, binding));
        }
        if (creator.canCreateUsingDelegate()) {
            JavaType taken = creator.getDelegateType(binding.getConfig());
            return creator.createUsingDelegate(
                    binding, Slot.of(taken, null, binding).read(node, binding));
        }
        if (!isList && createsFromScalar()) {
            return new Slot(description.getType(), introspected, null).read(node, binding);
        }
        List<Component> components = layout(binding).all();
        if (isList && components.size() == 1 && components.get(0).isList()) {
            @Nullable Object[] values = layout(binding).newValues();
            values[components.get(0).index()] = components.get(0).slot().read(node, binding);
            return creator.createFromObjectWith(binding, values);
        }
        throw node.mismatch("an object for " + name)
                .suggest(
                        isList && node.name().isEmpty()
                                ? "Load all of its rows as " + name
                                        + "[].class, or one as file#label, by its first cell."
                                : "");
    }

    private boolean createsFromScalar() {
        return creator.canCreateFromString()
                || creator.canCreateFromInt()
                || creator.canCreateFromLong()
                || creator.canCreateFromDouble()
                || creator.canCreateFromBoolean();
    }

    private BadFileException unknown(Node member, RecordLayout components) {
        return member.fault(name + " has no member \"" + member.name() + "\"")
                .suggest(components
                        .nearest(member.name())
                        .map(near -> "Did you mean \"" + near + "\"?")
                        .orElse("It has " + String.join(", ", components.names())
                                + ". To skip others, mark it @JsonIgnoreProperties(ignoreUnknown = true)."));
    }

    private BadFileException missing(Component component, Node node, RecordLayout components) throws BadFileException {
        List<String> skipped = new ArrayList<>(node.toMembers().keySet());
        skipped.removeIf(member -> components.find(member) != null);
        return node.fault("\"" + component.name() + "\" is missing, which " + name + " needs")
                .suggest(Suggestions.nearest(component.name(), skipped)
                        .map(near -> "Is \"" + near + "\" meant for it?")
                        .orElse("Add it, or make it an Optional in the record."));
    }

    private RecordLayout layout(DeserializationContext binding) {
        RecordLayout known = layout;
        if (known == null) {
            known = new RecordLayout(introspected, description, binding.getConfig());
            layout = known;
        }
        return known;
    }
}

package rgame.assets.tilemap.tiled;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import rgame.assets.tilemap.MapProperties;
import rgame.assets.tilemap.document.Node;
import rgame.assets.tilemap.properties.EnumType;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.Limits;
import rgame.core.spi.LoadContext;

/**
 * What a {@code .tiled-project} or a file of object types defines. A part that maps share.
 *
 * @param classes each with the defaults of its members
 * @param objectTypesFile as a project from before Tiled 1.9 names it, or an empty string
 */
public record CustomTypes(Map<String, MapProperties> classes, Map<String, EnumType> enums, String objectTypesFile) {
    /** Members of one class, those of the classes inside it included. */
    public static final Limit CLASS_MEMBERS = new Limit("class-members", 10_000);

    public static final CustomTypes NONE = new CustomTypes(Map.of(), Map.of(), "");

    public static CustomTypes ofProject(Node root, LoadContext context) throws BadFileException {
        Resolver resolver = new Resolver(context);
        for (Node type : root.children("enum")) {
            resolver.enums.put(
                    type.string("name"), new EnumType(type.strings("values"), type.flag("valuesAsFlags", false)));
        }
        for (Node type : root.children("class")) {
            resolver.definitions.put(type.string("name"), type);
        }
        for (Node type : root.children("class")) {
            resolver.membersOf(type.string("name"));
        }
        return new CustomTypes(
                Collections.unmodifiableMap(resolver.classes),
                Map.copyOf(resolver.enums),
                root.string("objectTypesFile", ""));
    }

    /** Reads object types, whose members may be of the classes and enums of their project. */
    public static CustomTypes ofObjectTypes(Node root, LoadContext context) throws BadFileException {
        PropertyReader properties = new PropertyReader(context, new NearestTypes(context));
        Map<String, MapProperties> classes = new TreeMap<>();
        for (Node type : root.children("class")) {
            classes.put(type.string("name"), properties.stated(type, "class", -1, type.string("name")));
        }
        return new CustomTypes(Collections.unmodifiableMap(classes), Map.of(), "");
    }

    /** Reads each class when it is first needed, since a member may be of a class that is defined later. */
    private static final class Resolver implements PropertyReader.Types {
        final Map<String, Node> definitions = new HashMap<>();
        final Map<String, MapProperties> classes = new TreeMap<>();
        final Map<String, EnumType> enums = new HashMap<>();
        private final Set<String> reading = new HashSet<>();
        private final Limits limits;
        private final LoadContext context;

        Resolver(LoadContext context) {
            this.context = context;
            this.limits = context.limits();
        }

        @Override
        public @Nullable MapProperties membersOf(String className) throws BadFileException {
            Node definition = definitions.get(className);
            if (definition != null && !classes.containsKey(className)) {
                if (!reading.add(className)) {
                    throw definition.error("it is a member of itself, which is a cycle");
                }
                definition.check(limits, Limit.NESTING, reading.size(), "the nesting of classes");
                MapProperties members = new PropertyReader(context, this).stated(definition, "class", -1, className);
                count(members, definition, 0, 1);
                classes.put(className, members);
                reading.remove(className);
            }
            return classes.get(className);
        }

        @Override
        public @Nullable EnumType enumNamed(String name) {
            return enums.get(name);
        }

        /** Classes share their members, so a small file can describe a huge or a very deep value. */
        private long count(Object value, Node definition, long before, int depth) throws BadFileException {
            definition.check(limits, CLASS_MEMBERS, before, "the number of its members");
            definition.check(limits, Limit.NESTING, depth, "the nesting of classes");
            Iterable<?> parts = value instanceof MapProperties members
                    ? members.asMap().values()
                    : value instanceof List<?> items ? items : List.of();
            long total = before;
            for (Object part : parts) {
                total = count(part, definition, total + 1, depth + 1);
            }
            return total;
        }
    }
}

package rgame.assets.tilemap.tiled;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rgame.assets.tilemap.MapProperties;
import rgame.assets.tilemap.PropertyValue;
import rgame.assets.tilemap.document.Node;
import rgame.assets.tilemap.properties.Choice;
import rgame.assets.tilemap.properties.EnumType;
import rgame.core.BadFileException;
import rgame.core.spi.LoadContext;

/** Reads custom properties, and lays them over the defaults of their owner's class. */
final class PropertyReader {
    private static final Object[] NONE = {};

    /** Where classes and enums come from. */
    interface Types {
        @Nullable
        MapProperties membersOf(String className) throws BadFileException;

        /** Object types, the classes of older versions, serve objects and tiles alone. */
        default @Nullable MapProperties membersForObjects(String className) throws BadFileException {
            return membersOf(className);
        }

        @Nullable
        EnumType enumNamed(String name);
    }

    private final LoadContext context;
    private final String file;
    private final Types types;

    PropertyReader(LoadContext context, Types types) {
        this.context = context;
        this.file = context.path();
        this.types = types;
    }

    /** Tiled 1.9 called "class" what every other version calls the "type" of an object or a tile. */
    static String classOf(Node objectOrTile) {
        String className = objectOrTile.string("class", "");
        return className.isEmpty() ? objectOrTile.string("type", "") : className;
    }

    MapProperties read(Node node, String kind, int id, String name, String className) throws BadFileException {
        return over(stated(node, kind, id, name), className.isEmpty() ? null : types.membersOf(className));
    }

    /** Returns what a node itself says. */
    MapProperties stated(Node node, String kind, int id, String name) throws BadFileException {
        return members(node, new MapProperties.Owner(file, node.line(), kind, id, name), null);
    }

    /** Lays the properties of an object or a tile over those of its class, or of its object type. */
    MapProperties withDefaults(MapProperties properties, String className) throws BadFileException {
        return over(properties, className.isEmpty() ? null : types.membersForObjects(className));
    }

    private MapProperties members(Node node, MapProperties.Owner owner, @Nullable MapProperties defaults)
            throws BadFileException {
        Node list = node.child("properties");
        Object[] entries = list == null ? NONE : new Object[2 * list.children().size()];
        for (int i = 0; list != null && i < entries.length; i += 2) {
            Node property = list.children().get(i / 2);
            String name = property.string("name");
            entries[i] = name;
            entries[i + 1] = value(property, owner, defaults == null ? null : defaultOf(name, defaults));
        }
        return over(MapProperties.of(owner, entries), defaults);
    }

    private static MapProperties over(MapProperties properties, @Nullable MapProperties defaults) {
        return defaults == null ? properties : properties.withDefaults(defaults);
    }

    private static @Nullable Object defaultOf(String name, MapProperties defaults) {
        Optional<Choice> choice = defaults.find(name, Choice.class);
        return choice.isPresent() ? choice.get() : defaults.find(name).orElse(null);
    }

    private Object value(Node node, MapProperties.Owner owner, @Nullable Object byDefault) throws BadFileException {
        String text = node.string("value", node.text());
        String type = typeOf(node, byDefault);
        Object value = typed(type, text, node, owner, byDefault);
        EnumType choices = value instanceof String || value instanceof Integer ? enumOf(node, byDefault) : null;
        return choices == null ? value : new Choice(value, choices);
    }

    private @Nullable EnumType enumOf(Node node, @Nullable Object byDefault) {
        String name = node.string("propertytype", "");
        if (!name.isEmpty()) {
            return types.enumNamed(name);
        }
        return byDefault instanceof Choice choice ? choice.type() : null;
    }

    private Object typed(String type, String text, Node node, MapProperties.Owner owner, @Nullable Object byDefault)
            throws BadFileException {
        return switch (type) {
            case "int" -> whole(node.number("value", 0));
            case "float" -> node.number("value", 0);
            case "bool" -> node.flag("value", false);
            case "color" -> node.toColor(text, "value");
            case "object" -> new PropertyValue.ObjectRef(node.integer("value", 0));
            case "file" ->
                new PropertyValue.FileRef(text.isEmpty() || text.contains("://") ? text : context.resolve(text));
            case "class" ->
                members(node, owner, byDefault instanceof MapProperties members ? members : membersOfType(node));
            case "list" -> items(node, owner);
            default -> text;
        };
    }

    private @Nullable MapProperties membersOfType(Node node) throws BadFileException {
        return node.has("propertytype") ? types.membersOf(node.string("propertytype")) : null;
    }

    private List<Object> items(Node list, MapProperties.Owner owner) throws BadFileException {
        List<Object> items = new ArrayList<>();
        for (Node item : list.children("item")) {
            items.add(value(item, owner, null));
        }
        return List.copyOf(items);
    }

    /** A number that was only guessed to be whole may turn out not to be. */
    private static Object whole(double number) {
        if (number == (int) number) {
            return (int) number;
        }
        return number;
    }

    /** JSON drops the types of a class's members, which the member's default then gives. */
    private static String typeOf(Node node, @Nullable Object byDefault) {
        String guess = node.find("guess");
        if (guess == null) {
            return node.string("type", "string");
        } else if (guess.equals("int")) {
            return byDefault instanceof Double
                    ? "float"
                    : byDefault instanceof PropertyValue.ObjectRef ? "object" : guess;
        } else if (guess.equals("string")) {
            return byDefault instanceof PropertyValue.Color
                    ? "color"
                    : byDefault instanceof PropertyValue.FileRef ? "file" : guess;
        }
        return guess;
    }
}

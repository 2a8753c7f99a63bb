package rgame.assets.tilemap.ldtk;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.assets.tilemap.Cell;
import rgame.assets.tilemap.MapProperties;
import rgame.assets.tilemap.PropertyValue;
import rgame.assets.tilemap.document.Node;
import rgame.core.BadFileException;
import rgame.core.spi.LoadContext;

/** Reads the fields of a level or an entity as properties. A field or an item that is null is left out. */
final class FieldReader {
    private static final String ARRAY = "Array<";

    private final LdtkFile project;
    private final LevelTilesets tilesets;
    private final LoadContext context;

    FieldReader(LdtkFile project, LevelTilesets tilesets, LoadContext context) {
        this.project = project;
        this.tilesets = tilesets;
        this.context = context;
    }

    MapProperties read(Node node, MapProperties.Owner owner) throws BadFileException {
        List<Object> entries = new ArrayList<>();
        for (Node field : node.children("fieldInstances")) {
            String type = field.string("__type");
            Object value = type.startsWith(ARRAY) && type.endsWith(">")
                    ? items(field, type.substring(ARRAY.length(), type.length() - 1))
                    : field.has("__value") ? scalar(field, "__value", type) : compound(field.child("__value"), type);
            if (value != null) {
                entries.add(field.string("__identifier"));
                entries.add(value);
            }
        }
        return MapProperties.of(owner, entries.toArray());
    }

    private List<Object> items(Node field, String type) throws BadFileException {
        List<Object> items = new ArrayList<>();
        for (Node item : field.children("__value")) {
            Object value = item.has("value") ? scalar(item, "value", type) : compound(item, type);
            if (value != null) {
                items.add(value);
            }
        }
        return List.copyOf(items);
    }

    private Object scalar(Node node, String attribute, String type) throws BadFileException {
        String text = node.string(attribute);
        return switch (type) {
            case "Int" -> node.integer(attribute, 0);
            case "Float" -> node.number(attribute, 0);
            case "Bool" -> node.flag(attribute, false);
            case "Color" -> node.toColor(text, attribute);
            case "FilePath" -> new PropertyValue.FileRef(text.isEmpty() ? text : context.resolve(text));
            default -> text;
        };
    }

    private @Nullable Object compound(@Nullable Node value, String type) throws BadFileException {
        if (value == null) {
            return null;
        } else if (type.equals("Point")) {
            return new Cell(value.integer("cx", 0), value.integer("cy", 0));
        } else if (type.equals("EntityRef")) {
            LdtkFile.Level level = project.level(value.string("levelIid", ""));
            return level == null
                    ? null
                    : new PropertyValue.EntityRef(context.path() + "#" + level.label(), value.string("entityIid"));
        }
        return tilesets.rectangle(value).orElse(null);
    }
}

package rgame.assets.tilemap.document;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.core.BadFileException;
import rgame.core.json.Json;

/**
 * Gives the custom properties of Tiled's JSON the shape that they have in XML. Where JSON names no type, the node has
 * a {@code guess} from the kind of its value instead, which a project's class can overrule.
 */
final class JsonProperties {
    private JsonProperties() {}

    static void add(Node owner, Json json) throws BadFileException {
        if (!json.has("properties")) {
            return;
        }
        Json properties = json.get("properties");
        if (properties.kind() == Json.Kind.OBJECT) {
            addByName(owner, properties, json.find("propertytypes").orElse(null));
        } else {
            addTyped(JsonNodes.at(owner, "properties", properties), "property", properties.asList());
        }
    }

    /** Adds the members of a class's value, or the properties of a file from before Tiled 1.2. */
    static void addByName(Node owner, Json values, @Nullable Json types) throws BadFileException {
        Node properties = JsonNodes.at(owner, "properties", values);
        for (Map.Entry<String, Json> member : values.asMap().entrySet()) {
            Node property =
                    JsonNodes.at(properties, "property", member.getValue()).set("name", member.getKey());
            if (types != null && types.has(member.getKey())) {
                property.set("type", types.get(member.getKey()).asString());
            }
            setValue(property, member.getValue());
        }
    }

    /** Adds a {@code class} or an {@code enum} node for each type of a project. */
    static void addTypes(Node project, Json json) throws BadFileException {
        for (Json type : json.getList("propertyTypes")) {
            if (type.getString("type", "").equals("class")) {
                Node node = JsonNodes.of(project, "class", type);
                addTyped(JsonNodes.at(node, "properties", type), "property", type.getList("members"));
            } else if (type.getString("type", "").equals("enum")) {
                Node node = JsonNodes.of(project, "enum", type);
                for (Json value : type.getList("values")) {
                    JsonNodes.at(node, "values", value).set("value", JsonNodes.text(value));
                }
            }
        }
    }

    private static void addTyped(Node parent, String tag, List<Json> entries) throws BadFileException {
        for (Json entry : entries) {
            Node node = JsonNodes.of(parent, tag, entry);
            if (node.has("propertyType")) {
                node.set("propertytype", node.string("propertyType"));
            }
            if (entry.has("value")) {
                setValue(node, entry.get("value"));
            }
        }
    }

    private static void setValue(Node node, Json value) throws BadFileException {
        if (value.kind() == Json.Kind.OBJECT) {
            addByName(node.set("type", "class"), value, null);
        } else if (value.kind() == Json.Kind.ARRAY) {
            addTyped(node.set("type", "list"), "item", value.asList());
        } else if (JsonNodes.isScalar(value)) {
            if (!node.has("value")) {
                node.set("value", JsonNodes.text(value));
            }
            if (!node.has("type")) {
                node.set(
                        "guess",
                        value.kind() == Json.Kind.NUMBER
                                ? "int"
                                : value.kind() == Json.Kind.BOOLEAN ? "bool" : "string");
            }
        }
    }
}

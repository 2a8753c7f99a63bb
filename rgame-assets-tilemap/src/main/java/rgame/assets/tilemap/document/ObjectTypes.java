package rgame.assets.tilemap.document;

import rgame.core.BadFileException;
import rgame.core.json.Json;

/** Gives the object types of Tiled before 1.9, in XML or JSON, the shape of a project's classes. */
public final class ObjectTypes {
    public static final String TAG = "objecttypes";

    private ObjectTypes() {}

    static Node ofXml(Node file) {
        Node root = Node.under(null, TAG, file.line(), file.column());
        for (Node type : file.children("objecttype")) {
            Node members = Node.under(copy(type, "class", root), "properties", type.line(), type.column());
            for (Node property : type.children("property")) {
                copy(property, "property", members).set("value", property.string("default", ""));
            }
        }
        return root;
    }

    /** Any other array is a game's own file that happens to have the name. */
    static Node ofJson(Json array) throws BadFileException {
        Node root = JsonNodes.at(null, TAG, array);
        for (Json type : array.asList()) {
            if (type.kind() != Json.Kind.OBJECT || !type.has("name")) {
                return JsonNodes.at(null, Documents.OTHER_JSON, array);
            }
            JsonProperties.add(JsonNodes.of(root, "class", type), type);
        }
        return root;
    }

    private static Node copy(Node node, String tag, Node parent) {
        Node copy = Node.under(parent, tag, node.line(), node.column());
        copy.attributes = node.attributes;
        return copy;
    }
}

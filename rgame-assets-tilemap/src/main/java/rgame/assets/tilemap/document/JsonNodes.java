package rgame.assets.tilemap.document;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.core.BadFileException;
import rgame.core.json.Json;

/** What the JSON front ends share. */
final class JsonNodes {
    private JsonNodes() {}

    /** Makes a node of a JSON object, with its strings, numbers and booleans as attributes. */
    static Node of(@Nullable Node parent, String tag, Json object) throws BadFileException {
        Node node = at(parent, tag, object);
        Map<String, Json> members = object.asMap();
        String[] attributes = new String[2 * members.size()];
        int count = 0;
        for (Map.Entry<String, Json> member : members.entrySet()) {
            if (isScalar(member.getValue())) {
                attributes[count++] = member.getKey();
                attributes[count++] = text(member.getValue());
            }
        }
        node.attributes = Arrays.copyOf(attributes, count);
        return node;
    }

    /** Makes an empty node that has the place of a value. */
    static Node at(@Nullable Node parent, String tag, Json value) {
        return Node.under(parent, tag, value.line(), value.column());
    }

    /** Makes a node of each object in a member that is an array. */
    static void each(Node parent, String tag, Json object, String member) throws BadFileException {
        for (Json element : object.getList(member)) {
            of(parent, tag, element);
        }
    }

    static boolean isScalar(Json value) {
        return value.kind() == Json.Kind.STRING
                || value.kind() == Json.Kind.NUMBER
                || value.kind() == Json.Kind.BOOLEAN;
    }

    static String text(Json scalar) throws BadFileException {
        return scalar.kind() == Json.Kind.NUMBER || scalar.kind() == Json.Kind.BOOLEAN
                ? scalar.toString()
                : scalar.asString();
    }

    /** Returns an array of numbers as the XML has it, with commas between. */
    static String joined(Json array) throws BadFileException {
        List<String> numbers = new ArrayList<>();
        for (Json number : array.asList()) {
            numbers.add(text(number));
        }
        return String.join(",", numbers);
    }

    /** Returns cell values, with an error that names their layer. */
    static IntBuffer cells(Json array, Node layer) throws BadFileException {
        try {
            return IntBuffer.wrap(array.asUnsignedInts());
        } catch (BadFileException e) {
            throw layer.error(String.valueOf(e.getMessage())).at(e.line(), e.column());
        }
    }
}

package rgame.assets.model;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;

/** Writes glTF for tests. JSON is given with single quotes, and this adds the buffer, its views and the accessors. */
final class Gltf {
    /** A mesh whose positions are accessor 0, shown by one node. */
    static final String ONE_MESH = "'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}],'nodes':[{'mesh':0}]";

    private final ByteArrayOutputStream binary = new ByteArrayOutputStream();
    private final List<String> views = new ArrayList<>();
    private final List<String> accessors = new ArrayList<>();

    /** Starts one whose accessor 0 is a right triangle at the origin that faces +z. */
    static Gltf triangle() {
        return new Gltf().floats("VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0);
    }

    static byte[] bytesOf(float... numbers) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * numbers.length).order(LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(numbers);
        return bytes.array();
    }

    static byte[] integers(int size, int... numbers) {
        byte[] bytes = new byte[size * numbers.length];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) (numbers[i / size] >> (8 * (i % size)));
        }
        return bytes;
    }

    /** Adds a view. In more members, {@code %s} stands for those that place it. */
    Gltf view(byte[] bytes, String more) {
        binary.writeBytes(new byte[-binary.size() & 3]);
        String place = "'buffer':0,'byteOffset':" + binary.size() + ",'byteLength':" + bytes.length;
        views.add("{" + place + more.replace("%s", place) + "}");
        binary.writeBytes(bytes);
        return this;
    }

    Gltf accessor(String members) {
        accessors.add("{" + members + "}");
        return this;
    }

    Gltf floats(String type, float... numbers) {
        return packed(type, 5126, bytesOf(numbers), numbers.length);
    }

    Gltf shorts(String type, int... numbers) {
        return packed(type, 5123, integers(2, numbers), numbers.length);
    }

    Gltf packed(String type, int componentType, byte[] bytes, int numbers) {
        int components = type.equals("SCALAR") ? 1 : type.equals("MAT4") ? 16 : type.charAt(3) - '0';
        accessor("'bufferView':" + views.size() + ",'componentType':" + componentType + ",'type':'" + type
                + "','count':" + numbers / components);
        return view(bytes, "");
    }

    byte[] binary() {
        return binary.toByteArray();
    }

    /** Returns the JSON, with its buffer at a URI, or in a binary chunk if that is empty. */
    String json(String uri, String body) {
        String buffer = "{'byteLength':" + binary.size() + (uri.isEmpty() ? "" : ",'uri':'" + uri + "'") + "}";
        return ("{'asset':{'version':'2.0'},'buffers':[" + buffer + "],\n'bufferViews':" + views + ",\n'accessors':"
                        + accessors + ",\n" + body + "}")
                .replace('\'', '"');
    }

    String embedded(String body) {
        return json(dataUri(binary()), body);
    }

    static String dataUri(byte[] bytes) {
        return "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(bytes);
    }

    byte[] glb(String body) {
        byte[] json = json("", body).getBytes(UTF_8);
        int padding = -json.length & 3;
        ByteBuffer file =
                ByteBuffer.allocate(28 + json.length + padding + binary.size()).order(LITTLE_ENDIAN);
        file.put("glTF".getBytes(UTF_8)).putInt(2).putInt(file.capacity());
        file.putInt(json.length + padding)
                .put("JSON".getBytes(UTF_8))
                .put(json)
                .put(" ".repeat(padding).getBytes(UTF_8));
        return file.putInt(binary.size())
                .put("BIN\0".getBytes(UTF_8))
                .put(binary())
                .array();
    }
}

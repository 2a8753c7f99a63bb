package rgame.bench;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Makes .glb files laid out as Blender exports them: a view for each accessor, and a channel for each joint's every property. */
final class GlbInputs {
    private static final int JOINTS = 60;
    private static final int ANIMATIONS = 14;
    private static final int KEYS = 36;

    private final ByteArrayOutputStream binary = new ByteArrayOutputStream();
    private final List<String> views = new ArrayList<>();
    private final List<String> accessors = new ArrayList<>();
    private final Random random = new Random(1);

    private GlbInputs() {}

    /** Returns 64 meshes in 4 materials. */
    static Path terrain(Path folder) throws IOException {
        GlbInputs file = new GlbInputs();
        List<String> meshes = new ArrayList<>();
        List<String> nodes = new ArrayList<>();
        for (int i = 0; i < 64; i++) {
            meshes.add("{'name':'Patch." + i + "','primitives':[" + file.grid(32, i % 4, false) + "]}");
            nodes.add("{'name':'Patch." + i + "','mesh':" + i + ",'translation':" + file.noise(3) + "}");
        }
        return file.write(folder.resolve("terrain.glb"), "'meshes':" + meshes + ",'nodes':" + nodes, 64);
    }

    static Path creature(Path folder) throws IOException {
        GlbInputs file = new GlbInputs();
        List<String> nodes = new ArrayList<>(List.of("{'name':'Body','mesh':0,'skin':0}"));
        for (int joint = 1; joint <= JOINTS; joint++) {
            List<Integer> children = IntStream.of(2 * joint, 2 * joint + 1)
                    .filter(child -> child <= JOINTS)
                    .boxed()
                    .toList();
            nodes.add("{'name':'Bone." + joint + "','translation':" + file.noise(3) + ",'rotation':[0,0,0.6,0.8]"
                    + (children.isEmpty() ? "" : ",'children':" + children) + "}");
        }
        int binds = file.floats("MAT4", JOINTS, "", i -> i % 16 % 5 == 0 ? 1 : 0);
        List<String> primitives = IntStream.range(0, 4)
                .mapToObj(material -> file.grid(32, material, true))
                .toList();
        return file.write(
                folder.resolve("creature.glb"),
                "'meshes':[{'name':'Body','primitives':" + primitives + "}],'nodes':" + nodes
                        + ",'skins':[{'inverseBindMatrices':" + binds + ",'joints':"
                        + IntStream.rangeClosed(1, JOINTS).boxed().toList()
                        + "}],'animations':"
                        + IntStream.range(0, ANIMATIONS)
                                .mapToObj(file::animation)
                                .toList(),
                2);
    }

    private String animation(int number) {
        int times = floats("SCALAR", KEYS, ",'min':[0],'max':[" + (KEYS - 1) / 24.0 + "]", key -> key / 24f);
        List<String> samplers = new ArrayList<>();
        List<String> channels = new ArrayList<>();
        for (int joint = 1; joint <= JOINTS; joint++) {
            for (String path : List.of("translation", "rotation", "scale")) {
                int values = path.equals("rotation")
                        ? floats("VEC4", KEYS, "", i -> 0.5f)
                        : floats("VEC3", KEYS, "", i -> random.nextFloat());
                channels.add(
                        "{'sampler':" + samplers.size() + ",'target':{'node':" + joint + ",'path':'" + path + "'}}");
                samplers.add("{'input':" + times + ",'interpolation':'LINEAR','output':" + values + "}");
            }
        }
        return "{'name':'Action." + number + "','channels':" + channels + ",'samplers':" + samplers + "}";
    }

    private String grid(int cells, int material, boolean skinned) {
        int side = cells + 1;
        int count = side * side;
        String box = ",'min':[0,0,0],'max':[" + cells + ",1," + cells + "]";
        String attributes = "'POSITION':"
                + floats(
                        "VEC3",
                        count,
                        box,
                        i -> i % 3 == 1 ? random.nextFloat() : (float) (i % 3 == 0 ? i / 3 % side : i / 3 / side))
                + ",'NORMAL':" + floats("VEC3", count, "", i -> i % 3 == 1 ? 1 : 0)
                + ",'TEXCOORD_0':" + floats("VEC2", count, "", i -> random.nextFloat());
        if (skinned) {
            byte[] joints = new byte[4 * count];
            IntStream.range(0, joints.length).forEach(i -> joints[i] = (byte) random.nextInt(JOINTS));
            attributes += ",'JOINTS_0':" + add("VEC4", 5121, count, "", joints) + ",'WEIGHTS_0':"
                    + floats("VEC4", count, "", i -> 0.25f);
        }
        ByteBuffer indices = ByteBuffer.allocate(12 * cells * cells).order(LITTLE_ENDIAN);
        for (int cell = 0; cell < cells * cells; cell++) {
            for (int step : new int[] {0, side, 1, 1, side, side + 1}) {
                indices.putShort((short) (cell / cells * side + cell % cells + step));
            }
        }
        int accessor = add("SCALAR", 5123, 6 * cells * cells, "", indices.array());
        return "{'attributes':{" + attributes + "},'indices':" + accessor + ",'material':" + material + "}";
    }

    private String noise(int count) {
        return Arrays.toString(random.doubles(count).map(value -> (float) value).toArray());
    }

    private interface Numbers {
        float at(int index);
    }

    private int floats(String type, int count, String more, Numbers numbers) {
        int components = type.equals("SCALAR") ? 1 : type.equals("MAT4") ? 16 : type.charAt(3) - '0';
        ByteBuffer bytes = ByteBuffer.allocate(4 * components * count).order(LITTLE_ENDIAN);
        for (int i = 0; bytes.hasRemaining(); i++) {
            bytes.putFloat(numbers.at(i));
        }
        return add(type, 5126, count, more, bytes.array());
    }

    private int add(String type, int componentType, int count, String more, byte[] bytes) {
        accessors.add("{'bufferView':" + views.size() + ",'componentType':" + componentType + ",'count':" + count + more
                + ",'type':'" + type + "'}");
        views.add("{'buffer':0,'byteLength':" + bytes.length + ",'byteOffset':" + binary.size() + "}");
        binary.writeBytes(bytes);
        return accessors.size() - 1;
    }

    private Path write(Path path, String body, int roots) throws IOException {
        List<String> materials = IntStream.range(0, 4)
                .mapToObj(i -> "{'name':'Paint." + i + "','pbrMetallicRoughness':{'baseColorFactor':" + noise(4)
                        + ",'metallicFactor':0}}")
                .toList();
        String json = ("{'asset':{'version':'2.0'},'scene':0,'scenes':[{'nodes':"
                        + IntStream.range(0, roots).boxed().toList()
                        + "}]," + body + ",'materials':" + materials + ",'accessors':" + accessors + ",'bufferViews':"
                        + views
                        + ",'buffers':[{'byteLength':" + binary.size() + "}]}")
                .replace('\'', '"')
                .replace(" ", "");
        byte[] chunk = (json + " ".repeat(-json.length() & 3)).getBytes(UTF_8);
        ByteBuffer file = ByteBuffer.allocate(28 + chunk.length + binary.size()).order(LITTLE_ENDIAN);
        file.put("glTF".getBytes(UTF_8)).putInt(2).putInt(file.capacity());
        file.putInt(chunk.length).put("JSON".getBytes(UTF_8)).put(chunk);
        file.putInt(binary.size()).put("BIN\0".getBytes(UTF_8)).put(binary.toByteArray());
        return Files.write(path, file.array());
    }
}

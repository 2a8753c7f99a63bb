package rgame.assets.model;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import rgame.assets.model.facts.ModelFacts;
import rgame.core.AssetException;
import rgame.core.Handle;
import rgame.core.Limits;
import rgame.core.json.Json;

class GltfTest {
    private static final float[] TRIANGLE = {0, 0, 0, 1, 0, 0, 0, 1, 0};

    private final Media media = new Media();

    @AfterEach
    void close() {
        media.close();
    }

    private Model load(Gltf gltf, String body) {
        media.assets.clear();
        return media.put("a.glb", gltf.glb(body)).model("a.glb");
    }

    private static String meshOf(String primitive) {
        return "'meshes':[{'primitives':[{" + primitive + "}]}],'nodes':[{'mesh':0}]";
    }

    @Test
    void separateEmbeddedAndBinaryAreOneModel() {
        Gltf gltf = Gltf.triangle();
        media.put("a/dé +100%.bin", gltf.binary())
                .put("a/separate.gltf", gltf.json("d%C3%A9%20+100%.bin", Gltf.ONE_MESH))
                .put("Embedded.GLTF", "\ufeff" + gltf.embedded(Gltf.ONE_MESH).replace("\n", "\r\n"))
                .put("binary.glb", gltf.glb(Gltf.ONE_MESH))
                .put("misnamed.gltf", gltf.glb(Gltf.ONE_MESH));

        media.put("wide.gltf", gltf.embedded(Gltf.ONE_MESH).getBytes(UTF_16));

        for (String path : List.of("wide.gltf", "a/separate.gltf", "Embedded.GLTF", "binary.glb", "misnamed.gltf")) {
            assertThat(Media.numbers(Media.firstPrimitive(media.model(path)).positions()))
                    .containsExactly(TRIANGLE);
        }
    }

    @Test
    void savingTheBufferReloadsTheModel() {
        Gltf gltf = Gltf.triangle();
        Handle<Model> model = media.put("a.bin", gltf.binary())
                .put("a.gltf", gltf.json("a.bin", Gltf.ONE_MESH))
                .assets
                .get(Model.class, "a.gltf");

        media.save("a.bin", Gltf.bytesOf(0, 0, 0, 5, 0, 0, 0, 1, 0));

        assertThat(Media.firstPrimitive(model.get()).positions().get(1, 0)).isEqualTo(5);
    }

    @Test
    void interleavedAndQuantizedDataStaysAsItIsStored() {
        Gltf gltf = new Gltf()
                .view(Gltf.integers(2, -32768, 0, 32767, 0, 0x00ff, 0, 0, 32767, 0, 0, 0xff00, 0), ",'byteStride':12")
                .accessor(
                        "'bufferView':0,'componentType':5122,'normalized':true,'type':'VEC3','count':2,'min':[-32768,0,0],'max':[0,32767,32767]")
                .accessor(
                        "'bufferView':0,'byteOffset':8,'componentType':5121,'normalized':true,'type':'VEC2','count':2");

        Primitive primitive =
                Media.firstPrimitive(load(gltf, meshOf("'mode':1,'attributes':{'POSITION':0,'TEXCOORD_0':1}")));

        Accessor uv = primitive.attribute(Attribute.TEXCOORD_0).orElseThrow();
        assertThat(Media.numbers(primitive.positions())).containsExactly(-1, 0, 1, 0, 1, 0);
        assertThat(Media.numbers(uv)).containsExactly(1, 0, 0, 1);
        assertThat(List.of(uv.offset(), uv.stride(), uv.component()))
                .containsExactly(8, 12, Accessor.Component.UNSIGNED_BYTE);
        assertThat(primitive.bounds()).isEqualTo(new Aabb(-1, 0, 0, 0, 1, 1));
    }

    @Test
    void sparseAccessorsReplaceElementsOfTheirViewOrOfZeros() {
        String sparse =
                ",'sparse':{'count':1,'indices':{'bufferView':1,'componentType':5121},'values':{'bufferView':2}}";
        Gltf gltf = Gltf.triangle()
                .view(new byte[] {2}, "")
                .view(Gltf.bytesOf(7, 8, 9), "")
                .accessor("'bufferView':0,'componentType':5126,'type':'VEC3','count':3" + sparse)
                .accessor("'componentType':5126,'type':'VEC3','count':3" + sparse);

        Primitive primitive =
                Media.firstPrimitive(load(gltf, meshOf("'attributes':{'POSITION':1,'NORMAL':0,'_HEAT':2}")));

        assertThat(Media.numbers(primitive.positions())).containsExactly(0, 0, 0, 1, 0, 0, 7, 8, 9);
        assertThat(Media.numbers(primitive.attributes().get("NORMAL"))).containsExactly(TRIANGLE);
        assertThat(Media.numbers(primitive.attributes().get("_HEAT"))).containsExactly(0, 0, 0, 0, 0, 0, 7, 8, 9);
    }

    @Test
    void dataOutOfAlignmentIsMoved() {
        byte[] shifted = new byte[37];
        System.arraycopy(Gltf.bytesOf(TRIANGLE), 0, shifted, 1, 36);
        Gltf gltf = new Gltf()
                .view(shifted, "")
                .accessor("'bufferView':0,'byteOffset':1,'componentType':5126,'type':'VEC3','count':3");

        Accessor positions = Media.firstPrimitive(load(gltf, Gltf.ONE_MESH)).positions();

        assertThat(Media.numbers(positions)).containsExactly(TRIANGLE);
        assertThat(positions.offset() % 4).isZero();
    }

    @Test
    void coordinatesAndTangentsOfThreeComponentsAreTaken() {
        load(Gltf.triangle(), meshOf("'attributes':{'POSITION':0,'TEXCOORD_0':0,'TANGENT':0}"));

        assertThat(media.facts(Model.class, "a.glb")).containsEntry("uv", List.of(0.33333, 0.33333));
    }

    @Test
    void meshoptIsDecoded() {
        assertThat(media.put("a.glb", Samples.meshopt()).facts(Model.class, "a.glb"))
                .containsEntry("triangles", 1L)
                .containsEntry("bounds", List.of(0.0, 0.0, 0.0, 3.0, 4.0, 0.0));
    }

    @ParameterizedTest
    @CsvSource({"4, 012", "5, 012132234", "6, 120230340", "0, ''", "3, ''"})
    void trianglesOfEveryModeRunCounterClockwise(int mode, String corners) {
        Primitive primitive = Media.firstPrimitive(
                load(new Gltf().floats("VEC3", new float[15]), meshOf("'attributes':{'POSITION':0},'mode':" + mode)));

        assertThat(IntStream.range(0, 3 * primitive.triangles())
                        .mapToObj(i -> "" + primitive.vertex(i / 3, i % 3))
                        .collect(Collectors.joining()))
                .isEqualTo(corners);
    }

    @Test
    void aMirroredNodeKeepsItsFront() {
        load(Gltf.triangle(), Gltf.ONE_MESH);
        Object plain = media.facts(Model.class, "a.glb").get("volume");
        load(
                Gltf.triangle(),
                Gltf.ONE_MESH.replace("'mesh':0", "'mesh':0,'matrix':[-1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1]"));

        assertThat(media.facts(Model.class, "a.glb"))
                .containsEntry("volume", plain)
                .containsEntry("bounds", List.of(-1.0, 0.0, 0.0, 0.0, 1.0, 0.0));
    }

    @Test
    void scenesCamerasLightsAndExtrasAreKept() throws IOException {
        Model model = load(Gltf.triangle(), """
                'scene':1,'scenes':[{'name':'empty'},{'name':'set','nodes':[0,1]}],'extras':{'level':3},
                'cameras':[{'type':'perspective','perspective':{'yfov':1,'znear':0.5}},
                  {'type':'orthographic','orthographic':{'xmag':2,'ymag':1,'znear':0,'zfar':9}}],
                'extensions':{'KHR_lights_punctual':{'lights':[{'type':'spot','color':[1,0,0],'spot':{'outerConeAngle':0.5}}]}},
                'nodes':[{'name':'eye','camera':0,'children':[1],'extras':{'door':true}},
                  {'extensions':{'KHR_lights_punctual':{'light':0}}}]""");

        assertThat(model.scene().name()).isEqualTo("set");
        assertThat(model.newPose().nodes()).extracting(Node::index).containsExactly(0, 1);
        assertThat(model.newPose(model.scenes().get(0)).nodes()).isEmpty();
        assertThat(model.extras().orElseThrow().getInt("level", 0)).isEqualTo(3);
        assertThat(model.node("eye").extras().orElseThrow().getBoolean("door", false))
                .isTrue();
        assertThat(model.node("eye").camera())
                .contains(new Camera.Perspective("", 1, 0, 0.5f, Float.POSITIVE_INFINITY, Optional.empty()));
        assertThat(model.cameras().get(1).projection(1, new Matrix4f()).m00()).isEqualTo(0.5f);
        assertThat(model.nodes().get(1).light())
                .contains(new Light(
                        "",
                        Light.Kind.SPOT,
                        new Color(1, 0, 0, 1),
                        1,
                        Float.POSITIVE_INFINITY,
                        0,
                        0.5f,
                        Optional.empty()));
    }

    @Test
    void aLabelGivesANodeWithoutItsAncestorsOrAMeshAtTheOrigin() {
        Model whole = load(Gltf.triangle(), """
                'meshes':[{'name':'Plank','primitives':[{'attributes':{'POSITION':0}}]}],
                'nodes':[{'translation':[100,0,0],'children':[1,3]},{'name':'Door','mesh':0,'translation':[0,5,0],'children':[2]},
                  {'name':'Knob #1/2','mesh':0},{'mesh':0}]""");

        assertThat(media.facts(Model.class, "a.glb#Door"))
                .containsEntry("triangles", 2L)
                .containsEntry("bounds", List.of(0.0, 5.0, 0.0, 1.0, 6.0, 0.0));
        assertThat(media.facts(Model.class, "a.glb#Plank"))
                .containsEntry("triangles", 1L)
                .containsEntry("bounds", List.of(0.0, 0.0, 0.0, 1.0, 1.0, 0.0));
        assertThat(media.model("a.glb#Knob %231%2F2").meshes().get(0))
                .isSameAs(whole.meshes().get(0));
        assertThatThrownBy(() -> media.model("a.glb#Dor"))
                .hasMessageContainingAll("no node or mesh named \"Dor\"", "Did you mean \"Door\"?");
    }

    @Test
    void aChainOfAHundredThousandNodesNeedsNoStack() {
        String chain = IntStream.range(1, 100_000)
                .mapToObj(i -> "{'translation':[1,0,0],'children':[" + i + "]},")
                .collect(Collectors.joining());

        Model model = load(Gltf.triangle(), "'nodes':[" + chain + "{'name':'end'}]");

        assertThat(model.newPose().world(model.node("end")).m30()).isEqualTo(99_999);
    }

    @ParameterizedTest
    @CsvSource({"1, 5121", "2, 5123", "4, 5125"})
    void aBadIndexIsFoundWhereverItLies(int size, int type) {
        Random random = new Random(size);
        for (int count : new int[] {1, 2, 3, 5, 1023, 2049, 5001}) {
            for (int place : new int[] {0, random.nextInt(count), count - 1}) {
                int[] indices = random.ints(count, 0, 3).toArray();
                String body = meshOf("'attributes':{'POSITION':0},'indices':1");
                load(Gltf.triangle().packed("SCALAR", type, Gltf.integers(size, indices), count), body);
                indices[place] = random.nextBoolean() ? 3 : -1;

                assertThatThrownBy(() ->
                                load(Gltf.triangle().packed("SCALAR", type, Gltf.integers(size, indices), count), body))
                        .hasMessageContaining("but only 3 vertices");
            }
        }
    }

    static Stream<Arguments> faults() {
        String mesh = Gltf.ONE_MESH;
        String second = meshOf("'attributes':{'POSITION':1}");
        String vectors = "'componentType':5126,'type':'VEC3',";
        String motion =
                "'nodes':[{}],'animations':[{'samplers':[{'input':1,'output':0}],'channels':[{'sampler':0,'target':{'node':0,'path':'scale'}}]}]";
        String skinned =
                "'meshes':[{'primitives':[{'attributes':{'POSITION':0,'JOINTS_0':1}}]}],'nodes':[{'mesh':0,'skin':0}],'skins':[{'joints':[0]}]";
        return Stream.of(
                arguments(
                        Gltf.triangle(),
                        mesh + ",'extensionsRequired':['ACME_warp']",
                        "requires the extension ACME_warp"),
                arguments(Gltf.triangle(), mesh + ",'extensionsRequired':['KHR_draco_mesh_compression']", "Draco"),
                arguments(
                        Gltf.triangle().accessor(vectors + "'count':3"),
                        meshOf("'attributes':{'POSITION':1},'extensions':{'KHR_draco_mesh_compression':{}}"),
                        "Draco"),
                arguments(Gltf.triangle(), "'nodes':[{'children':[1]},{'children':[0,2]},{}]", "is its own ancestor"),
                arguments(Gltf.triangle(), "'nodes':[{'children':[2]},{'children':[2]},{}]", "node 2 is a child twice"),
                arguments(Gltf.triangle(), "'nodes':[{'mesh':0}]", "there is no mesh 0"),
                arguments(Gltf.triangle(), "'nodes':[{'children':[-1]}]", "there is no node -1"),
                arguments(Gltf.triangle(), "'nodes':[{'scale':[1,1]}]", "must have 3 numbers"),
                arguments(
                        Gltf.triangle().accessor(vectors + "'bufferView':0,'count':4"),
                        second,
                        "accessor 1 ends at byte 48, past the 36"),
                arguments(
                        Gltf.triangle().accessor(vectors + "'bufferView':0,'count':1,'byteOffset':2147483647"),
                        second,
                        "accessor 1 ends at byte"),
                arguments(Gltf.triangle().accessor(vectors + "'count':80000000"), second, "inflated-size"),
                arguments(Gltf.triangle().accessor(vectors + "'count':2000000000"), second, "model-bytes"),
                arguments(
                        Gltf.triangle().floats("VEC3", 0, 0, 1),
                        meshOf("'attributes':{'POSITION':0,'NORMAL':1}"),
                        "3 positions, but 1 of NORMAL"),
                arguments(
                        Gltf.triangle().floats("SCALAR", 0, 1, 2),
                        meshOf("'attributes':{'POSITION':0},'indices':1"),
                        "unsigned integers"),
                arguments(
                        Gltf.triangle().shorts("VEC4", 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1),
                        skinned,
                        "names joint 1, but its skin has 1"),
                arguments(Gltf.triangle().floats("SCALAR", 0, 1), motion, "2 keys need 6 numbers"),
                arguments(Gltf.triangle().floats("SCALAR", 0, 2, 1), motion, "do not rise"),
                arguments(
                        Gltf.triangle()
                                .view(new byte[] {3}, "")
                                .accessor(
                                        vectors
                                                + "'count':3,'sparse':{'count':1,'indices':{'bufferView':1,'componentType':5121},'values':{'bufferView':0}}"),
                        second,
                        "sparse indices outside"),
                arguments(
                        new Gltf()
                                .view(
                                        new byte[40],
                                        ",'extensions':{'EXT_meshopt_compression':{%s,'count':3,'byteStride':12,'mode':'ATTRIBUTES','filter':'QUATERNION'}}")
                                .accessor(vectors + "'bufferView':0,'count':3"),
                        mesh,
                        "meshopt has no ATTRIBUTES"));
    }

    @ParameterizedTest(name = "{2}")
    @MethodSource
    void faults(Gltf gltf, String body, String words) {
        assertThatThrownBy(() -> load(gltf, body))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("a.glb", words);
    }

    @Test
    void jsonIsReadAsJacksonReadsIt() throws IOException {
        String name = "a\\\"b\\\\ \\u00e9é\\/";
        Model model = load(
                Gltf.triangle(),
                "'nodes' : [ {'extras':{'name':[{'name':1}]},\t'name':'" + name + "','mesh':null,"
                        + "'translation':[-1E+1, 2.5e-1, 12345678901],'children':[ ]} ],'scenes':[{'nodes':[0.0]}]");

        assertThat(model.nodes().get(0).name())
                .isEqualTo(Json.parse(("\"" + name + "\"").getBytes(UTF_8), Limits.DEFAULT)
                        .asString());
        assertThat(model.nodes().get(0).transform().translation(new Vector3f()))
                .isEqualTo(new Vector3f(-10, 0.25f, (float) 12345678901L));
        assertThat(model.scene().roots()).containsExactly(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'nodes':[{},]          | a.gltf:4:13: not valid JSON: expected a value
            'nodes':[{} {}]        | a.gltf:4:13: not valid JSON: expected a comma or ]
            'nodes' []             | expected a colon
            nodes:[]               | expected a name in quotes
            'nodes':[]}{           | expected the end of the document
            'nodes':[{'name':'a    | truncated
            'nodes':[{'mesh':1-2}] | "mesh" must be a number, not 1-2
            'nodes':[{'mesh':0.5}] | "mesh" must be a whole number
            'nodes':{}             | "nodes" must be an array, not an object
            """)
    void badJsonIsGivenAtItsPlace(String body, String words) {
        assertThatThrownBy(() ->
                        media.put("a.gltf", Gltf.triangle().embedded(body)).model("a.gltf"))
                .hasMessageContaining(words);
    }

    @Test
    void deepJsonIsRefused() {
        assertThatThrownBy(() -> load(Gltf.triangle(), "'extras':" + "[".repeat(100_000)))
                .hasMessageContaining("limit nesting");
    }

    @Test
    void aShortBufferAndAnOldVersionAreNamed() {
        media.put("a.gltf", Gltf.triangle().json("a.bin", Gltf.ONE_MESH))
                .put("a.bin", new byte[20])
                .put("old.gltf", "{\"asset\":{\"version\":\"1.0\"}}");

        assertThatThrownBy(() -> media.model("a.gltf"))
                .hasMessageContaining("a.bin is truncated: it has 20 of 36 bytes");
        assertThatThrownBy(() -> media.model("old.gltf")).hasMessageContaining("glTF 1.0");
    }

    @Test
    void thePlaceholderIsACheckeredCubeThatFacesOutwards() {
        Model cube = media.assets.handle(Model.class, "gone.glb").orPlaceholder();

        Primitive faces = Media.firstPrimitive(cube);
        Map<String, Object> facts = ModelFacts.of(cube);
        assertThat(facts)
                .containsEntry("triangles", 12L)
                .containsEntry("normals", 1.0)
                .containsEntry("volume", 0.19245);
        assertThat(faces.material()
                        .texture(Material.Slot.BASE_COLOR)
                        .orElseThrow()
                        .texture()
                        .texels(0, 0, 0)
                        .getInt(0))
                .isEqualTo(0xffff00ff);
    }
}

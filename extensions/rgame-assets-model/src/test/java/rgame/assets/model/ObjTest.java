package rgame.assets.model;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.core.Handle;

class ObjTest {
    private final Media media =
            new Media().put("wood.mtl", Samples.MTL).put("palette.png", Samples.png(4, 2, Samples.RED));

    @AfterEach
    void close() {
        media.close();
    }

    private Model load(String text) {
        media.assets.clear();
        return media.put("a.obj", text).model("a.obj");
    }

    @Test
    void objectsHoldTheirGroupsAndFacesShareVertices() {
        Model model = load(Samples.OBJ);

        Primitive front = model.node("Crate").mesh().orElseThrow().primitives().get(0);
        assertThat(model.newPose().nodes()).extracting(Node::name).containsExactly("Crate", "Lid");
        assertThat(front.positions().count()).isEqualTo(4);
        assertThat(Media.numbers(front.attributes().get("TEXCOORD_0"))).containsExactly(0, 1, 0, 1, 1, 0.75f, 1, 0.75f);
        assertThat(model.node("Lid").mesh().orElseThrow().primitives())
                .extracting(each -> each.mode() + " "
                        + Arrays.toString(Media.numbers(each.indices().orElseThrow())))
                .containsExactly("TRIANGLES [0.0, 1.0, 2.0]", "LINES [0.0, 1.0, 1.0, 2.0]");
        assertThat(media.facts(Model.class, "a.obj#Lid")).containsEntry("triangles", 1L);
    }

    @Test
    void materialsAreAssetsOfTheirLibrary() {
        List<Material> materials = load(Samples.OBJ).materials();

        Material oak = materials.get(0);
        MaterialTexture bump = oak.texture(Material.Slot.NORMAL).orElseThrow();
        assertThat(oak).isSameAs(media.load(Material.class, "wood.mtl#old oak"));
        assertThat(oak.baseColor()).isEqualTo(new Color(0.5f, 0.25f, 1, 1));
        assertThat(oak.texture(Material.Slot.BASE_COLOR).orElseThrow().transform())
                .contains(new UvTransform(0.5f, -3.25f, 0, 2, 4));
        assertThat(List.of(bump.strength(), bump.sampler().wrapV())).containsExactly(0.5f, Sampler.Wrap.CLAMP);
        assertThat(materials.get(1))
                .extracting(Material::name, each -> each.baseColor().alpha(), Material::alphaMode)
                .containsExactly("Material #25", 0.75f, Material.AlphaMode.BLEND);
    }

    @Test
    void savingTheLibraryShowsOnTheModel() {
        Handle<Model> model = media.put("a.obj", Samples.OBJ).assets.get(Model.class, "a.obj");

        media.save("wood.mtl", Samples.MTL.replace("Kd 0.5", "Kd 0.125").getBytes(UTF_8));

        assertThat(model.get().materials().get(0).baseColor().red()).isEqualTo(0.125f);
    }

    @Test
    void aMissingLibrarySetsAnErrorAndTheModelLoads() {
        Model model = load(Samples.OBJ.replace("wood.mtl", "gone.mtl"));

        assertThat(model.materials()).extracting(Material::baseColor).containsOnly(Color.WHITE);
        assertThat(media.assets.handle(Material.class, "gone.mtl").error()).isPresent();
    }

    @Test
    void aLibraryThatIsSomethingElseIsRefused() {
        media.put("wood.mtl", "<html>Not found</html>");

        assertThatThrownBy(() -> load(Samples.OBJ)).hasMessageContainingAll("wood.mtl", "no newmtl");
    }

    static Stream<byte[]> asPeopleSaveIt() {
        return Stream.of(
                Samples.OBJ.replace("\n", "\r\n").getBytes(UTF_8),
                Samples.OBJ.replace("\n", "\r").getBytes(UTF_8),
                ("\ufeff" + Samples.OBJ.strip()).getBytes(UTF_8),
                Samples.OBJ.getBytes(UTF_16),
                ("# créé par 3ds Max\n" + Samples.OBJ).getBytes(ISO_8859_1),
                Samples.OBJ
                        .replace("v 2 1 0", "  V\t+2.0e0  1. \\\n .0 1.0 # a corner")
                        .replace("4/2/1", "\\\r\n4/2/1 ")
                        .getBytes(UTF_8),
                Samples.OBJ.replace("wood.mtl", "\"WOOD.MTL\" .\\wood.mtl").getBytes(UTF_8));
    }

    @ParameterizedTest
    @MethodSource
    void asPeopleSaveIt(byte[] file) {
        media.put("clean.obj", Samples.OBJ).put("other.obj", file);

        assertThat(media.facts(Model.class, "other.obj")).isEqualTo(media.facts(Model.class, "clean.obj"));
    }

    @Test
    void numbersAreWhatJavaReads() {
        Random random = new Random(1);
        List<String> words = Stream.generate(() -> String.format(
                        Locale.ROOT,
                        "%." + random.nextInt(20) + (random.nextInt(9) == 0 ? "e" : "f"),
                        random.nextGaussian() * Math.pow(10, random.nextInt(8) - 3)))
                .limit(3000)
                .toList();

        Model cloud = load(IntStream.range(0, 1000)
                .mapToObj(i -> "v " + String.join(" ", words.subList(3 * i, 3 * i + 3)))
                .collect(Collectors.joining("\n")));

        assertThat(Media.firstPrimitive(cloud).mode()).isEqualTo(Primitive.Mode.POINTS);
        float[] read = Media.numbers(Media.firstPrimitive(cloud).positions());
        for (int i = 0; i < read.length; i++) {
            assertThat(read[i]).as(words.get(i)).isEqualTo(Float.parseFloat(words.get(i)));
        }
    }

    @Test
    void verticesWithoutAColourAreWhiteBesideThoseWithOne() {
        Model model = load("v 0 0 0\nv 1 0 0 0.5 0 1\nv 0 1 0\nvn nan -1.#IND00 0\nf 1//1 2//1 3//1");

        assertThat(Media.numbers(Media.firstPrimitive(model).attributes().get("COLOR_0")))
                .containsExactly(1, 1, 1, 0.5f, 0, 1, 1, 1, 1);
    }

    /** Triangles that overlapped or stuck out would have more area than the polygon. */
    @Test
    void aConcavePolygonInAnyPlaneIsCoveredExactly() {
        Random random = new Random(7);
        for (int trial = 0; trial < 200; trial++) {
            int corners = 4 + random.nextInt(30);
            Quaternionf turn =
                    new Quaternionf().rotateXYZ(7 * random.nextFloat(), 7 * random.nextFloat(), 7 * random.nextFloat());
            double[] radii = random.doubles(corners, 0.2, 2).toArray();
            double step = 2 * Math.PI / corners;
            StringBuilder text = new StringBuilder();
            double area = 0;
            for (int i = 0; i < corners; i++) {
                Vector3f at = turn.transform(new Vector3f(
                        (float) (radii[i] * Math.cos(i * step)), (float) (radii[i] * Math.sin(i * step)), 0));
                text.append("v " + at.x + " " + at.y + " " + at.z + "\n");
                area += radii[i] * radii[(i + 1) % corners] * Math.sin(step) / 2;
            }
            text.append(
                    IntStream.rangeClosed(1, corners).mapToObj(i -> " " + i).collect(Collectors.joining("", "f", "")));

            Primitive cut = Media.firstPrimitive(load(text.toString()));

            assertThat(cut.triangles()).isEqualTo(corners - 2);
            assertThat(areaFacing(cut, turn.transform(new Vector3f(0, 0, 1)))).isCloseTo(area, within(1e-4));
        }
    }

    /** A frame as exporters write one: around the outside, along a cut, and back around the hole. */
    @Test
    void aPolygonWithAHoleAndCornersInLineIsCoveredExactly() {
        String points = Stream.of("0 0", "2 0", "4 0", "4 4", "0 4", "1 1", "1 3", "3 3", "3 1")
                .map(xy -> "v " + xy + " 0\n")
                .collect(Collectors.joining());
        List<String> ring = new ArrayList<>(List.of("1 2 3 4 5 1 6 7 8 9 6".split(" ")));

        for (int start = 0; start < ring.size(); start++) {
            Collections.rotate(ring, 1);
            assertThat(areaFacing(
                            Media.firstPrimitive(load(points + "f " + String.join(" ", ring))), new Vector3f(0, 0, 1)))
                    .isEqualTo(12);
        }
    }

    private static double areaFacing(Primitive primitive, Vector3f normal) {
        float[] xyz = Media.numbers(primitive.positions());
        double area = 0;
        for (int triangle = 0; triangle < primitive.triangles(); triangle++) {
            Vector3f[] at = new Vector3f[3];
            for (int corner = 0; corner < 3; corner++) {
                int first = 3 * primitive.vertex(triangle, corner);
                at[corner] = new Vector3f(xyz[first], xyz[first + 1], xyz[first + 2]);
            }
            double facing = at[1].sub(at[0]).cross(at[2].sub(at[0])).dot(normal) / 2;
            assertThat(facing).isGreaterThan(-1e-6);
            area += facing;
        }
        return area;
    }

    @ParameterizedTest
    @ValueSource(ints = {65_535, 65_536, 70_000})
    void indicesWidenBeforeTheyWouldRestartAStrip(int vertices) {
        media.put(
                "a.obj",
                IntStream.range(0, vertices).mapToObj(i -> "v " + i + " 0 0\n").collect(Collectors.joining()));
        media.put("baked.obj", media.assets.tools().bake("a.obj", false).orElseThrow());

        for (String path : List.of("a.obj", "baked.obj")) {
            Accessor indices = Media.firstPrimitive(media.model(path)).indices().orElseThrow();
            assertThat(indices.component().size()).isEqualTo(vertices < 65_536 ? 2 : 4);
            assertThat(indices.getInt(vertices - 1, 0)).isEqualTo(vertices - 1);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            f 1 2 7             | there is no vertex 7: the file has 3
            f 1 2 -4            | there is no vertex -4
            f 1/-1 2/-1 3/-1    | there is no texture coordinate -1
            f 0 1 2             | "0" is not an index
            f 1 2 99999999999   | is not an index
            v 1,5 0 0           | decimal comma
            v 1 0               | a number is missing
            v 1 nan 0           | infinite or NaN
            """)
    void aFaultIsGivenAtItsLine(String line, String words) {
        assertThatThrownBy(() -> load("v 0 0 0\nv 1 0 0\r\nv 0 1 0\n\n" + line + "\nf 1 2 3"))
                .hasMessageContainingAll("a.obj:5", words);
    }

    private static final String CORNERS = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";

    @Test
    void aCoordinateIndexIsCheckedIfTheFileHasAny() {
        assertThatThrownBy(() -> load(CORNERS + "vt 0 0\nf 1/1 2/1 3/2"))
                .hasMessageContainingAll("a.obj:5", "there is no texture coordinate 2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "v 0 0\\\n0\nv 1 0 0\nv 0 1 0\nf 1 2\\\n3",
                CORNERS + "f 1 2 \\ \r\n 3",
                CORNERS + "g a \\\n v\nf 1 2 3",
                CORNERS + "g C:\\a\\\nf 1 2 3",
                CORNERS + "vt 0 0\nvn 0 0 1\nf 1/0/0 2/0/0 3/0/0",
                CORNERS + "f 1/1/1 2/2/2 3/3/3"
            })
    void continuedLinesAndIndicesOfNothingGiveThePlainTriangle(String text) {
        Primitive triangle = Media.firstPrimitive(load(text));

        assertThat(triangle.attributes()).containsOnlyKeys("POSITION");
        assertThat(Media.numbers(triangle.positions())).containsExactly(0, 0, 0, 1, 0, 0, 0, 1, 0);
    }

    @ParameterizedTest
    @CsvSource({"255 51 0, 1, 0.2", "1 0 0, 1, 0", "2 0.5 0, 2, 0.5"})
    void coloursMayBeBytes(String written, float red, float green) {
        Primitive triangle = Media.firstPrimitive(load("v 0 0 0\nv 1 0 0 " + written + "\nv 0 1 0\nf 1 2 3"));

        assertThat(Media.numbers(triangle.attributes().get("COLOR_0")))
                .containsExactly(1, 1, 1, red, green, 0, 1, 1, 1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"palette.png -bm 0.25", "-bm 0.25 C:\\Users\\art\\palette.png", "-bm 0.25 /home/art/palette.png"
            })
    void filesAreFoundAsExportersNameThem(String map) {
        media.put("b.mtl", "newmtl b\nbump " + map);
        Model model = load("mtllib wood.mtl \\\n D:\\art\\b.mtl\n" + CORNERS + "usemtl b\nf 1 2 3");

        MaterialTexture bump =
                model.materials().get(0).texture(Material.Slot.NORMAL).orElseThrow();
        assertThat(bump.handle().get().shape().width()).isEqualTo(4);
        assertThat(bump.handle().error()).isEmpty();
        assertThat(bump.strength()).isEqualTo(0.25f);
    }

    @Test
    void materialsThatAnotherEncodingMakesAlikeAreNotMixedUp() {
        media.put("b.mtl", "newmtl Mäuse\nKd 1 0 0\nnewmtl Möuse\nKd 0 1 0".getBytes(ISO_8859_1));

        assertThatThrownBy(() -> load("mtllib b.mtl\n" + CORNERS)).hasMessageContainingAll("b.mtl:3", "not UTF-8");
    }

    @Test
    void aCompilersObjectFileIsNoModel() {
        assertThat(media.put("main.obj", new byte[] {0x64, (byte) 0x86, 3, 0, 0, 0})
                        .assets
                        .tools()
                        .typesOf("main.obj"))
                .isEmpty();
    }
}

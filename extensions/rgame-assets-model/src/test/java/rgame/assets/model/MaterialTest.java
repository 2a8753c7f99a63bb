package rgame.assets.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix3f;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MaterialTest {
    private static final int MAGENTA = 0xff00ffff;

    private final RecordingDevice device = new RecordingDevice();
    private final Media media = new Media(device).put("palette.png", Samples.png(4, 2, Samples.RED));

    @AfterEach
    void nothingOutlivesTheManager() {
        media.close();
        assertThat(device.live).isZero();
    }

    private static MaterialTexture baseColorOf(Model model) {
        return model.materials().get(0).texture(Material.Slot.BASE_COLOR).orElseThrow();
    }

    private static int colorOf(Model model) {
        return RecordingDevice.contentOf(baseColorOf(model).texture().onDevice())
                .getInt(0);
    }

    @Test
    void fiftyModelsUploadOnePaletteAndAllShowItsSave() {
        List<Model> models = IntStream.range(0, 50)
                .mapToObj(i -> media.put("props/" + i + ".gltf", Samples.square("../palette.png", ""))
                        .model("props/" + i + ".gltf"))
                .toList();
        assertThat(device.textures).hasSize(1);

        media.save("palette.png", Samples.png(4, 2, Samples.GREEN));

        assertThat(models).extracting(MaterialTest::colorOf).containsOnly(Samples.GREEN);
        assertThat(List.of(device.textures.size(), device.buffers)).containsExactly(2, 50);
    }

    @Test
    void coloursAreSrgbAndTheRestLinear() {
        String slots =
                ",'normalTexture':{'index':0,'scale':2},'occlusionTexture':{'index':0},'emissiveTexture':{'index':0}";

        Material material = media.put("a.gltf", Samples.square("palette.png", slots))
                .model("a.gltf")
                .materials()
                .get(0);

        assertThat(material.textures().values())
                .extracting(each -> each.texture().shape().srgb())
                .containsExactly(true, false, false, true);
        assertThat(material.texture(Material.Slot.NORMAL).orElseThrow().strength())
                .isEqualTo(2);
        assertThat(device.textures).hasSize(2).allMatch(TextureShape::needsMipmaps);
    }

    @Test
    void samplersTransformsAndTheBetterSourceAreTheFiles() {
        media.put(
                "better.ktx2",
                TextureFile.ktx2(TextureFile.shape(TextureFormat.RGBA8, 8, 8, 1, 1, 1, 1), TextureFile.Packing.UASTC));
        media.put("a.glb", Gltf.triangle().glb("""
                'images':[{'uri':'palette.png'},{'uri':'better.ktx2'}],'samplers':[{'magFilter':9728,'wrapS':33071,'wrapT':33648}],
                'textures':[{'source':0,'sampler':0,'extensions':{'KHR_texture_basisu':{'source':1}}}],
                'materials':[{'pbrMetallicRoughness':{'baseColorTexture':{'index':0,
                  'extensions':{'KHR_texture_transform':{'offset':[1,2],'rotation':1.5707964,'scale':[3,4],'texCoord':1}}}}}]"""));

        MaterialTexture use = baseColorOf(media.model("a.glb"));

        assertThat(use.sampler())
                .isEqualTo(new Sampler(
                        Optional.of(Sampler.Filter.NEAREST),
                        Optional.empty(),
                        Sampler.Wrap.CLAMP,
                        Sampler.Wrap.MIRROR));
        assertThat(use.texCoord()).isEqualTo(1);
        assertThat(use.transform()
                        .orElseThrow()
                        .matrix(new Matrix3f())
                        .transform(new Vector3f(1, 1, 1))
                        .distance(5, -1, 1))
                .isLessThan(1e-5f);
        assertThat(List.of(use.texture().shape().format(), use.texture().shape().srgb()))
                .containsExactly(TextureFormat.BC7, true);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gone.png",
                "broken.png",
                "../../outside.png",
                "https://example.com/a.png",
                "data:image/png;base64,AAAA",
                "data:image/png;base64,!"
            })
    void aBadTextureIsTheCheckerboardWithAnError(String uri) {
        Model model = media.put("broken.png", "no image")
                .put("a.gltf", Samples.square(uri, ""))
                .model("a.gltf");

        assertThat(colorOf(model)).isEqualTo(MAGENTA);
        assertThat(baseColorOf(model).handle().error()).isPresent();
    }

    @Test
    void aMendedTextureTakesTheCheckerboardsPlace() {
        Model model = media.put("new.png", "half a save")
                .put("a.gltf", Samples.square("new.png", ""))
                .model("a.gltf");

        media.save("new.png", Samples.png(1, 1, Samples.GREEN));

        assertThat(colorOf(model)).isEqualTo(Samples.GREEN);
        assertThat(baseColorOf(model).handle().error()).isEmpty();
    }

    @Test
    void anEmbeddedImageIsUploadedOnceForTheWholeItsPiecesAndItsMaterial() {
        media.put("arm.glb", Samples.arm());

        Material alone = media.load(Material.class, "arm.glb#skin");
        assertThat(device.buffers).isZero();

        assertThat(List.of(colorOf(media.model("arm.glb")), colorOf(media.model("arm.glb#Arm"))))
                .containsOnly(Samples.GREEN);
        assertThat(alone.unlit()).isTrue();
        assertThat(List.of(device.textures.size(), device.buffers)).containsExactly(1, 1);
    }

    @Test
    void anImageIsKnownByItsContent() {
        media.put("image0", Samples.png(1, 1, Samples.GREEN));

        assertThat(colorOf(media.put("a.gltf", Samples.square("image0", "")).model("a.gltf")))
                .isEqualTo(Samples.GREEN);
    }

    @Test
    void aTextureLoadsFromAPacksBakedImage() {
        media.put("baked.png", media.assets.tools().bake("palette.png", false).orElseThrow());

        assertThat(colorOf(media.put("a.gltf", Samples.square("baked.png", "")).model("a.gltf")))
                .isEqualTo(Samples.RED);
        assertThat(media.assets.tools().typesOf("palette.png")).doesNotContain("texture");
    }
}

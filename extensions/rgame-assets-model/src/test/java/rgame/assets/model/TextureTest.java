package rgame.assets.model;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import rgame.assets.model.TextureFile.Packing;

class TextureTest {
    private final Media media = new Media();

    @AfterEach
    void close() {
        media.close();
    }

    /** Returns a flat one that is no power of two, an array, a cube map, an array of them, and a volume. */
    static List<TextureShape> shapesOf(TextureFormat format) {
        return List.of(
                TextureFile.shape(format, 37, 21, 1, 6, 1, 1),
                TextureFile.shape(format, 16, 8, 1, 2, 3, 1),
                TextureFile.shape(format, 8, 8, 1, 4, 1, 6),
                TextureFile.shape(format, 8, 8, 1, 2, 2, 6),
                TextureFile.shape(format, 8, 4, 5, 3, 1, 1));
    }

    private GpuTexture load(String path, byte[] file) {
        media.assets.clear();
        return media.put(path, file).texture(path);
    }

    private static void assertHolds(GpuTexture texture, TextureShape shape, int slack) {
        assertThat(texture.shape()).isEqualTo(shape);
        for (int level = 0; level < shape.levels(); level++) {
            for (int image = 0; image < shape.layers() * shape.faces(); image++) {
                byte[] wanted = TextureFile.texels(shape, level, image / shape.faces(), image % shape.faces());
                byte[] read = Samples.all(texture.texels(level, image / shape.faces(), image % shape.faces()));
                assertThat(read).hasSameSizeAs(wanted);
                assertThat(IntStream.range(0, read.length)
                                .map(i -> Math.abs((read[i] & 0xff) - (wanted[i] & 0xff)))
                                .max()
                                .orElseThrow())
                        .as("level %d, image %d of %s", level, image, shape)
                        .isLessThanOrEqualTo(slack);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void ktx2OfEveryShapeAndPacking(Packing packing) {
        boolean lossy = packing == Packing.ETC1S || packing == Packing.UASTC;
        for (TextureShape shape : shapesOf(lossy ? TextureFormat.RGBA8 : TextureFormat.RGB8)) {
            assertHolds(load("a.ktx2", TextureFile.ktx2(shape, packing)), shape, lossy ? 10 : 0);
        }
    }

    /** Libktx knows each format's block, so this holds the table against it. */
    @ParameterizedTest
    @EnumSource
    void ktx2OfEveryFormat(TextureFormat format) {
        TextureShape shape = new TextureShape(format, format.hasSrgb(), 37, 21, 1, 3, 1, 1, false, false);

        assertHolds(load("a.ktx2", TextureFile.ktx2(shape, Packing.PLAIN)), shape, 0);
    }

    @Test
    void ddsOfEveryShape() {
        for (TextureShape shape : shapesOf(TextureFormat.BC3)) {
            assertHolds(load("a.dds", TextureFile.dds(shape, 77)), shape, 0);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "0x41, 16, 7c00 3e0 1f 8000, 1f 80, A1R5G5B5, 0 0 255 255",
        "0x40, 32, ff0000 ff00 ff ff000000, 1 2 3 4, X8R8G8B8, 3 2 1 255",
        "0x40, 24, ff0000 ff00 ff 0, 1 2 3, BGR8, 3 2 1 255",
        "0x40, 16, f800 7e0 1f 0, 0 f8, RGB565, 255 0 0 255",
        "0x20001, 16, ff 0 0 ff00, 9 80, A8L8, 9 9 9 128",
        "0x20000, 8, ff0000 ff00 ff 0, 9, L8, 9 9 9 255",
        "0x41, 32, 3ff00000 ffc00 3ff c0000000, ff 3 0 40, A2R10G10B10, 0 0 255 85",
        "0x2, 8, 0 0 0 ff, 9, A8, 0 0 0 9"
    })
    void ddsWithMasks(int flags, int bits, String masks, String texel, String format, String mean) {
        media.put("a.dds", TextureFile.ddsOfMasks(flags, bits, hex(masks), hex(texel)));

        assertThat(media.facts(GpuTexture.class, "a.dds"))
                .containsEntry("format", format)
                .containsEntry(
                        "mean", Stream.of(mean.split(" ")).map(Double::valueOf).toList());
    }

    @ParameterizedTest
    @CsvSource({
        "1 2 3 4 5 6 7 8 9 a b c d e f",
        "1 2 3 4 5 6 0 0 7 8 9 a b c 0 0 d e f 0",
        "1 2 3 4 5 6 7 8 9 a b c d e f 0 0"
    })
    void ddsRowsMayBePaddedToFourBytes(String stored) {
        byte[] rows = Gltf.integers(1, hex(stored));
        ByteBuffer header = TextureFile.ddsHeader(128, 2, 2).putInt(28, 2);
        header.position(80)
                .putInt(0x40)
                .putInt(0)
                .putInt(24)
                .putInt(0xff)
                .putInt(0xff00)
                .putInt(0xff0000);
        ByteBuffer file = ByteBuffer.allocate(128 + rows.length);

        GpuTexture texture = load("a.dds", file.put(header.rewind()).put(rows).array());

        assertThat(texture.texels(0, 0, 0))
                .isEqualTo(ByteBuffer.wrap(new byte[] {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}));
        assertThat(texture.texels(1, 0, 0)).isEqualTo(ByteBuffer.wrap(new byte[] {13, 14, 15}));
    }

    @Test
    void aHeightMapKeepsItsSixteenBits() {
        GpuTexture heights = load("a.dds", TextureFile.ddsOfMasks(0x20000, 16, hex("ffff 0 0 0"), 0x34, 0x12));

        assertThat(heights.shape().format()).isEqualTo(TextureFormat.RGBA16);
        assertThat(heights.texels(0, 0, 0).getLong(0)).isEqualTo(0xffff_1234_1234_1234L);
    }

    @Test
    void aVolumeIsKnownByItsDepthFlagAlone() {
        byte[] file = TextureFile.ddsOfMasks(0x20000, 8, hex("ff 0 0 0"), 1, 2, 3);
        file[10] = (byte) 0x80;
        file[24] = 3;

        assertThat(load("a.dds", file).shape().depth()).isEqualTo(3);
    }

    private static int[] hex(String words) {
        return Stream.of(words.split(" "))
                .mapToInt(word -> Integer.parseUnsignedInt(word, 16))
                .toArray();
    }

    /** Returns the red of each RGB9E5 texel. */
    private static List<Float> reds(GpuTexture texture) {
        IntBuffer texels = texture.texels(0, 0, 0).asIntBuffer();
        return IntStream.range(0, texels.limit())
                .mapToObj(i -> Math.scalb((float) (texels.get(i) & 0x1ff), (texels.get(i) >>> 27) - 24))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"-Y 2 +X 3, 123456", "+Y 2 +X 3, 456123", "-Y 2 -X 3, 321654", "+X 2 -Y 3, 142536", "-X 2 +Y 3, 635241"
    })
    void radianceOfAnyOrientationHasItsTopRowFirst(String size, String order) {
        int[] flat = IntStream.rangeClosed(1, 6)
                .flatMap(red -> IntStream.of(red, 0, 0, 136))
                .toArray();

        assertThat(reds(load("a.hdr", TextureFile.radiance(size, flat))))
                .isEqualTo(
                        order.chars().mapToObj(digit -> (float) (digit - '0')).toList());
    }

    @Test
    void radianceRunsOfBothKinds() {
        assertThat(reds(load(
                        "a.hdr",
                        TextureFile.radiance("-Y 1 +X 8", 2, 2, 0, 8, 133, 4, 3, 1, 2, 3, 136, 0, 136, 0, 136, 135))))
                .containsExactly(2f, 2f, 2f, 2f, 2f, 0.5f, 1f, 1.5f);
        assertThat(reds(load("a.hdr", TextureFile.radiance("-Y 1 +X 4", 5, 0, 0, 136, 1, 1, 1, 2, 9, 9, 9, 0))))
                .containsExactly(5f, 5f, 5f, 0f);
    }

    @Test
    void aSunPastRgb9e5IsKeptAsFloats() {
        assertThat(reds(load("a.hdr", TextureFile.radiance("-Y 1 +X 1", 255, 0, 0, 144))))
                .containsExactly(65280f);

        GpuTexture sun = load("a.hdr", TextureFile.radiance("-Y 1 +X 1", 128, 0, 0, 145));

        assertThat(sun.shape().format()).isEqualTo(TextureFormat.RGB32F);
        assertThat(sun.texels(0, 0, 0).getFloat(0)).isEqualTo(65536);
    }

    @ParameterizedTest
    @CsvSource({"UASTC, BC7 ASTC_4x4 BC3 ETC2_RGBA RGBA8", "ETC1S, BC7 BC3 ETC2_RGBA ASTC_4x4 RGBA8"})
    void basisBecomesTheBestFormatThatTheDeviceHas(Packing packing, String ranking) {
        RecordingDevice device = new RecordingDevice();
        try (Media onDevice = new Media(device)) {
            onDevice.put(
                    "a.ktx2", TextureFile.ktx2(TextureFile.shape(TextureFormat.RGBA8, 12, 8, 1, 2, 1, 1), packing));
            for (String format : ranking.split(" ", -1)) {
                assertThat(onDevice.texture("a.ktx2").shape().format()).hasToString(format);
                onDevice.assets.clear();
                device.lacking.add(TextureFormat.valueOf(format));
            }
            assertThatThrownBy(() -> onDevice.texture("a.ktx2"))
                    .hasMessageContainingAll("a.ktx2", "lacks its format, RGBA8");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "PLAIN.ktx2, 20, 70000, texture-side",
        "PLAIN.ktx2, 20, -1, texture-side",
        "PLAIN.ktx2, 20, 0, has no texels",
        "PLAIN.ktx2, 20, 13, where its size needs",
        "PLAIN.ktx2, 40, 9, cannot have 9 mip levels",
        "PLAIN.ktx2, 36, 6, is no cube map",
        "PLAIN.ktx2, 12, 1000054000, VkFormat 1000054000",
        "PLAIN.ktx2, 44, 77, supercompression scheme 77",
        "PLAIN.ktx2, 84, 1, truncated",
        "cube.dds, 140, 65536, truncated",
        "cube.dds, 128, 103, DXGI_FORMAT 103"
    })
    void aHeaderThatLiesIsRefused(String sample, int offset, int value, String words) {
        byte[] file = Samples.everyKind().get(sample);
        ByteBuffer.wrap(file).order(LITTLE_ENDIAN).putInt(offset, value);

        assertThatThrownBy(() -> load(sample, file)).hasMessageContainingAll(sample, words);
    }

    @Test
    void aHugeRadianceSizeIsRefusedBeforeItIsAllocated() {
        assertThatThrownBy(() -> load("a.hdr", TextureFile.radiance("-Y 60000 +X 60000")))
                .hasMessageContaining("texture-bytes");
        assertThatThrownBy(() -> load("a.hdr", TextureFile.radiance("-Y 16000 +X 16000", 1, 2, 3, 4)))
                .hasMessageContaining("before its last row");
    }

    @Test
    void aKeptTextureGivesItsPresentContent() {
        GpuTexture kept = load("a.png", Samples.png(1, 1, Samples.RED));

        media.save("a.png", Samples.png(3, 1, Samples.GREEN));

        assertThat(kept.shape().width()).isEqualTo(3);
        assertThat(Integer.reverseBytes(kept.texels(0, 0, 0).getInt(0))).isEqualTo(Samples.GREEN);
    }
}

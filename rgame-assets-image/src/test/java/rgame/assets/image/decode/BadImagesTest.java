package rgame.assets.image.decode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static rgame.assets.image.TestImages.holding;
import static rgame.assets.image.TestImages.load;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import rgame.assets.image.Image;
import rgame.assets.image.TestImages;
import rgame.assets.image.pixels.Raster;
import rgame.core.AssetException;
import rgame.core.AssetManager;
import rgame.core.Limits;

class BadImagesTest {
    private static final int TGA_FOOTER = 26;

    private static void assertRefused(byte[] file, String... words) {
        assertThatThrownBy(() -> load(file))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining("picture.png")
                .hasMessageContainingAll(words);
    }

    private static byte[] changed(String sample, String fromHex, String toHex) {
        String hex = HexFormat.of().formatHex(Samples.read(sample));
        assertThat(hex).contains(fromHex);
        return HexFormat.of().parseHex(hex.replaceFirst(fromHex, toHex));
    }

    @ParameterizedTest
    @MethodSource("rgame.assets.image.decode.Samples#names")
    void aTruncatedFileSaysSo(String name) {
        byte[] file = Samples.read(name);
        for (int length : new int[] {5, 20, file.length / 2, file.length - TGA_FOOTER - 1}) {
            assertRefused(Arrays.copyOf(file, length), "truncated");
        }
    }

    @Test
    void aChangedByteInAPngIsNoticed() {
        byte[] file = Samples.read("rgba8.png");
        file[file.length / 2] ^= 1;

        assertRefused(file, "checksum");
    }

    @Test
    void aPngThatGitTookForTextSaysSo() {
        assertRefused(changed("rgba8.png", "0d0a1a0a", "0a1a0a"), "line ends", ".gitattributes");
    }

    @ParameterizedTest
    @CsvSource({
        "baseline.jpg, ffc0001108, ffc9001108, arithmetic coding",
        "baseline.jpg, ffc0001108, ffc000110c, 12-bit",
        "baseline.jpg, ffc4, ffef, table that is not defined",
        "restarts.jpg, ffd1, 0000, truncated",
        "restarts.jpg, ffd1, 1234567890abcdefffd1, next marker",
        "restarts.jpg, ffdd00040003, ffdd00040000, restart markers",
        "progressive.jpg, ffd9, ff020002ffd9, next marker",
        "rgb24.bmp, 0100180000, 0100180005, PNG inside"
    })
    void whatCannotBeDecodedRightIsRefusedByName(String sample, String from, String to, String name) {
        assertRefused(changed(sample, from, to), name);
    }

    @ParameterizedTest
    @CsvSource({
        "8BPS, Photoshop",
        "'DDS |', DDS",
        "....ftypavif, AVIF",
        "<svg>, SVG",
        "Some words that are no picture, not an image"
    })
    void otherFormatsAreNamed(String start, String name) {
        assertRefused(start.getBytes(ISO_8859_1), name);
    }

    @Test
    void aHugeClaimNamesTheLimit() throws IOException {
        assertRefused(Samples.png(60_000, 60_000, 8, 6, new byte[9]), "60000x60000", "image-pixels");
        assertRefused(Samples.png(100_000_000, 1, 8, 6, new byte[9]), "image-side");
        assertRefused(Samples.png(-1, -1, 8, 6, new byte[9]), "image-pixels");
    }

    @ParameterizedTest
    @MethodSource("rgame.assets.image.decode.Samples#names")
    void everyFormatKeepsTheLimit(String name) {
        Limits limits = Limits.DEFAULT.with(Image.PIXELS, 100);
        try (AssetManager assets =
                holding(Map.of("a.png", Samples.read(name))).limits(limits).build()) {
            assertThatThrownBy(() -> assets.get(Image.class, "a.png")).hasMessageContaining("image-pixels");
        }
    }

    /** Each sample's size, as its format writes it, is replaced by 8192x8192, which is within the limit. */
    @ParameterizedTest
    @CsvSource({
        "rgba8.png, 0000000d0000000b, 0000200000002000",
        "rgba.qoi, 0000000d0000000b, 0000200000002000",
        "baseline.jpg, 00230025, 20002000",
        "progressive.jpg, 00230025, 20002000",
        "rgb24.bmp, 0d0000000b000000, 0020000000200000",
        "rgba32-rle.tga, 0d000b00, 00200020",
        "transparent.gif, 2c000000000d000b00, 2c0000000000200020",
        "lossless.webp, 2f24800810, 2fffdfff17",
        "lossy.webp, 25002300, 00200020"
    })
    void aLieAboutTheSizeIsFoundBeforeThatIsAllocated(String sample, String size, String lie) {
        byte[] file = TestImages.withRightChecksums(changed(sample, size, lie));
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();

        assertThatThrownBy(() -> Decoders.decode(file, Raster.onHeap(Limits.DEFAULT)))
                .hasMessageMatching(".*(truncated|damaged).*");
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(32 << 20);
    }
}

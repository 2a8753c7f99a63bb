package rgame.assets.image.decode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static rgame.assets.image.TestImages.holding;
import static rgame.assets.image.TestImages.load;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.assets.image.Image;
import rgame.assets.image.load.ImageLoader;
import rgame.core.AssetManager;
import rgame.core.spi.Remark;

/** Files whose pixels are whole though something around them is amiss. */
class SloppyImagesTest {
    private static final int IEND_BYTES = 12;

    private static byte[] spliced(byte[] file, int at, int removed, byte[] added) {
        return ByteBuffer.allocate(file.length - removed + added.length)
                .put(file, 0, at)
                .put(added)
                .put(file, at + removed, file.length - at - removed)
                .array();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "0000",
                "0000000049454e44",
                "0000000049454e4400000000",
                "0000000449454e44ae426082",
                "00000000000000000000000000000000",
                "0000002074455874414243",
                "3c68746d6c3e3c626f64793e3c2f68746d6c3e"
            })
    void aPngLoadsWhateverStandsForItsEndMark(String ending) {
        byte[] file = Samples.read("rgba8.png");
        byte[] sloppy = spliced(
                file, file.length - IEND_BYTES, IEND_BYTES, HexFormat.of().parseHex(ending));

        assertThat(load(sloppy).pixels()).isEqualTo(load(file).pixels());
    }

    @Test
    void aPngThatIsCutAnywhereBeforeItsEndMarkIsTruncated() throws Exception {
        byte[] file = Samples.png(2, 2, 8, 0, new byte[] {0, 1, 2, 0, 3, 4});
        for (int length = 4; length < file.length - IEND_BYTES; length++) {
            byte[] cut = Arrays.copyOf(file, length);
            assertThatThrownBy(() -> load(cut)).hasMessageContaining("truncated");
        }
    }

    @ParameterizedTest
    @CsvSource({"baseline.jpg, ffdb", "baseline.jpg, ffc4", "baseline.jpg, ffda", "progressive.jpg, ffda"})
    void strayBytesBetweenTheSegmentsOfAJpegArePassedOver(String sample, String before) {
        byte[] file = Samples.read(sample);
        int at = new String(file, ISO_8859_1).indexOf(new String(HexFormat.of().parseHex(before), ISO_8859_1));
        byte[] sloppy = spliced(file, at, 0, new byte[] {0, 0, 7});

        assertThat(load(sloppy).pixels()).isEqualTo(load(file).pixels());
    }

    @Test
    void aWebpMayCountItsHeaderInItsLength() {
        byte[] file = Samples.read("lossless.webp");
        byte[] sloppy = file.clone();
        ByteBuffer.wrap(sloppy).order(ByteOrder.LITTLE_ENDIAN).putInt(4, file.length);

        assertThat(load(sloppy).pixels()).isEqualTo(load(file).pixels());
    }

    /** Each note has one entry, the orientation, and stands in the file's own kind of chunk. */
    @ParameterizedTest
    @CsvSource({
        "baseline.jpg, 2, ffe1001e457869660000 4d4d002a00000008 0001 0112000300000001 00060000, to the right",
        "baseline.jpg, 2, ffe1001e457869660000 49492a0008000000 0100 1201030001000000 08000000, to the left",
        "rgba8.png, 33, 0000001665584966 4d4d002a00000008 0001 0112000300000001 00030000 00000000, half turn",
        "lossy.webp, 12, 4558494616000000 4d4d002a00000008 0001 0112000300000001 00020000, mirrored",
        "baseline.jpg, 2, ffe1001e457869660000 4d4d002a00000008 0001 0112000300000001 00010000, ",
        "baseline.jpg, 2, ffe1001e457869660000 4d4d002a7f000008 0001 0112000300000001 00060000, ",
        "rgba.qoi, 0, '', "
    })
    void checkWarnsOfAnOrientationThatIsNotApplied(String sample, int at, String note, String words) {
        byte[] file = spliced(Samples.read(sample), at, 0, HexFormat.of().parseHex(note.replace(" ", "")));
        List<Remark> remarks = new ArrayList<>();
        try (AssetManager assets = holding(Map.of(sample, file)).build()) {
            Image image = assets.get(Image.class, sample).get();
            assets.addLoader(
                    Boolean.class, "review", context -> remarks.addAll(new ImageLoader().review(image, context)));
            assets.get(Boolean.class, sample);

            assertThat(image.pixels()).isEqualTo(load(Samples.read(sample)).pixels());
        }

        assertThat(remarks).hasSize(words == null ? 0 : 1).noneMatch(Remark::isFault);
        assertThat(remarks).allSatisfy(remark -> assertThat(remark.problem()).contains("EXIF", words));
    }
}

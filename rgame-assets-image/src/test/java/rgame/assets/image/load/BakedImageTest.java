package rgame.assets.image.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static rgame.assets.image.TestImages.colors;
import static rgame.assets.image.TestImages.holding;
import static rgame.assets.image.TestImages.load;
import static rgame.assets.image.TestImages.noise;
import static rgame.assets.image.TestImages.plain;

import java.util.HexFormat;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rgame.assets.image.ColorKey;
import rgame.assets.image.Image;
import rgame.core.AssetException;
import rgame.core.AssetKey;
import rgame.core.AssetManager;

class BakedImageTest {
    /** A pack's envelope around 17 bytes of {@code rgame.image}, version 1. */
    private static final String ENVELOPE = "89524742414b450a 01 0b 7267616d652e696d616765 01000000 11000000 ffffffff";

    private static byte[] bake(byte[] file) {
        try (AssetManager assets = holding(Map.of("a.png", file)).build()) {
            return assets.tools().bake("a.png", false).orElseThrow();
        }
    }

    private static byte[] entry(String payload) {
        return HexFormat.of().parseHex((ENVELOPE + payload).replace(" ", ""));
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "3, 70", "400, 300"})
    void givesTheSamePixelsAndTheSameBytesEachTime(int width, int height) {
        byte[] file = noise(width, height, 5);

        assertThat(load(bake(file)).bounds()).isEqualTo(load(file).bounds());
        assertThat(load(bake(file)).pixels()).isEqualTo(load(file).pixels());
        assertThat(bake(file)).isEqualTo(bake(file));
    }

    @Test
    void thePlainestImageIsStillBelieved() {
        byte[] baked = bake(plain(1024, 1024, 0));

        assertThat(baked).hasSizeLessThan(20_000);
        assertThat(load(baked).width()).isEqualTo(1024);
    }

    @Test
    void optionsStillApply() {
        try (AssetManager assets =
                holding(Map.of("a.png", bake(plain(1, 1, 0xffff00ff)))).build()) {
            AssetKey<Image> keyed = AssetKey.of(Image.class, "a.png").with(new ColorKey(0xff00ff));

            assertThat(colors(assets.get(keyed).get())).containsExactly(0);
        }
    }

    @Test
    void readsVersionOne() {
        assertThat(colors(load(entry("02000000 01000000 80 01020304 05060708"))))
                .containsExactly(0x04010203, 0x08050607);
    }

    @ParameterizedTest
    @CsvSource({
        "01000000 01000000 80 01020304 05060708, does not unpack",
        "03000000 01000000 80 01020304 05060708, does not unpack",
        "02000000 01000000 f0 01020304 05060708, does not unpack",
        "00200000 00200000 80 01020304 05060708, too short",
        "60ea0000 60ea0000 80 01020304 05060708, image-pixels",
        "ffffffff ffffffff 80 01020304 05060708, no pixels"
    })
    void damageIsAnError(String payload, String fault) {
        assertThatThrownBy(() -> load(entry(payload)))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("picture.png", fault);
    }
}

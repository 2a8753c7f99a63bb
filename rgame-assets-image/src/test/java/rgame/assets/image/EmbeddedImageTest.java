package rgame.assets.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static rgame.assets.image.TestImages.colors;
import static rgame.assets.image.TestImages.holding;
import static rgame.assets.image.TestImages.plain;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rgame.core.AssetInfo;
import rgame.core.AssetKey;
import rgame.core.AssetManager;
import rgame.core.Limits;
import rgame.core.source.Source;
import rgame.core.spi.LoadContext;

/** Images inside an asset of another type. */
class EmbeddedImageTest {
    private static final int RED = 0xffff0000;
    private static final int BLUE = 0xff0000ff;

    record Card(Image face, Image keyed) {}

    private final AssetManager assets =
            holding(Map.of("a.card", plain(2, 2, RED))).build();

    private static Card read(LoadContext context) throws IOException {
        byte[] file = context.bytes();
        return new Card(Image.decode(context, file), Image.decode(context, file, new ColorKey(RED), Filter.LINEAR));
    }

    @BeforeEach
    void addLoader() {
        assets.addLoader(Card.class, "card", EmbeddedImageTest::read);
    }

    @AfterEach
    void close() {
        assets.close();
    }

    @Test
    void eachHasItsOwnOptionsAndTheAssetWeighsThemAll() {
        Card card = assets.get(AssetKey.of(Card.class, "a.card").with(Mask.RED)).get();

        assertThat(colors(card.face)).containsOnly(RED);
        assertThat(colors(card.keyed)).containsOnly(0);
        assertThat(card.face.filter()).isEqualTo(Filter.NEAREST);
        assertThat(card.keyed.filter()).isEqualTo(Filter.LINEAR);
        assertThat(assets.snapshot()).map(AssetInfo::bytes).containsExactly(2 * 16L);
    }

    @Test
    void aKeptOneFollowsReloadsAndEvictionsAndOutlastsABrokenSave() {
        Card kept = assets.get(Card.class, "a.card").get();

        assets.mount(Source.memory(Map.of("a.card", plain(3, 1, BLUE))));
        assertThat(colors(kept.face)).containsExactly(BLUE, BLUE, BLUE);
        assertThat(kept.keyed.whole()).isSameAs(assets.get(Card.class, "a.card").get().keyed);

        assets.evictAll(Card.class);
        assertThat(kept.face.whole()).isSameAs(assets.get(Card.class, "a.card").get().face);

        assets.mount(Source.memory(Map.of("a.card", new byte[3])));
        assertThat(colors(kept.face)).containsExactly(BLUE, BLUE, BLUE);
    }

    @Test
    void damageFailsTheAsset() {
        assets.mount(Source.memory(Map.of("b.card", new byte[3])));

        assertThatThrownBy(() -> assets.get(Card.class, "b.card")).hasMessageContainingAll("b.card", "not an image");
    }

    @Test
    void barePixelsNeedNoManager() throws IOException {
        assertThat(Pixels.decode(plain(1, 1, RED), Limits.DEFAULT))
                .isEqualTo(new Pixels(1, 1, ByteBuffer.wrap(new byte[] {-1, 0, 0, -1})));
    }

    @ParameterizedTest
    @CsvSource({
        "RED, ff102030, 10ffffff",
        "GREEN, ff102030, 20ffffff",
        "BLUE, ff102030, 30ffffff",
        "ALPHA, 40102030, 40ffffff",
        "GREY_IF_OPAQUE, ff808080, 80ffffff",
        "GREY_IF_OPAQUE, fe808080, fe808080"
    })
    void aMaskTakesOneChannelAsAlpha(Mask mask, String stored, String loaded) {
        assets.mount(Source.memory(Map.of("a.png", plain(1, 1, Integer.parseUnsignedInt(stored, 16)))));

        assertThat(colors(
                        assets.get(AssetKey.of(Image.class, "a.png").with(mask)).get()))
                .containsExactly(Integer.parseUnsignedInt(loaded, 16));
    }
}

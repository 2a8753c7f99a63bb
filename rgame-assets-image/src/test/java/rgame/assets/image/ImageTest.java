package rgame.assets.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static rgame.assets.image.TestImages.colors;
import static rgame.assets.image.TestImages.holding;
import static rgame.assets.image.TestImages.load;
import static rgame.assets.image.TestImages.numbered;
import static rgame.assets.image.TestImages.plain;
import static rgame.assets.image.TestImages.png;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import rgame.core.AssetKey;
import rgame.core.AssetManager;
import rgame.core.source.Source;

class ImageTest {
    private static final AssetKey<Image> KEY = AssetKey.of(Image.class, "a.png");

    @Test
    void viewsOfViewsCountFromTheirOwnCorner() {
        Image whole = load(numbered(8, 8));
        Image view = whole.subImage(2, 3, 5, 4).subImage(1, 1, 2, 1);

        assertThat(List.of(view.x(), view.y(), view.width(), view.height())).containsExactly(3, 4, 2, 1);
        assertThat(colors(view)).containsExactly(0xff000304, 0xff000404);
        assertThat(view.argb(1, 0)).isEqualTo(0xff000404);
        assertThat(view.whole()).isSameAs(whole);
        assertThat(whole.pixels().isReadOnly()).isTrue();
    }

    @Test
    void tilesAreTheWholeCellsRowByRow() {
        assertThat(load(numbered(7, 5)).tiles(3, 2))
                .extracting(tile -> tile.argb(0, 0) & 0xffff)
                .containsExactly(0x0000, 0x0300, 0x0002, 0x0302);
    }

    @Test
    void aViewOutsideTheImageNamesIt() {
        Image image = load(numbered(8, 8));

        assertThatThrownBy(() -> image.tile(2, 0, 4, 4)).hasMessageContainingAll("picture.png", "4x4 at 8, 0");
        assertThatThrownBy(() -> image.subImage(1, 0, Integer.MAX_VALUE, 1))
                .isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aColorKeyMakesAnotherAssetWithThatColourCleared() {
        byte[] file = png(2, 1, (x, y) -> x == 0 ? 0xffff00ff : 0xffff00fe);
        try (AssetManager assets = holding(Map.of("a.png", file)).build()) {
            assertThat(colors(assets.get(KEY.with(new ColorKey(0xff00ff))).get()))
                    .containsExactly(0, 0xffff00fe);
            assertThat(colors(assets.get(KEY).get())).containsExactly(0xffff00ff, 0xffff00fe);

            assets.get(KEY.with(new ColorKey(0xffff00ff)).with(Filter.NEAREST).with(Mipmaps.OFF));
            assertThat(assets.size()).isEqualTo(2);
        }
    }

    @Test
    void premultipliedFilesBecomeStraight() {
        try (AssetManager assets =
                holding(Map.of("a.png", plain(1, 1, 0x80804000))).build()) {
            assertThat(colors(assets.get(KEY.with(Premultiplied.ON)).get())).containsExactly(0x80ff8000);
        }
    }

    @Test
    void keptImagesAndViewsShowTheReloadedFile() {
        try (AssetManager assets =
                holding(Map.of("a.png", plain(4, 4, 0xff111111))).build()) {
            Image kept = assets.get(KEY).get();
            Image view = kept.subImage(1, 0, 2, 1);

            assets.mount(Source.memory(Map.of("a.png", plain(2, 1, 0xff222222))));

            assertThat(kept.bounds()).isEqualTo(new Picture.Bounds(0, 0, 2, 1));
            assertThat(colors(kept)).containsExactly(0xff222222, 0xff222222);
            assertThat(colors(view)).containsExactly(0xff222222, 0);
        }
    }

    @Test
    void withNoDeviceThereIsNoTexture() {
        try (AssetManager assets = holding(Map.of("a.png", plain(1, 1, 0))).build()) {
            assertThatThrownBy(assets.get(KEY).get()::texture).hasMessageContainingAll("a.png", "GraphicsDevice");
        }
    }

    @Test
    void thePlaceholderIsACheckerboard() {
        try (AssetManager assets = holding(Map.of()).build()) {
            Image board = assets.request(Image.class, "absent.png").orPlaceholder();

            assertThat(List.of(board.argb(0, 0), board.argb(4, 0), board.argb(4, 4)))
                    .containsExactly(0xffff00ff, 0xff000000, 0xffff00ff);
        }
    }

    @Test
    void describesSizeChecksumAndMean() {
        try (AssetManager assets =
                holding(Map.of("a.png", plain(1, 1, 0x4e0c2238))).build()) {
            assertThat(assets.tools().describe(assets.get(KEY)))
                    .contains(
                            entry("width", 1),
                            entry("height", 1),
                            entry("crc32", "d6a02246"),
                            entry("mean", List.of(12.0, 34.0, 56.0, 78.0)));
        }
    }
}

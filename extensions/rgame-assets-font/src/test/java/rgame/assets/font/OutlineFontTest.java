package rgame.assets.font;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static rgame.assets.font.TrueType.box;

import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.assets.font.load.FontLoader;
import rgame.assets.image.Canvas;
import rgame.assets.image.software.SoftwareCanvas;
import rgame.core.AssetKey;

class OutlineFontTest {
    private final Media media = new Media();

    @AfterEach
    void close() {
        media.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"boxes.ttf", "boxes.woff", "both.ttc", "both.ttc#0", "both.ttc#boxes"})
    void measuresKernsAndDraws(String path) {
        SizedFont font = media.font(path).at(10);
        assertThat(font.lineHeight()).isEqualTo(11);
        assertThat(font.base()).isEqualTo(8);
        assertThat(font.width("AV")).isCloseTo(13, within(1e-9));
        assertThat(font.withoutKerning().width("AV")).isCloseTo(14, within(1e-9));
        assertThat(media.facts(path).toString())
                .isEqualTo("{kind=outline, unitsPerEm=1000, family=Boxes, naturalSize=16, lineHeight=1100, base=800,"
                        + " characters=31, glyphs={ ={advance=500, width=0, height=0, offsetX=0, offsetY=800},"
                        + " A={advance=700, width=500, height=700, offsetX=100, offsetY=100},"
                        + " g={advance=500, width=400, height=500, offsetX=0, offsetY=300}},"
                        + " kerning={AV=-100}, advances={}}");
        assertThat(Media.art(font.withoutKerning().layout("AV"), 14, 11)).isEqualTo("""
                ..............
                .#####........
                .#####........
                .#####........
                .#####........
                .#####..#####.
                .#####..#####.
                .#####..#####.
                ........#####.
                ........#####.
                ..............
                """);
    }

    @Test
    void aCollectionHasFacesByNumberAndName() throws IOException {
        assertThat(media.font("both.ttc#1").family()).isEqualTo("Eastern");
        assertThat(media.font("both.ttc#Eastern").has('א')).isTrue();
        assertThat(new FontLoader().pieces(media.assets.tools().file("both.ttc")))
                .containsExactly("0", "1");
        assertThat(new FontLoader().pieces(media.assets.tools().file("boxes.ttf")))
                .isEmpty();
    }

    @Test
    void aVariableFontHasStylesByName() {
        media.put("variable.ttf", Samples.latin().wideStyle('a', 300).ttf());
        assertThat(media.font("variable.ttf").at(10).width("a")).isEqualTo(5);
        TextLayout wide = media.font("variable.ttf#Wide").at(10).layout("a");
        assertThat(wide.width()).isEqualTo(8);
        assertThat(Media.art(wide, 8, 4)).endsWith("#######.\n");
    }

    @Test
    void aFamilyMayHaveNoEnglishName() {
        media.put("ja.ttf", new TrueType("明朝").namedIn(0x411).glyph('a', 500).ttf());
        assertThat(media.font("ja.ttf").family()).isEqualTo("明朝");
    }

    @Test
    void lettersTakeTheFormsOfTheirScript() {
        SizedFont font = media.font("eastern.ttf").at(10);
        assertThat(font.width("ب")).isEqualTo(9);
        assertThat(Media.art(font.layout("بب"), 13, 8)).endsWith(".........###.\n############.\n");
        assertThat(font.width("אבب" + "ب")).isEqualTo(2 + 2 + 3 + 9);
    }

    @Test
    void aGlyphWithColoursKeepsThem() {
        media.put(
                "emoji.ttf",
                Samples.latin()
                        .glyph(0x1f600, 1000, box(0, 0, 800, 800))
                        .colored(0x1f600, 0x11aa33)
                        .ttf());
        SoftwareCanvas canvas = new SoftwareCanvas(20, 10);
        media.font("emoji.ttf").at(10).draw(canvas, "😀a", 0, 0, 0xffff0000);
        assertThat(canvas.argb(4, 4)).isEqualTo(0xff11aa33);
        assertThat(canvas.argb(11, 6)).isEqualTo(0xffff0000);
    }

    @Test
    void aPixelFontIsKnownAndDrawnWithoutShades() {
        int[] steps = {0, 0, 0, 500, 125, 500, 125, 625, 500, 625, 500, 0};
        media.put("pixel.ttf", new TrueType("Pixel").glyph('O', 625, steps).ttf());
        Font font = media.font("pixel.ttf");
        assertThat(font.naturalSize()).isEqualTo(8);
        for (int size : new int[] {8, 11, 16, 21, 150}) {
            assertThat(Media.art(font.at(size).layout("OO"), 200, 150))
                    .contains("###")
                    .doesNotContain("+");
        }
        assertThat(Media.count(Media.art(font.at(24).layout("O"), 24, 24), '#')).isEqualTo(19 * 9);
        assertThat(artWith("pixel.ttf", Smoothing.ON)).contains("+");
        assertThat(artWith("boxes.ttf", Smoothing.AUTOMATIC)).contains("+");
        assertThat(artWith("boxes.ttf", Smoothing.OFF)).contains("#").doesNotContain("+");
    }

    private String artWith(String path, Smoothing smoothing) {
        Font font =
                media.assets.get(AssetKey.of(Font.class, path).with(smoothing)).get();
        return Media.art(font.at(11).layout("O"), 12, 12);
    }

    @Test
    void glyphsAreMadeAtTheSizeThatTheyHaveOnTheCanvas() {
        Font font = media.font("boxes.ttf");
        SoftwareCanvas zoomed = new SoftwareCanvas(80, 50);
        zoomed.view().set(0, 0, 4);
        font.at(10).draw(zoomed, "Oa", 0, 0);
        assertThat(Media.art(zoomed)).isEqualTo(Media.art(font.at(40).layout("Oa"), 80, 50));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.001, 1.3, 130, 5000, 1e9})
    void coversTheRightAreaAtAnySize(double size) {
        SoftwareCanvas canvas = new SoftwareCanvas(100, 100);
        double scale = 100 / size;
        media.font("boxes.ttf").at(size).layout("A").draw(canvas, scale, 0, 0, scale, 0, 0, Canvas.WHITE);
        assertThat(Media.count(Media.art(canvas), '#')).isEqualTo(50 * 70);
        SoftwareCanvas corner = new SoftwareCanvas(4, 4);
        media.font("boxes.ttf").at(size).draw(corner, "A", -0.3 * size, -0.4 * size);
        assertThat(corner.argb(2, 2)).isEqualTo(size > 100 ? Canvas.WHITE : 0);
    }

    @Test
    void turnsWithItsTransform() {
        SoftwareCanvas canvas = new SoftwareCanvas(9, 7);
        media.font("boxes.ttf").at(10).layout("A").draw(canvas, 0, 1, -1, 0, 9, 0, Canvas.WHITE);
        assertThat(Media.art(canvas)).isEqualTo(".........\n" + ".#######.\n".repeat(5) + ".........\n");
    }
}

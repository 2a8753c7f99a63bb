package rgame.assets.image.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static rgame.assets.image.sheet.Media.drawn;
import static rgame.assets.image.sheet.Media.letters;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.assets.image.NineSlice;
import rgame.assets.image.UiAtlas;
import rgame.assets.image.software.SoftwareCanvas;

class UiAtlasTest {
    private static final String PANEL = "'x': 1, 'y': 0, 'w': 4, 'h': 4, 'border': 1";

    @RegisterExtension
    final Media media = Samples.media().picture("ui.png", "xAtTBx/xlabrx/xLcdRx/xCuvDx");

    @ParameterizedTest
    @CsvSource({
        "4, 4, AtTB/labr/LcdR/CuvD",
        "7, 5, AtTtTtB/lababar/LcdcdcR/lababar/CuvuvuD",
        "3, 3, AtB/lar/CuD",
        "2, 2, AB/CD"
    })
    void edgesAndCentreRepeat(int width, int height, String picture) {
        NineSlice panel = panel("", PANEL);

        assertThat(drawn(width, height, canvas -> panel.draw(canvas, 0, 0, width, height)))
                .isEqualTo(picture);
    }

    @Test
    void anElementsScaleBeatsTheFilesAndTheLastPixelIsCutToFit() {
        NineSlice panel = panel("'scale': 3,", PANEL + ", 'scale': 2");

        assertThat(panel("'scale': 3,", PANEL).scale()).isEqualTo(3);
        assertThat(drawn(9, 1, canvas -> panel.draw(canvas, 0, 0, 9, 4))).isEqualTo("AAttTTtBB");
        assertThat(drawn(9, 1, canvas -> panel.draw(canvas, 0, 0, 7, 4))).isEqualTo("AAttTBB..");
    }

    @Test
    void bordersAreSqueezedIntoASmallerRectangle() {
        NineSlice panel = panel("'scale': 4,", PANEL);

        assertThat(drawn(5, 2, canvas -> panel.draw(canvas, 0, 0, 4, 2))).isEqualTo("AABB./CCDD.");
        assertThat(drawn(2, 1, canvas -> panel.draw(canvas, 0, 0, 0, -1))).isEqualTo("..");
    }

    @Test
    void bordersThatLeaveNoCentreLeaveNoHole() {
        NineSlice panel = panel("", PANEL + ", 'border': {'left': 2, 'right': 2, 'top': 0, 'bottom': 0}");

        assertThat(drawn(6, 1, canvas -> panel.draw(canvas, 0, 0, 6, 1))).isEqualTo("AtttTB");
    }

    @Test
    void anySizeIsCoveredExactly() {
        Random random = new Random(9);
        for (int scale = 1; scale <= 3; scale++) {
            NineSlice panel = panel("'scale': " + scale + ",", PANEL);
            for (int i = 0; i < 200; i++) {
                double width = 0.1 + 20 * random.nextDouble();
                double height = 0.1 + 20 * random.nextDouble();

                String picture = drawn(21, 21, canvas -> panel.draw(canvas, 0, 0, width, height));

                assertThat(picture).doesNotContain("x");
                assertThat(picture.chars().filter(Character::isLetter).count())
                        .isEqualTo(Math.round(width) * Math.round(height));
            }
        }
    }

    @Test
    void onlyWhatTheViewShowsIsDrawn() {
        NineSlice panel = panel("", PANEL);

        assertThat(drawn(4, 2, canvas -> panel.draw(canvas, 3 - 1e8, 2 - 1e8, 1e8, 1e8)))
                .isEqualTo("cdR./uvD.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hash.json", "old.pack", "upright.atlas", "half.atlas", "spine.atlas"})
    void aPackersNinePatchMayBeTrimmedAndTurned(String path) {
        NineSlice hero = media.uiAtlas(path).nineSlice("hero");

        assertThat(drawn(7, 4, canvas -> hero.draw(canvas, 0, 0, 7, 4))).isEqualTo(".abbbc./.deeef./.deeef./.......");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'border': 3             | has left and right borders of 3 and 3, which do not fit its width of 4
            'border': -1            | has left and right borders of -1
            'border': [1, 1, 1, 1]  | a border must be a number or an object
            'border': {'left': 1}   | "right" is missing
            'scale': 0              | has a scale of 0
            'scale': 1.5            | "scale" must be a whole number
            'x': 3                  | lies outside its page ui.png (6x4)
            """)
    void aFaultNamesItsElement(String change, String words) {
        assertThatThrownBy(() -> panel("", PANEL + ", " + change))
                .hasMessageContainingAll("ui.json:1", "nine-slice \"panel\"", words);
    }

    @Test
    void itIsDescribedShownAndSearched() {
        UiAtlas atlas = media.uiAtlas("ui.json");

        assertThat(new UiAtlasLoader().describe(atlas))
                .hasToString(
                        "{nineSlices={panel={x=0, y=0, width=4, height=3, left=1, right=1, top=1, bottom=1, scale=2}}}");
        assertThat(letters(SoftwareCanvas.of(atlas, 0).pixels(), 16)).startsWith("aabbccbbccbbccdd/");
        assertThatThrownBy(() -> atlas.nineSlice("Panel"))
                .hasMessage("ui.json has no nine-slice \"Panel\". Did you mean \"panel\"?");
    }

    private NineSlice panel(String fileMembers, String members) {
        media.text("ui.json", "{'image': 'ui.png', " + fileMembers + " 'nine_slices': {'panel': {" + members + "}}}");
        return media.uiAtlas("ui.json").nineSlice("panel");
    }
}

package rgame.assets.image.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static rgame.assets.image.sheet.Media.letters;

import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.assets.image.Animation;
import rgame.assets.image.SpriteSheet;
import rgame.assets.image.software.SoftwareCanvas;
import rgame.core.AssetException;

class GridSheetTest {
    private static final String GRID = "'image': 'hero.png', 'frame_width': 2, 'frame_height': 1";

    @RegisterExtension
    final Media media = new Media().picture("hero.png", "aAbBcCx/dDeEfFx");

    @Test
    void wholeCellsAreFramesRowByRow() {
        assertThat(sheet(GRID).frames()).map(Media::drawn).containsExactly("aA", "bB", "cC", "dD", "eE", "fF");
    }

    @Test
    void theOriginPlacesAFrameInItsCell() {
        SpriteSheet sheet = sheet(GRID + ", 'cell_width': 3, 'cell_height': 2, 'origin_x': 1, 'origin_y': 1");

        assertThat(sheet.frames()).map(Media::drawn).containsExactly("De", "fF");
    }

    @ParameterizedTest
    @CsvSource({"0, 4, 4", "0.124, 4, 4", "0.125, 5, 5", "0.25, 4, 5", "1000.125, 5, 5", "-0.1, 5, 4"})
    void anAnimationLoopsOrStaysOnItsLastFrame(double seconds, int looping, int once) {
        Animation walk = walk("'row': 1, 'col': 1, 'frames': 2, 'fps': 8");

        assertThat(walk.frameAt(seconds).index()).isEqualTo(looping);
        assertThat(walk.frameOnceAt(seconds).index()).isEqualTo(once);
        assertThat(walk.isFinishedAt(seconds)).isEqualTo(seconds >= 0.25);
    }

    @ParameterizedTest
    @ValueSource(doubles = {3, 7, 10, 12.5, 60})
    void aFixedTimeStepShowsEachFrameOnce(double fps) {
        Animation walk = walk("'row': 0, 'frames': 3, 'fps': " + fps);

        double seconds = 0;
        for (int step = 0; step < 10_000; step++, seconds += 1 / fps) {
            assertThat(walk.frameAt(seconds).index()).isEqualTo(step % 3);
        }
    }

    @Test
    void anAnimationsOtherKeysAreKept() {
        Animation walk = walk("'row': 0, 'frames': 3, 'flip_x': true, 'steps': [0, 2], 'sound': {'file': 'tap'}");

        assertThat(walk.flag("flip_x")).isTrue();
        assertThat(walk.flag("flip_y")).isFalse();
        assertThat(walk.properties())
                .containsExactly(
                        entry("flip_x", true),
                        entry("steps", List.of(0.0, 2.0)),
                        entry("sound", Map.of("file", "tap")));
        assertThat(walk.seconds()).isEqualTo(0.3);
        assertThat(walk.withFps(2).seconds()).isEqualTo(1.5);
    }

    @Test
    void aFailedLookupNamesTheFileAndTheNearestName() {
        SpriteSheet sheet = sheet(GRID + ", 'animations': {'walk': {'row': 0, 'frames': 1}}");

        assertThatThrownBy(() -> sheet.animation("wakl"))
                .isInstanceOf(NoSuchElementException.class)
                .hasMessage("hero.json has no animation \"wakl\". Did you mean \"walk\"?");
        assertThatThrownBy(() -> sheet.animation("somersault")).hasMessageEndingWith("It has \"walk\".");
        assertThatThrownBy(() -> sheet.frame(6)).hasMessage("hero.json has no frame 6: its frames are 0 to 5");
    }

    @Test
    void itsPictureShowsTheFramesAndBelowThemTheAnimations() {
        SpriteSheet sheet = sheet(GRID + ", 'cell_height': 2, 'animations': {'walk': {'row': 0, 'frames': 3}}");

        assertThat(letters(
                        SoftwareCanvas.of(sheet, 0.1).pixels(), sheet.bounds().width()))
                .isEqualTo("aA..bB/....../....../cC..../....../....../bB....");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'frame_width': 0                                        | "frame_width" must be at least 1, not 0
            'frame_width': '2'                                      | "frame_width" must be a whole number
            'frame_height': null                                    | "frame_height" is missing
            'origin_x': 1                                           | does not fit a "cell_width" of 2
            'cell_height': 3                                        | hero.png (7x2) holds no whole cell of 2x3
            'image': 'gone.png'                                     | "gone.png" not found
            'animations': {'a': {'row': 2, 'frames': 1}}            | animation "a": 1 frames from row 2
            'animations': {'a': {'row': 0, 'col': 2, 'frames': 2}}  | leave the grid of 3 columns
            'animations': {'a': {'row': 0, 'frames': 1, 'fps': 0}}  | animation "a": "fps" must be above 0
            """)
    void aFaultIsNamedWithItsLine(String change, String words) {
        assertThatThrownBy(() -> sheet(GRID + ", " + change))
                .isInstanceOf(AssetException.class)
                .hasMessageStartingWith("hero.json:1:")
                .hasMessageContaining(words);
    }

    @Test
    void aGridOfTooManyCellsIsRefused() {
        media.picture(
                "hero.png",
                String.join(
                        "/", "a".repeat(1000).concat("\n").repeat(600).lines().toList()));

        assertThatThrownBy(() -> sheet(GRID)).hasMessageContainingAll("a grid of 500x600 frames", "sheet-frames");
    }

    private Animation walk(String members) {
        return sheet(GRID + ", 'animations': {'walk': {" + members + "}}").animation("walk");
    }

    private SpriteSheet sheet(String members) {
        return media.text("hero.json", "{" + members + "}").sheet("hero.json");
    }
}

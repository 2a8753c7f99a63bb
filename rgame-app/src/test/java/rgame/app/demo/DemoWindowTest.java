package rgame.app.demo;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rgame.app.window.Command;
import rgame.app.window.ErrorBanner;
import rgame.app.window.Program;
import rgame.app.window.Screen;
import rgame.app.window.Window;
import rgame.assets.data.LanguageSetting;
import rgame.assets.image.software.SoftwareCanvas;
import rgame.core.AssetManager;
import rgame.core.source.Source;

class DemoWindowTest {
    private static final int GRASS = 0xff7cba52;
    private static final int AUTUMN_GRASS = 0xffc8b454;
    private static final int MAGENTA = 0xffff00ff;
    private static final int PLENTY = 50_000;

    @TempDir
    Path folder;

    @Test
    void keysSwitchTheModShowTheAssetsAndWalkToTheGroveAndBack() throws Exception {
        try (Screen screen = new Screen(folder);
                Program demo = screen.run("demo")) {
            screen.await("the village", shot -> shot.count(GRASS) > PLENTY);
            screen.xdotool("key m");
            screen.await("autumn", shot -> shot.count(AUTUMN_GRASS) > PLENTY);
            screen.xdotool("key m key Tab");
            screen.await("the table", shot -> shot.has(GRASS) && (shot.argb(1100, 300) & 0xff00) < 0x4000);
            screen.xdotool("key Tab keydown Right");
            demo.awaitOutput("Leave village");
            screen.xdotool("keyup Right keydown a");
            demo.awaitOutput("Leave grove");
            screen.xdotool("keyup a key Escape");

            assertThat(demo.exitCode()).isZero();
            assertThat(demo.err()).isEmpty();
        }
    }

    @Test
    void savesShowAndBrokenOnesAreSurvived() throws Exception {
        Path media = Command.exportMedia(folder);
        Path map = media.resolve("levels/village.tmx");
        try (Screen screen = new Screen(folder);
                Program demo = screen.run("demo", "--root", media.toString())) {
            screen.await("the village", shot -> shot.count(GRASS) > PLENTY);
            Files.write(
                    media.resolve("tiles/land.png"), Files.readAllBytes(media.resolve("mods/autumn/tiles/land.png")));
            screen.await("the new tiles", shot -> shot.count(AUTUMN_GRASS) > PLENTY);
            demo.awaitOutput("Reload");

            Command.edit(map, "</map>", "</mop>");
            screen.await("the error", shot -> shot.has(ErrorBanner.RED) && shot.count(AUTUMN_GRASS) > PLENTY);
            Command.edit(map, "</mop>", "</map>");
            screen.await("no error", shot -> !shot.has(ErrorBanner.RED));

            Command.edit(media.resolve("hero/hero.json"), "\"down\"", "\"south\"");
            screen.await("the missing animation", shot -> shot.has(ErrorBanner.RED));
            screen.xdotool("key Escape");
            assertThat(demo.exitCode()).isZero();
        }
    }

    @Test
    void theWaterFollowsItsIncludeAndOutlastsABrokenSave() throws Exception {
        Path media = Command.exportMedia(folder);
        Path waves = media.resolve("shaders/waves.glsl");
        Command.edit(media.resolve("shaders/water.frag"), "SHINE = 0.22", "SHINE = 1.0");
        Command.edit(media.resolve("shaders/water.frag"), "vec3(0.9, 1.0, 1.0)", "vec3(1, 0, 1)");
        try (Screen screen = new Screen(folder);
                Program demo = screen.run("demo", "--root", media.toString())) {
            screen.await("crests", shot -> shot.has(MAGENTA) && shot.count(MAGENTA) < PLENTY);
            Files.writeString(waves, "float crest(vec2 place, float seconds) {\n    return 1.0;\n}\n");
            screen.await("one crest", shot -> shot.count(MAGENTA) > PLENTY && shot.count(GRASS) > PLENTY);
            Command.edit(waves, "1.0", "height");
            screen.await("the error", shot -> shot.has(ErrorBanner.RED) && shot.count(MAGENTA) > PLENTY);
            demo.awaitError("shaders/water.frag -> shaders/waves.glsl:2: ");
            screen.xdotool("key Escape");
            assertThat(demo.exitCode()).isZero();
        }
    }

    @ParameterizedTest
    @CsvSource({"tiles/grove.tsx, grove.png, groove.png", "levels/village.tmx, =\"grove\", =\"groove\""})
    void aBrokenNextLevelIsEnteredOnceItIsMended(String file, String right, String wrong) throws Exception {
        Path media = Command.exportMedia(folder);
        Command.edit(media.resolve("levels/village.tmx"), "x=\"168\" y=\"162\"", "x=\"456\" y=\"162\"");
        Command.edit(media.resolve(file), right, wrong);
        try (Screen screen = new Screen(folder);
                Program demo = screen.run("demo", "--root", media.toString())) {
            screen.await("the village", shot -> shot.has(GRASS));
            screen.xdotool("keydown Right");
            screen.await("the error", shot -> shot.has(ErrorBanner.RED));
            screen.xdotool("keyup Right");
            Command.edit(media.resolve(file), wrong, right);
            demo.awaitOutput("Leave village");
        }
    }

    @Test
    void openGlDrawsWhatTheSoftwareCanvasDoesEvenWithNoAudioModule() throws Exception {
        Path media = Command.exportMedia(folder);
        for (String tileset : new String[] {"tiles/land.tsx", "tiles/village.tsx"}) {
            Path file = media.resolve(tileset);
            Files.writeString(file, Files.readString(file).replaceAll("(?s)<animation>.*?</animation>", ""));
        }
        Command.edit(media.resolve("shaders/water.frag"), "SHINE = 0.22", "SHINE = 0.0");
        SoftwareCanvas expected = new SoftwareCanvas(Window.WIDTH, Window.HEIGHT);
        try (AssetManager assets = AssetManager.open(media)) {
            Journal journal = new Journal(assets, new PrintWriter(Writer.nullWriter()));
            Words words = new Words(assets, new LanguageSetting(Words.ENGLISH));
            new Game(assets, Source.memory(Map.of()), words, journal).draw(expected, Effect.NONE);
        }
        try (Screen screen = new Screen(folder);
                Program demo = screen.runWithout("rgame-assets-audio", "demo", "--root", media.toString())) {
            screen.await("the same picture", shot -> largestDifference(shot, expected) <= 2);
            assertThat(demo.err()).isEmpty();
        }
    }

    private static int largestDifference(Screen.Shot shot, SoftwareCanvas canvas) {
        int largest = 0;
        for (int y = 0; y < canvas.height(); y++) {
            for (int x = 0; x < canvas.width(); x++) {
                for (int shift = 0; shift < 24; shift += 8) {
                    int difference = ((shot.argb(x, y) >> shift) & 0xff) - ((canvas.argb(x, y) >> shift) & 0xff);
                    largest = Math.max(largest, Math.abs(difference));
                }
            }
        }
        return largest;
    }
}

package rgame.app.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rgame.app.window.Command;
import rgame.app.window.Input;
import rgame.app.window.Window;
import rgame.assets.data.Language;
import rgame.assets.data.LanguageSetting;
import rgame.assets.data.Strings;
import rgame.assets.font.Font;
import rgame.assets.image.software.SoftwareCanvas;
import rgame.assets.tilemap.MapObject;
import rgame.core.AssetKey;
import rgame.core.AssetManager;
import rgame.core.source.Source;

class WordsTest {
    private static final int[] WHOLE = {0, 0, Window.WIDTH, Window.HEIGHT};

    private final LanguageSetting language = new LanguageSetting(Words.ENGLISH);
    private Path media;
    private AssetManager assets;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        media = Command.exportMedia(folder);
        // Beside the cat.
        Command.edit(media.resolve("levels/village.tmx"), "x=\"168\" y=\"162\"", "x=\"216\" y=\"162\"");
        assets = AssetManager.builder()
                .root(media)
                .service(LanguageSetting.class, language)
                .build();
    }

    @AfterEach
    void close() {
        assets.close();
    }

    @Test
    void eachTextOfTheLevelsIsTranslatedAndTheFontHasItsLetters() {
        List<String> english = new ArrayList<>();
        for (String name : List.of("village", "grove")) {
            Level level = Level.load(assets, name);
            english.add(level.title());
            level.map()
                    .objectsOfClass("sign")
                    .forEach(sign -> english.add(sign.properties().getString("text")));
            for (MapObject talker : level.map().objectsOfClass("talker")) {
                english.add(level.dialogueOf(talker).speaker());
                english.addAll(level.dialogueOf(talker).lines());
            }
        }
        Strings german = assets.get(AssetKey.of(Strings.class, "text/demo.pot").with(Language.of("de")))
                .get();
        Font font = assets.get(Font.class, "ui/duckweed.fnt").get();
        assertThat(english).hasSizeGreaterThan(10).allMatch(german::has);
        assertThat(german.keys())
                .allMatch(key -> (key + german.get(key)).codePoints().allMatch(font::has));
        assertThat(Command.run("check", "--strict", "--root", media).exitCode()).isZero();
    }

    @Test
    void theLanguageKeyChangesThePanelsAndTheMapsTextAndBack() {
        Game game = newGame();
        SoftwareCanvas english = after("", game);
        SoftwareCanvas german = after("l", game);
        for (int[] area : new int[][] {{12, 12, 200, 50}, {700, 490, 170, 40}, {380, 570, 470, 80}}) {
            assertThat(pixelsIn(german, area)).isNotEqualTo(pixelsIn(english, area));
        }
        assertThat(pixelsIn(after("l", game), WHOLE)).isEqualTo(pixelsIn(english, WHOLE));
    }

    @Test
    void spaceGoesThroughTheLinesAndStartsOver() {
        Game game = newGame();
        int first = pixelsIn(after("", game), WHOLE);
        assertThat(pixelsIn(after(" ", game), WHOLE)).isNotEqualTo(first);
        assertThat(pixelsIn(after("  ", game), WHOLE)).isEqualTo(first);
    }

    @Test
    void aDialogueWithoutLinesIsAnErrorOfItsFile() throws IOException {
        Files.writeString(media.resolve("talk/cat.json"), """
                {"speaker": "Cat", "portrait": "cat.png", "lines": []}""");
        assertThatThrownBy(this::newGame).hasMessageContainingAll("talk/cat.json", "nothing is said");
    }

    private Game newGame() {
        Journal journal = new Journal(assets, new PrintWriter(Writer.nullWriter()));
        return new Game(assets, Source.memory(Map.of()), new Words(assets, language), journal);
    }

    private static SoftwareCanvas after(String typed, Game game) {
        SoftwareCanvas canvas = new SoftwareCanvas(Window.WIDTH, Window.HEIGHT);
        game.update(Input.keys(0, 0, typed), 0);
        game.draw(canvas, Effect.NONE);
        return canvas;
    }

    /** Returns a hash of the pixels in a rectangle: x, y, width and height. */
    private static int pixelsIn(SoftwareCanvas canvas, int[] area) {
        int hash = 0;
        for (int y = area[1]; y < area[1] + area[3]; y++) {
            for (int x = area[0]; x < area[0] + area[2]; x++) {
                hash = 31 * hash + canvas.argb(x, y);
            }
        }
        return hash;
    }
}

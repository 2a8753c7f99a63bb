package rgame.app.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static rgame.app.live.Level.BLUE;
import static rgame.app.live.Level.GREEN;
import static rgame.app.live.Level.RED;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rgame.assets.audio.Song;
import rgame.assets.audio.Sound;
import rgame.assets.image.Frame;
import rgame.assets.image.Image;
import rgame.assets.image.SpriteSheet;
import rgame.assets.tilemap.Tilemap;
import rgame.core.Handle;

/** Saves and lost contexts with the real types together, judged by what is drawn and heard. */
class LiveTest {
    @TempDir
    Path media;

    private Level level;
    private Game game;
    private Handle<Tilemap> map;
    private Handle<SpriteSheet> sheet;

    @BeforeEach
    void start() throws IOException {
        level = Level.create(media, "cave");
        game = new Game(media);
        map = game.assets.get(Tilemap.class, level.map());
        sheet = game.assets.get(SpriteSheet.class, level.sheet());
        assertThat(game.see(map.get())).isEqualTo(RED);
    }

    @AfterEach
    void stop() {
        if (game != null) {
            game.close();
        }
    }

    private int seeFirstFrame() {
        Frame frame = sheet.get().frame(0);
        return game.see(frame.page().subImage(frame.region().x(), frame.region().y(), 1, 1));
    }

    @Test
    void aSavedImageShowsInItsMapAndItsSheet() throws IOException {
        Image kept = sheet.get().frame(0).page();
        long textures = game.textures();

        level.saveImage("tiles.png", BLUE, GREEN);
        level.saveImage("cave.png", RED, GREEN);
        game.updateUntil(() -> game.see(map.get()) == BLUE && seeFirstFrame() == RED);

        assertThat(game.see(kept)).isEqualTo(RED);
        assertThat(map.version()).as("it holds only the image's handle").isOne();
        assertThat(game.textures()).isEqualTo(textures);
    }

    @Test
    void aSavedSheetHasItsNewFrames() throws IOException {
        level.saveSheet(8);
        game.updateUntil(() -> seeFirstFrame() == GREEN);
        assertThat(sheet.get().frame(0).region().x()).isEqualTo(8);
    }

    @Test
    void aSavedTilesetShowsInAllItsMapsInOneFrameAndFreesItsOldImage() throws IOException {
        Files.copy(media.resolve(level.map()), media.resolve("other.tmx"));
        Handle<Tilemap> other = game.assets.get(Tilemap.class, "other.tmx");
        long textures = game.textures();

        level.saveTileset("cave.png");
        game.updateUntil(() -> {
            assertThat(game.see(other.get())).isEqualTo(game.see(map.get()));
            return game.see(map.get()) == BLUE;
        });
        assertThat(game.textures()).isEqualTo(textures - 1);
    }

    @Test
    void aBrokenMapKeepsItsPictureUntilItIsMended() throws IOException {
        Files.writeString(media.resolve(level.map()), "<map");
        game.updateUntil(() -> map.error().isPresent());
        assertThat(game.see(map.get())).isEqualTo(RED);

        level.saveMap(2);
        game.updateUntil(() -> map.error().isEmpty());
        assertThat(game.see(map.get())).isEqualTo(GREEN);
    }

    @Test
    void aSavedSoundAndSongAreHeardWhileTheyLoop() throws IOException {
        game.assets.get(Sound.class, level.sound()).get().loop();
        game.assets.get(Song.class, level.song()).get().loop();
        assertThat(game.hear()).isEqualTo(1000 + 2000);

        level.saveAudio(level.sound(), 100);
        game.updateUntil(() -> game.hear() == 100 + 2000);
        level.saveAudio(level.song(), 200);
        game.updateUntil(() -> game.hear() == 100 + 200);
    }

    @Test
    void evictingAllImagesBringsMapsAndSheetsIntoANewContext() {
        Tilemap kept = map.get();
        long textures = game.textures();

        game.loseContext();
        assertThatThrownBy(() -> game.see(kept)).hasMessageContaining("evictAll(Image.class)");
        game.assets.evictAll(Image.class);

        assertThat(game.see(kept)).isEqualTo(RED);
        assertThat(game.see(map.get())).isEqualTo(RED);
        assertThat(seeFirstFrame()).isEqualTo(BLUE);
        assertThat(game.textures()).isEqualTo(textures);
    }
}

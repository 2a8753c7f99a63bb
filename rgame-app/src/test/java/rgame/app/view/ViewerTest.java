package rgame.app.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.app.window.Command;
import rgame.app.window.ErrorBanner;
import rgame.app.window.Program;
import rgame.app.window.Screen;
import rgame.assets.image.software.SoftwareCanvas;
import rgame.core.spi.AssetLoader;

class ViewerTest {
    private static final int GREEN = 0xff00ff00;
    private static final int BLUE = 0xff0000ff;
    private static final int GRASS = 0xff7cba52;
    private static final int WATER = 0xff4ea8d2;
    private static final int POND_TEXT = 0xffd8f0f8;
    private static final int HOOD = 0xffe0644a;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"rgame-assets-audio", "rgame-assets-tilemap"})
    void anImagePansZoomsAndFollowsItsFileWithAModuleOut(String module) throws Exception {
        Path png = folder.resolve("dot.png");
        paint(png, GREEN);
        try (Screen screen = new Screen(folder);
                Program view = screen.runWithout(module, "view", "dot.png")) {
            screen.await("16x", shot -> shot.count(GREEN) == 128 * 128);
            screen.xdotool("key minus");
            screen.await("8x", shot -> shot.count(GREEN) == 64 * 64);
            screen.xdotool("key plus key plus");
            screen.await("32x", shot -> shot.count(GREEN) == 256 * 256);
            screen.xdotool("keydown Right");
            screen.await("panned away", shot -> !shot.has(GREEN));
            screen.xdotool("keyup Right key f");
            screen.await("fitted", shot -> shot.count(GREEN) == 128 * 128);
            screen.xdotool("mousemove 576 336 mousedown 1 mousemove 876 336");
            screen.await("dragged", shot -> shot.argb(876, 336) == GREEN);
            screen.xdotool("mouseup 1 click 4");
            screen.await("20x", shot -> shot.count(GREEN) == 160 * 160 && shot.argb(876, 336) == GREEN);
            assertThat(view.err()).isEmpty();

            Files.writeString(png, "half a save");
            screen.await("the error over the picture", shot -> shot.has(ErrorBanner.RED) && shot.has(GREEN));
            paint(png, BLUE);
            screen.await("the new picture", shot -> !shot.has(ErrorBanner.RED) && shot.has(BLUE));
            screen.xdotool("key Escape");
            assertThat(view.exitCode()).isZero();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"levels/village.tmx", "one.world"})
    void aMapHasSwitchesThatOutlastAReload(String path) throws Exception {
        Path media = Command.exportMedia(folder);
        Files.writeString(media.resolve("one.world"), """
                {"maps": [{"fileName": "levels/village.tmx", "x": 900, "y": -40, "width": 480, "height": 288}]}""");
        try (Screen screen = new Screen(folder);
                Program view = screen.run("view", "--root", media.toString(), path)) {
            screen.await("the map", shot -> shot.count(WATER) > 9000 && !shot.has(MapOutlines.OBJECT));
            screen.xdotool("key o key c");
            screen.await("the text object", shot -> shot.has(POND_TEXT));
            screen.await("outlines", shot -> shot.has(MapOutlines.OBJECT) && shot.has(MapOutlines.COLLISION));
            screen.xdotool("key 4");
            screen.await("no water", shot -> shot.count(WATER) < 2000 && shot.has(GRASS));

            Command.edit(media.resolve("levels/village.tmx"), "</map>", "</mop>");
            screen.await("the error over the map", shot -> shot.has(ErrorBanner.RED) && shot.has(GRASS));
            Command.edit(media.resolve("levels/village.tmx"), "</mop>", "</map>");
            screen.await("still no water", shot -> !shot.has(ErrorBanner.RED) && shot.count(WATER) < 2000);
            screen.xdotool("key Escape");
            assertThat(view.exitCode()).isZero();
        }
    }

    @Test
    void aSheetPlaysAndNamesItsAnimations() throws Exception {
        Path media = Command.exportMedia(folder);
        SoftwareCanvas frames = new SoftwareCanvas(16, 8);
        frames.fillRect(0, 0, 8, 8, GREEN);
        frames.fillRect(8, 0, 8, 8, HOOD);
        frames.writePng(media.resolve("blink.png"));
        Files.writeString(media.resolve("blink.json"), """
                {"image": "blink.png", "frame_width": 8, "frame_height": 8,
                 "animations": {"blink": {"row": 0, "frames": 2, "fps": 3}}}""");
        try (Screen screen = new Screen(folder);
                Program view = screen.run("view", "--root", media.toString(), "blink.json")) {
            view.awaitOutput("Viewing sheet blink.json");
            screen.await("the second frame", shot -> shot.count(HOOD) > shot.count(GREEN));
            screen.await("the first frame", shot -> shot.count(GREEN) > shot.count(HOOD));
            screen.await("names", shot -> shot.has(SheetExhibit.ANIMATION) && shot.has(SheetExhibit.FRAME));
            screen.xdotool("key n");
            screen.await("no names", shot -> !shot.has(SheetExhibit.FRAME));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"sound", "song"})
    void audioPlays(String type) throws Exception {
        Path media = Command.exportMedia(folder);
        try (Screen screen = new Screen(folder);
                Program view = screen.run("view", "--root", media.toString(), "--type", type, "music/grove.ogg")) {
            screen.await("progress", shot -> shot.count(AudioExhibit.PLAYED) > 4000);
            screen.xdotool("key r");
            screen.await("the start", shot -> shot.count(AudioExhibit.PLAYED) < 4000);
            screen.xdotool("key Escape");
            assertThat(view.exitCode()).isZero();
            assertThat(view.err()).isEmpty();
        }
    }

    @Test
    void aFileOutsideTheRootsIsFollowedToo(@TempDir Path elsewhere) throws Exception {
        Path png = elsewhere.resolve("dot.png");
        paint(png, GREEN);
        paint(folder.resolve("dot.png"), HOOD);
        try (Screen screen = new Screen(folder);
                Program view = screen.run("view", png.toString())) {
            screen.await("that very file", shot -> shot.has(GREEN));
            paint(png, BLUE);
            screen.await("the new picture", shot -> shot.has(BLUE));
            assertThat(view.err()).isEmpty();
        }
    }

    @Test
    void aThirdPartysPictureShowsAndMayThrow() throws Exception {
        Path services = Files.createDirectories(folder.resolve("plugin/META-INF/services"));
        Files.writeString(services.resolve(AssetLoader.class.getName()), SwatchLoader.class.getName());
        Files.writeString(folder.resolve("a.swatch"), "ff00ff00");
        try (Screen screen = new Screen(folder);
                Program view = screen.run("view", "a.swatch")) {
            screen.await("the swatch", shot -> shot.has(GREEN));
            Files.writeString(folder.resolve("a.swatch"), "no colour");
            screen.await("what drawing threw", shot -> shot.has(ErrorBanner.RED));
            screen.xdotool("key Escape");
            assertThat(view.exitCode()).isZero();
        }
    }

    @Test
    void aFolderIsBrowsedByKeysAndByTheMouse() throws Exception {
        Path media = Command.exportMedia(folder);
        Path art = Files.createDirectories(media.resolve("art/more")).getParent();
        paint(art.resolve("a.png"), GREEN);
        Files.writeString(art.resolve("b.png"), "broken");
        Files.writeString(art.resolve("notes.txt"), "no picture");
        paint(art.resolve(".hidden.png"), HOOD);
        Files.writeString(
                art.resolve("more/c.fnt"),
                Files.readString(media.resolve("ui/duckweed.fnt")).replace("duckweed.png", "../../ui/duckweed.png"));
        try (Screen screen = new Screen(folder);
                Program view = screen.run("view", "--root", media.toString(), "art")) {
            screen.await("the first", shot -> shot.has(GREEN) && shot.has(FileList.CHOSEN));
            screen.xdotool("key Next");
            screen.await("the broken one", shot -> shot.has(ErrorBanner.RED) && !shot.has(GREEN));
            paint(art.resolve("b.png"), BLUE);
            screen.await("it, mended", shot -> shot.has(BLUE) && !shot.has(ErrorBanner.RED));
            screen.xdotool("mousemove 1000 96 click 1");
            view.awaitOutput("Viewing font art/more/c.fnt");
            screen.await("the letters", shot -> shot.count(0xffffffff) > 5000);
            screen.xdotool("key period");
            screen.await("the first again", shot -> shot.has(GREEN));
            screen.xdotool("key Escape");
            assertThat(view.exitCode()).isZero();
            assertThat(view.out()).doesNotContain("notes.txt", ".hidden.png");
        }
    }

    @Test
    void textHasNothingToShow() throws Exception {
        Files.writeString(folder.resolve("notes.txt"), "words");
        try (Screen screen = new Screen(folder);
                Program view = screen.run("view", "notes.txt")) {
            assertThat(view.exitCode()).isEqualTo(1);
            assertThat(view.err()).contains("notes.txt: an asset of the type text has nothing to show or play");
        }
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "elsewhere a program cannot be denied its display")
    void withNoDisplayItSaysSo() throws Exception {
        paint(folder.resolve("dot.png"), GREEN);
        try (Program view = Program.withNoDisplay(folder, "", "view", "dot.png")) {
            assertThat(view.exitCode()).isEqualTo(1);
            assertThat(view.err()).isEqualTo("rgame: cannot open a window: there is no display\n");
        }
    }

    private static void paint(Path png, int color) throws IOException {
        SoftwareCanvas canvas = new SoftwareCanvas(8, 8);
        canvas.clear(color);
        canvas.writePng(png);
    }
}

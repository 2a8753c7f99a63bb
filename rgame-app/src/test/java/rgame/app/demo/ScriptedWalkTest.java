package rgame.app.demo;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import rgame.app.window.Command;
import rgame.app.window.Program;

class ScriptedWalkTest {
    @TempDir
    Path folder;

    @Test
    void saysWhatEachStepLoadedSharedAndFreed() {
        Command walk = Command.run("demo", "--screenshot", folder.resolve("a.png"));

        assertThat(walk.err()).isEmpty();
        assertThat(walk.out().replaceAll(" +", " "))
                .containsSubsequence(
                        "Enter village",
                        "loaded image tiles/land.png",
                        "Enter grove",
                        "loaded song music/grove.ogg held by grove",
                        "shared tileset tiles/land.tsx held by levels/grove.tmx, levels/village.tmx",
                        "Leave village",
                        "kept tileset tiles/land.tsx held by levels/grove.tmx\n",
                        "freed image tiles/village.png",
                        "Mod on\n swapped image tiles/land.png",
                        "Mod off\n swapped image tiles/land.png",
                        "Language de\n swapped strings text/demo.pot",
                        "Language en\n swapped strings text/demo.pot",
                        "Enter village",
                        "Leave grove",
                        "freed image tiles/grove.png")
                .containsOnlyOnce("loaded image tiles/land.png")
                .doesNotContain("freed image tiles/land.png");
    }

    @Test
    void isTheSameOnEveryRunAndFromExportedFiles() throws IOException {
        Path png = folder.resolve("a.png");
        Command first = Command.run("demo", "--screenshot", png);
        byte[] picture = Files.readAllBytes(png);

        assertThat(Command.run("demo", "--root", Command.exportMedia(folder), "--screenshot", png))
                .isEqualTo(first);
        assertThat(png).hasBinaryContent(picture);
    }

    @Test
    void theScreenshotInTheDocsIsItsLastFrame() throws IOException {
        Command.run("demo", "--screenshot", folder.resolve("a.png"));

        assertThat(pixelsOf(folder.resolve("a.png")))
                .withFailMessage("Make it again with: rgame demo --screenshot docs/demo.png")
                .isEqualTo(pixelsOf(Path.of("../docs/demo.png")));
    }

    @Test
    void theHeroCannotWalkThroughWater() throws IOException {
        Path media = Command.exportMedia(folder);
        Command.edit(media.resolve("levels/village.tmx"), "x=\"168\" y=\"162\"", "x=\"232\" y=\"230\"");

        Command walk = Command.run("demo", "--root", media, "--screenshot", folder.resolve("a.png"));

        assertThat(walk.exitCode()).isEqualTo(1);
        assertThat(walk.err()).contains("found no door to the grove");
    }

    @Test
    void aBrokenLevelIsNamedWithItsChain() throws IOException {
        Path media = Command.exportMedia(folder);
        Files.delete(media.resolve("tiles/grove.png"));

        Command walk = Command.run("demo", "--root", media, "--screenshot", folder.resolve("a.png"));

        assertThat(walk.exitCode()).isEqualTo(1);
        assertThat(walk.err()).contains("levels/grove.tmx -> tiles/grove.tsx").doesNotContain("\tat ");
    }

    @Test
    void exportKeepsEditsAndRestoresWhatIsMissing() throws IOException {
        Path media = Command.exportMedia(folder);
        Files.writeString(media.resolve("ui/ui.json"), "mine");
        Files.delete(media.resolve("hero/hero.png"));

        assertThat(Command.run("demo", "--export", media).out()).startsWith("Kept your ui/ui.json\nWrote 1 file to");
        assertThat(media.resolve("ui/ui.json")).hasContent("mine");
        assertThat(media.resolve("hero/hero.png")).isNotEmptyFile();
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "elsewhere a program cannot be denied its display")
    void withNoDisplayAndNoAudioModuleItStillWalks() throws Exception {
        try (Program demo = Program.withNoDisplay(folder, "rgame-assets-audio", "demo")) {
            assertThat(demo.exitCode()).as(demo.err()).isZero();
            assertThat(demo.err()).contains("there is no display").hasLineCount(1);
            assertThat(demo.out()).contains("Leave grove").doesNotContain("step.wav");
            assertThat(folder.resolve("rgame-demo.png")).isNotEmptyFile();
        }
    }

    private static int[] pixelsOf(Path png) throws IOException {
        BufferedImage image = ImageIO.read(png.toFile());
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}

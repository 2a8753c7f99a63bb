package rgame.app.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rgame.app.window.Command;
import rgame.app.window.Program;

/** What {@code render} makes of Tiled's text objects. */
class MapTextTest {
    private static final int POND_TEXT = 0xffd8f0f8;

    @TempDir
    Path folder;

    @Test
    void theyAreDrawnInAMapAndInAWorldWithTheFontThatIsNamed() throws IOException {
        Path media = Command.exportMedia(folder);
        Command.edit(media.resolve("levels/village.tmx"), "Duck pond", "Ü");
        Files.writeString(media.resolve("one.world"), """
                {"maps": [{"fileName": "levels/village.tmx", "x": 900, "y": -40, "width": 480, "height": 288}]}""");
        Path png = folder.resolve("out.png");

        Command.run("render", "--root", media, "levels/village.tmx", "-o", png);
        long withoutDots = inkIn(png);
        assertThat(withoutDots).isPositive();
        Command.run("render", "--root", media, "one.world", "--font", "ui/duckweed.fnt", "-o", png);
        assertThat(inkIn(png)).isEqualTo(withoutDots + 2);
    }

    @Test
    void withoutTheFontModuleTheyAreLeftOut() throws Exception {
        String media = Command.exportMedia(folder).toString();
        try (Program render = Program.withNoDisplay(
                folder, "rgame-assets-font", "render", "--root", media, "levels/village.tmx", "-o", "out.png")) {
            assertThat(render.exitCode()).as(render.err()).isZero();
            assertThat(inkIn(folder.resolve("out.png"))).isZero();
        }
    }

    private static long inkIn(Path png) throws IOException {
        BufferedImage image = ImageIO.read(png.toFile());
        return Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .filter(pixel -> pixel == POND_TEXT)
                .count();
    }
}

package rgame.assets.font;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rgame.core.AssetException;

/** FreeType starts with the first outline font, so a game of bitmap fonts needs none of it. */
class WithoutNativesTest {
    public static void main(String[] arguments) {
        try (Media media = new Media()) {
            System.out.println("width " + media.font("text.fnt").at(4).width("AV"));
            System.out.println(media.assets.tools().typesOf("boxes.ttf"));
            media.font("boxes.ttf");
        } catch (AssetException e) {
            System.out.println(e.getMessage());
        }
    }

    @Test
    void bitmapFontsLoadAndAnOutlineFontSaysWhatItLacks() throws IOException, InterruptedException {
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> !entry.matches(".*lwjgl[^/\\\\]*natives[^/\\\\]*"))
                .collect(Collectors.joining(File.pathSeparator));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process game = new ProcessBuilder(java, "-cp", classPath, WithoutNativesTest.class.getName())
                .redirectErrorStream(true)
                .start();
        String output = new String(game.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(game.waitFor()).as(output).isZero();
        assertThat(output).contains("width 7.0", "[font", "boxes.ttf", "org.lwjgl:lwjgl-freetype");
    }
}

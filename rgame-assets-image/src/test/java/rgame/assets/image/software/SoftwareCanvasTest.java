package rgame.assets.image.software;

import static org.assertj.core.api.Assertions.assertThat;
import static rgame.assets.image.TestImages.colors;
import static rgame.assets.image.TestImages.load;
import static rgame.assets.image.TestImages.noise;
import static rgame.assets.image.TestImages.plain;
import static rgame.assets.image.TestImages.png;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rgame.assets.image.BlendMode;
import rgame.assets.image.Canvas;
import rgame.assets.image.Image;

class SoftwareCanvasTest {
    /** Its blue is 1 and 2 in the top row, 3 and 4 below. */
    private final Image digits = load(png(2, 2, (x, y) -> 0xff000001 + x + 2 * y));

    private final SoftwareCanvas canvas = new SoftwareCanvas(4, 3);

    private String shown() {
        StringBuilder text = new StringBuilder();
        int[] colors = colors(canvas.pixels());
        for (int i = 0; i < colors.length; i++) {
            text.append(i > 0 && i % 4 == 0 ? " " : "").append(colors[i] & 0xff);
        }
        return text.toString();
    }

    @Test
    void renderingAnImageGivesItsPixelsBack(@TempDir Path folder) throws IOException {
        Image image = load(noise(40, 30, 1));
        Path file = folder.resolve("out.png");

        SoftwareCanvas.of(image, 0).writePng(file);

        assertThat(ImageIO.read(file.toFile()).getRGB(0, 0, 40, 30, null, 0, 40))
                .isEqualTo(colors(image));
    }

    @Test
    void clipsAtTheEdges() {
        canvas.draw(digits, -1, -1);
        canvas.draw(digits, 3, 2);
        canvas.draw(digits, 1e12, 0);
        canvas.draw(digits, Double.NaN, 0);
        canvas.draw(digits, 0, 0, 0, 5);

        assertThat(shown()).isEqualTo("4000 0000 0001");
    }

    @Test
    void aRegionThatPassesItsImageIsTransparentThere() {
        canvas.drawRegion(digits, 1, 0, 3, 1, 0, 0);
        canvas.drawRegion(digits, -1, 1, 3, 2, 0.4, 1);

        assertThat(shown()).isEqualTo("2000 0340 0000");
    }

    @Test
    void flipsInPlace() {
        canvas.drawFlipped(digits, 0, 0, true, false);
        canvas.drawFlipped(digits, 2, 1, false, true);

        assertThat(shown()).isEqualTo("2100 4334 0012");
    }

    @Test
    void turnsClockwise() {
        canvas.drawRotated(digits, 2, 1, Math.PI / 2);

        assertThat(shown()).isEqualTo("0310 0420 0000");
    }

    @Test
    void stretchesAndCutsRegions() {
        canvas.draw(digits, 0, 0, 4, 2);
        canvas.drawRegion(digits.subImage(0, 1, 2, 1), 1, 0, 1, 1, 2, 2);

        assertThat(shown()).isEqualTo("1122 3344 0040");
    }

    @Test
    void theViewMovesAndZoomsButALineStaysThin() {
        canvas.view().set(10, 20, 2);
        canvas.draw(digits, 10.5, 20);
        canvas.line(10, 21.25, 12, 21.25, 0xff000009);

        assertThat(shown()).isEqualTo("0112 0112 9999");
        assertThat(canvas.view().toWorldX(4)).isEqualTo(12);
    }

    @Test
    void rectanglesThatShareAnEdgeCoverEachPixelOnce() {
        canvas.fillRect(0, 0, 1.5, 3, 0x80000005);
        canvas.fillRect(1.5, 0, 2.5, 1.5, 0x80000005);
        canvas.fillRect(1.5, 1.5, 2.5, 1.5, 0x80000005);

        assertThat(colors(canvas.pixels())).containsOnly(0x80000005);
    }

    @Test
    void aTintMultipliesEveryChannel() {
        canvas.draw(load(plain(1, 1, 0xffff8040)), 0, 0, 0x8080ff00);

        assertThat(canvas.argb(0, 0)).isEqualTo(0x80808000);
    }

    /** Each channel of the source is 0.2, 0.6 and 0.8, over 0.4, 0.2 and 0.8. */
    @ParameterizedTest
    @CsvSource({
        "NORMAL, 3399cc",
        "ADD, 99ccff",
        "MULTIPLY, 141fa3",
        "SCREEN, 85adf5",
        "OVERLAY, 293deb",
        "DARKEN, 3333cc",
        "LIGHTEN, 6699cc",
        "COLOR_DODGE, 8080ff",
        "COLOR_BURN, 0000bf",
        "HARD_LIGHT, 295ceb",
        "SOFT_LIGHT, 4140da",
        "DIFFERENCE, 336600",
        "EXCLUSION, 708f52"
    })
    void blendsByTheW3cFormulas(BlendMode mode, String expected) {
        canvas.fillRect(0, 0, 1, 1, 0xff6633cc);
        canvas.draw(load(plain(2, 1, 0xff3399cc)), 0, 0, 2, 1, 1, 0, 0, 1, 0, 0, Canvas.WHITE, mode);

        assertThat(HexFormat.of().toHexDigits(canvas.argb(0, 0))).isEqualTo("ff" + expected);
        assertThat(canvas.argb(1, 0)).as("over nothing").isEqualTo(0xff3399cc);
    }
}

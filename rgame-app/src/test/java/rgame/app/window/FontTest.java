package rgame.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import rgame.assets.image.Canvas;
import rgame.assets.image.software.SoftwareCanvas;

class FontTest {
    @AutoClose
    private final Font font = Font.inMemory();

    @Test
    void everyAsciiCharacterLooksDifferent() {
        assertThat(IntStream.rangeClosed(' ', 127).mapToObj(c -> drawn(Character.toString(c))))
                .doesNotHaveDuplicates();
    }

    @Test
    void accentsAreDroppedAndOtherCharactersAreOneBoxEach() {
        assertThat(drawn("forêt")).isEqualTo(drawn("foret"));
        assertThat(drawn("森\t🌲")).isEqualTo(drawn("\177\177\177"));
    }

    @Test
    void wrapsAtBreaksBetweenWordsAndInsideLongWords() {
        assertThat(font.wrap("aaa aaa aaa\n\naaaaaaaaaa", font.width("aaa aaa")))
                .containsExactly("aaa aaa", "aaa", "", "aaaaaa", "aaaa");
        assertThat(font.wrap("ab", -5)).containsExactly("a", "b");
    }

    private ByteBuffer drawn(String text) {
        SoftwareCanvas canvas = new SoftwareCanvas(40, Font.LINE);
        font.draw(canvas, text, 0, 0, Canvas.WHITE);
        return canvas.pixels();
    }
}

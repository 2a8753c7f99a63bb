package rgame.app.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import rgame.app.window.Lettering;
import rgame.assets.image.software.SoftwareCanvas;

class LabelsTest {
    private static final int INK = 0xff00ffff;

    @Test
    void aNameLooksTheSameOnGroundOfItsOwnColour() {
        SoftwareCanvas onBlack = labelled(0xff000000, 1, 10);
        SoftwareCanvas onInk = labelled(INK, 1, 10);
        assertThat(count(onInk, Labels.PLATE)).isPositive().isEqualTo(count(onBlack, Labels.PLATE));
    }

    @Test
    void namesAtOnePlaceStackUpToFourAndStayInside() {
        long one = count(labelled(0, 1, 10), INK);
        assertThat(count(labelled(0, 2, 10), INK)).isEqualTo(2 * one);
        assertThat(count(labelled(0, 100, 10), INK)).isEqualTo(4 * one);
        assertThat(count(labelled(0, 1, 95), INK)).isEqualTo(one);
        assertThat(count(labelled(0, 1, -50), INK)).isEqualTo(one);
    }

    @Test
    void aLongNameKeepsItsEnd() {
        assertThat(Lettering.shorten("hero", 60)).isEqualTo("hero");
        String shortened = Lettering.shorten("characters/hero/walk_12", 60);
        assertThat(shortened).startsWith("...").endsWith("walk_12");
        assertThat(Lettering.FONT.width(shortened)).isLessThanOrEqualTo(60);
    }

    private static SoftwareCanvas labelled(int ground, int times, double x) {
        SoftwareCanvas canvas = new SoftwareCanvas(100, 100);
        canvas.clear(ground);
        Labels labels = new Labels(canvas, 1);
        for (int i = 0; i < times; i++) {
            labels.add("door", x, 10, 80, INK);
        }
        labels.draw();
        return canvas;
    }

    private static long count(SoftwareCanvas canvas, int argb) {
        return IntStream.range(0, 100 * 100)
                .filter(i -> canvas.argb(i % 100, i / 100) == argb)
                .count();
    }
}

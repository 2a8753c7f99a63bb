package rgame.assets.tilemap;

import static org.assertj.core.api.Assertions.assertThat;
import static rgame.assets.tilemap.Media.BLUE;
import static rgame.assets.tilemap.Media.GREEN;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import rgame.assets.image.Typesetter;
import rgame.assets.image.software.SoftwareCanvas;

class TextObjectsTest {
    private record Request(String text, Typesetter.Style style, Typesetter.Area area) {}

    private final List<Request> requests = new ArrayList<>();
    /** Sets any text as a bar along the top of its box. */
    private final Typesetter bars = (text, style, area) -> {
        requests.add(new Request(text, style, area));
        return (canvas, x, y, color) -> canvas.fillRect(x, y, area.width(), 1, color);
    };

    private final SoftwareCanvas canvas = new SoftwareCanvas(8, 8);
    private final Media media = new Media();

    @AfterEach
    void close() {
        media.close();
    }

    @Test
    void aTextIsSetOnceInItsBoxAndDrawnInItsColour() {
        Tilemap map = media.tiled("", """
                <objectgroup offsetx='1' opacity='0.5' tintcolor='#0000ff'><object id='1' x='1' y='3' width='4' height='2'>
                 <text fontfamily='Serif' pixelsize='9' color='#ff0000' wrap='1' halign='right' valign='center' bold='1'>Hi</text>
                </object><object id='2' visible='0'><text>Hidden</text></object><object id='3' x='900'><text>Far</text></object></objectgroup>""");
        TilemapRenderer renderer = new TilemapRenderer();
        renderer.draw(canvas, map, 0);
        assertThat(canvas.argb(2, 3)).isZero();

        renderer.font(bars).draw(canvas, map, 0);
        assertThat(List.of(canvas.argb(1, 3), canvas.argb(2, 3), canvas.argb(5, 3)))
                .containsExactly(0, 0x80ff0000, 0x80ff0000);
        renderer.draw(canvas, map, 1);
        assertThat(requests)
                .containsExactly(new Request(
                        "Hi",
                        new Typesetter.Style("Serif", 9, true, false, false, false, true),
                        new Typesetter.Area(4, 2, true, 1, 0.5, false)));
    }

    @Test
    void aTextTurnsAboutItsCornerAndIsSetAgainForAnotherFont() {
        Tilemap map = media.tiled(
                "",
                "<objectgroup><object id='1' x='4' y='2' width='4' height='2' rotation='90'><text color='#00ff00'>Hi</text></object></objectgroup>");
        TilemapRenderer renderer = new TilemapRenderer().font(bars);
        renderer.draw(canvas, map, 0);
        assertThat(List.of(canvas.argb(3, 2), canvas.argb(3, 5), canvas.argb(5, 2)))
                .containsExactly(GREEN, GREEN, 0);

        renderer.font((text, style, area) -> (target, x, y, color) -> target.fillRect(x, y, 1, 1, BLUE))
                .draw(canvas, map, 0);
        assertThat(canvas.argb(3, 2)).isEqualTo(BLUE);
    }
}

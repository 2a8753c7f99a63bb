package rgame.assets.tilemap;

import static org.assertj.core.api.Assertions.assertThat;
import static rgame.assets.tilemap.Media.BLUE;
import static rgame.assets.tilemap.Media.GREEN;
import static rgame.assets.tilemap.Media.RED;
import static rgame.assets.tilemap.Media.WHITE;
import static rgame.assets.tilemap.Media.YELLOW;
import static rgame.assets.tilemap.Media.layer;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.assets.image.BlendMode;
import rgame.assets.image.Canvas;
import rgame.assets.image.Image;
import rgame.assets.image.Picture;
import rgame.assets.image.View;
import rgame.assets.image.software.SoftwareCanvas;

class RendererTest {
    private final Media media = Samples.media();
    private final TilemapRenderer renderer = new TilemapRenderer();

    @AfterEach
    void close() {
        media.close();
    }

    @ParameterizedTest
    @CsvSource({"0,1,0", "8,2,0", "4,1,3", "12,2,3", "2,0,1", "10,3,1", "6,0,2", "14,3,2"})
    void flipsMoveAMarkedPixel(int flags, int x, int y) {
        Tilemap map = media.tiled("width='1' height='1'", layer("", 1, (flags << 28) | 4));
        assertThat(SoftwareCanvas.of(map, 0).argb(x, y)).isEqualTo(WHITE);
    }

    @ParameterizedTest
    @CsvSource({"0,true", "0.099,true", "0.1,false", "0.399,false", "0.4,true"})
    void animationsFollowTheTime(double seconds, boolean firstFrame) {
        assertThat(SoftwareCanvas.of(media.load("maps/all.tmx").withCell("Ground", 0, 1, 1), seconds)
                        .argb(0, 5))
                .isEqualTo(firstFrame ? GREEN : BLUE);
    }

    @ParameterizedTest
    @CsvSource({
        "renderorder='right-down',0 1 2 3",
        "renderorder='right-up',2 3 0 1",
        "renderorder='left-down',1 0 3 2",
        "renderorder='left-up',3 2 1 0",
        "orientation='isometric',0 2 1 3",
        "orientation='staggered' staggeraxis='x' staggerindex='even',1 0 3 2"
    })
    void tilesComeInTheOrderOfTheirMap(String attributes, String order) {
        Recorder canvas = new Recorder();
        renderer.draw(canvas, media.tiled(attributes, layer("", 2, 1, 2, 3, 4)), 0);
        assertThat(String.join(
                        " ",
                        Arrays.stream(canvas.tiles, 0, 4)
                                .mapToObj(String::valueOf)
                                .toList()))
                .isEqualTo(order);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "orientation='isometric'",
                "orientation='staggered'",
                "orientation='oblique' skewx='-3' skewy='2'",
                "orientation='oblique' skewx='4' skewy='4'",
                "orientation='hexagonal' hexsidelength='2' staggeraxis='x'"
            })
    void aSmallViewShowsWhatTheWholePictureHasThere(String attributes) {
        media.image("big.png", 9, 23, (x, y) -> (x + y) % 3 == 0 ? 0 : 0xff000000 + x * 0x1c00 + y * 11);
        String big =
                "<tileset firstgid='5' tilewidth='9' tileheight='23'><tileoffset x='-7' y='5'/><image source='big.png'/></tileset>";
        Random random = new Random(3);
        int[] gids = random.ints(900, 1, 60)
                .map(n -> n > 5 ? n % 5 : (random.nextInt(16) << 28) | 5)
                .toArray();
        Tilemap map = media.tiled("width='30' height='30' " + attributes, big + layer("offsetx='3'", 30, gids));
        SoftwareCanvas whole = SoftwareCanvas.of(map, 0);
        for (int i = 0; i < 200; i++) {
            int left = random.nextInt(whole.width() - 3);
            int top = random.nextInt(whole.height() - 3);
            SoftwareCanvas small = new SoftwareCanvas(3, 3);
            small.view().set(whole.view().left() + left, whole.view().top() + top, 1);
            renderer.draw(small, map, 0);
            assertThat(small.argb(1, 1)).isEqualTo(whole.argb(left + 1, top + 1));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.7, 1.125, 1.37, 2.5, 10 / 3.0})
    void tilesHaveNoSeamsAndNoOverlapAtAnyZoom(double zoom) {
        int[] green = new int[900];
        Arrays.fill(green, 2);
        Tilemap map = media.tiled("width='30' height='30'", layer("opacity='0.5'", 30, green));
        for (double left : new double[] {0, 0.2, 1 / 3.0, 0.5 / zoom}) {
            SoftwareCanvas canvas = new SoftwareCanvas(64, 64);
            canvas.view().set(left, left, zoom);
            renderer.draw(canvas, map, 0);
            for (int i = 0; i < 64 * 64; i++) {
                assertThat(canvas.argb(i % 64, i / 64)).isEqualTo(0x8000ff00);
            }
        }
    }

    @Test
    void everyCellOfLongMixedRowsShowsItsOwnTile() {
        // Tile n of the second tileset has n in its blue channel. It has a margin, spacing and seven columns.
        media.image("many.png", 36, 26, (x, y) -> 0xff000000 + (x - 1) / 5 + 7 * ((y - 1) / 5));
        String many = """
        <tileset firstgid="5" tilewidth="4" tileheight="4" margin="1" spacing="1"><image source="many.png"/>
         <tile id="9"><animation><frame tileid="30" duration="1"/></animation></tile></tileset>""";
        Random random = new Random(4);
        int[] gids = new int[600 * 4];
        for (int i = 0; i < gids.length; i++) {
            int row = i / 600;
            int gid = row == 0 ? random.nextInt(15, 40) : random.nextInt(1, 40);
            gids[i] =
                    random.nextInt(row * row * 2 + 1) > 0 ? 0 : row == 1 && i % 7 == 0 ? gid | Gid.FLIP_VERTICAL : gid;
        }
        SoftwareCanvas canvas =
                SoftwareCanvas.of(media.tiled("width='600' height='4'", many + layer("", 600, gids)), 0);
        int[] first = {0, RED, GREEN, BLUE, YELLOW};
        for (int i = 0; i < gids.length; i++) {
            int number = Gid.number(gids[i]);
            int expected = number < 5 ? first[number] : 0xff000000 + (number == 14 ? 30 : number - 5);
            assertThat(canvas.argb(4 * (i % 600) + 3, 4 * (i / 600)))
                    .as("cell %d", i)
                    .isEqualTo(expected);
        }
    }

    @Test
    void layersAboveComeInTheSecondBand() {
        Tilemap map = media.tiled(
                "",
                "<group><properties><property name='above' type='bool' value='true'/></properties>"
                        + layer("", 2, 2, 0, 0, 0) + "</group>" + layer("", 2, 1, 1, 1, 1));
        SoftwareCanvas canvas = new SoftwareCanvas(8, 8);
        renderer.drawBelow(canvas, map, 0);
        assertThat(canvas.argb(0, 0)).isEqualTo(RED);
        renderer.drawAbove(canvas, map, 0);
        assertThat(List.of(canvas.argb(0, 0), canvas.argb(4, 0))).containsExactly(GREEN, RED);
    }

    @Test
    void aViewerCanToggleLayers() {
        Tilemap map = media.tiled(
                "",
                layer("name='A'", 2, 1, 1, 1, 1) + "<group name='G' visible='0'>" + layer("name='B'", 2, 3, 0, 0, 0)
                        + "</group>");
        renderer.setVisible(map.layer("A"), false);
        renderer.setVisible(map.layer("G"), true);
        SoftwareCanvas canvas = new SoftwareCanvas(8, 8);
        renderer.draw(canvas, map, 0);
        assertThat(List.of(canvas.argb(0, 0), canvas.argb(4, 0))).containsExactly(BLUE, 0);
    }

    @Test
    void parallaxShiftsALayerByTheViewsDistanceFromTheOrigin() {
        Tilemap map = media.tiled("parallaxoriginx='4'", layer("parallaxx='0.5'", 2, 1, 2, 0, 0));
        SoftwareCanvas canvas = new SoftwareCanvas(8, 8);
        canvas.view().set(4, 0, 1);
        renderer.draw(canvas, map, 0);
        assertThat(List.of(canvas.argb(1, 0), canvas.argb(2, 0), canvas.argb(6, 0)))
                .containsExactly(RED, GREEN, 0);
    }

    @Test
    void imageLayersRepeatAndKeyOutAColour() {
        Tilemap map = media.tiled(
                "",
                "<imagelayer repeatx='1' offsetx='-28' offsety='6'><image source='tiles.png' trans='ff0000'/></imagelayer>");
        SoftwareCanvas canvas = SoftwareCanvas.of(map, 0);
        assertThat(map.bounds()).isEqualTo(new Picture.Bounds(0, 0, 8, 10));
        assertThat(List.of(canvas.argb(0, 6), canvas.argb(4, 6), canvas.argb(0, 5)))
                .containsExactly(YELLOW, 0, 0);
    }

    @Test
    void tileObjectsAreAlignedScaledAndSortedByY() {
        Tilemap map = media.text("a.tmx", Media.map("", """
                <tileset firstgid="1" tilewidth="4" tileheight="4" objectalignment="center">
                 <tile id="5" x="4" y="0" width="4" height="4"><image source="tiles.png" width="16" height="4"/></tile>
                 <tile id="9" x="8" y="0" width="2" height="2"><image source="tiles.png" width="16" height="4"/></tile></tileset>
                <objectgroup><object gid="10" x="5" y="5"/><object gid="6" x="4" y="4" width="6" height="6"/></objectgroup>""")).load("a.tmx");
        SoftwareCanvas canvas = SoftwareCanvas.of(map, 0);
        assertThat(List.of(canvas.argb(0, 0), canvas.argb(1, 1), canvas.argb(4, 4), canvas.argb(6, 6)))
                .containsExactly(0, GREEN, BLUE, GREEN);
    }

    @Test
    @Timeout(20)
    void aViewOfEverythingCostsOnlyWhatIsPainted() {
        Recorder canvas = new Recorder();
        canvas.view().set(-1e10, -1e10, 1e-9);
        renderer.draw(canvas, media.load("maps/far.tmx"), 0);
        assertThat(canvas.count).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"maps/all.tmx", "maps/far.tmx", "ldtk/game.ldtk#Hall"})
    void aFrameAllocatesNothing(String path) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Tilemap map = media.load(path);
        Recorder canvas = new Recorder();
        renderer.entities(true).font(Trial.BOXES);
        long least = Long.MAX_VALUE;
        for (int frame = 0; frame < 20; frame++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            renderer.draw(canvas, map, frame / 60.0);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    /** Notes which of the four tiles were drawn. */
    private static final class Recorder implements Canvas {
        final int[] tiles = new int[4];
        int count;
        private final View view = new View();

        @Override
        public int width() {
            return 100;
        }

        @Override
        public int height() {
            return 100;
        }

        @Override
        public View view() {
            return view;
        }

        @Override
        public void clear(int color) {}

        @Override
        public void draw(
                Image image,
                int sourceX,
                int sourceY,
                int sourceWidth,
                int sourceHeight,
                double a,
                double b,
                double c,
                double d,
                double x,
                double y,
                int tint,
                BlendMode blend) {
            tiles[count++ % tiles.length] = sourceX / 4;
        }

        @Override
        public void fill(double a, double b, double c, double d, double x, double y, int color) {}
    }
}

package rgame.assets.tilemap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static rgame.assets.tilemap.Media.BLUE;
import static rgame.assets.tilemap.Media.GREEN;
import static rgame.assets.tilemap.Media.RED;
import static rgame.assets.tilemap.Media.YELLOW;
import static rgame.assets.tilemap.Media.layer;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.assets.image.Image;
import rgame.assets.image.software.SoftwareCanvas;
import rgame.core.AssetManager;
import rgame.core.Handle;
import rgame.core.Status;

/** Images that have changed, that differ within an animation, that are embedded, or that are built into Tiled. */
class TilesetImagesTest {
    private static final String GROWN =
            "<tileset name='t' tilewidth='4' tileheight='4'><image source='../tiles.png' width='8' height='4'/></tileset>";

    private final Media media = new Media();

    @AfterEach
    void close() {
        media.close();
    }

    @Test
    void theTileCountIsThatOfTheImageAsItIsNow() {
        media.text("sets/t.tsx", GROWN)
                .text(
                        "a.tmx",
                        Media.map(
                                "", "<tileset firstgid='1' source='sets/t.tsx'/>" + layer("name='L'", 2, 1, 2, 0, 0)));
        Tilemap map = media.load("a.tmx");
        assertThat(map.tileset("t").tileset().tileCount()).isEqualTo(4);
        assertThat(SoftwareCanvas.of(map.withCell("L", 0, 0, 3), 0).argb(0, 0)).isEqualTo(BLUE);

        Tileset unread = media.open(AssetManager.builder().lazy(Image.class))
                .get(Tileset.class, "sets/t.tsx")
                .get();
        assertThat(unread.tileCount()).isEqualTo(2);
        assertThat(unread.sheet().orElseThrow().image().status()).isEqualTo(Status.UNLOADED);
    }

    @Test
    void aMapOutsideTheMountsFindsTheTilesThatItsImageHasGained(@TempDir Path folder) throws IOException {
        Path sets = Files.createDirectory(folder.resolve("sets"));
        Files.write(sets.resolve("tiles.png"), media.files.get("tiles.png"));
        Files.writeString(sets.resolve("t.tsx"), GROWN.replace("../", ""));
        Files.writeString(
                folder.resolve("a.tmx"),
                Media.map("", "<tileset firstgid='1' source='sets/t.tsx'/>" + layer("", 1, 3)));
        try (AssetManager assets = AssetManager.builder().build()) {
            assertThat(SoftwareCanvas.of(
                                    assets.get(
                                                    Tilemap.class,
                                                    folder.resolve("a.tmx").toString())
                                            .get(),
                                    0)
                            .argb(0, 0))
                    .isEqualTo(BLUE);
        }
    }

    @ParameterizedTest
    @CsvSource({"2,2", "16,4"})
    void aFrameIsStretchedToTheSizeOfItsTile(int width, int height) {
        Tilemap map = media.image("own.png", 8, 8, (x, y) -> RED)
                .image("frame.png", width, height, (x, y) -> x < width / 2 ? GREEN : BLUE)
                .text("a.tmx", Media.map("width='3' height='3'", """
                        <tileset firstgid='1' tilewidth='16' tileheight='8'>
                         <tile id='0'><image source='own.png'/><animation><frame tileid='1' duration='100'/></animation></tile>
                         <tile id='1'><image source='frame.png'/></tile></tileset>""" + layer("", 1, 0, 0, 1)))
                .load("a.tmx");
        SoftwareCanvas canvas = SoftwareCanvas.of(map, 0);
        assertThat(List.of(canvas.argb(0, 4), canvas.argb(7, 11), canvas.argb(8, 11), canvas.argb(0, 3)))
                .containsExactly(GREEN, BLUE, 0, 0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void embeddedImagesServeTilesetsTilesAndLayers(boolean baked) {
        media.text("a.tmx", Samples.embedding(media));
        Tilemap map = (baked ? media.bake() : media).load("a.tmx");
        SoftwareCanvas canvas = SoftwareCanvas.of(map, 0);
        assertThat(map.tileset("sheet").tileset().tileCount()).isEqualTo(4);
        assertThat(List.of(
                        canvas.argb(0, 0), canvas.argb(4, 0), canvas.argb(0, 4), canvas.argb(12, 4), canvas.argb(4, 8)))
                .containsExactly(BLUE, 0, RED, YELLOW, GREEN);
    }

    @Test
    void anEmbeddedImageCountsInTheWeightOfItsFile() {
        String big = Base64.getEncoder()
                .encodeToString(
                        media.image("big.png", 256, 256, (x, y) -> RED).files.get("big.png"));
        media.json("a.tsj", "{'tilewidth':4,'tileheight':4,'image':'data:image/png;base64," + big + "'}");
        assertThat(media.weightOf(Tileset.class, "a.tsj")).isBetween(4L * 256 * 256, 5L * 256 * 256);
    }

    @Test
    void anEmbeddedImageThatIsKeptFollowsTheReloadOfItsMap() {
        AssetManager assets = media.text("a.tmx", Samples.embedding(media)).open();
        Handle<Tilemap> map = assets.get(Tilemap.class, "a.tmx");
        Image kept = map.get()
                .tileset("sheet")
                .tileset()
                .sheet()
                .orElseThrow()
                .image()
                .get();
        String repainted = Samples.embedding(media.image("tiles.png", 16, 4, (x, y) -> BLUE));
        Media.save(assets, "a.tmx", repainted.getBytes(StandardCharsets.UTF_8), map);
        assertThat(kept.argb(0, 0)).isEqualTo(BLUE);
    }

    @Test
    void aDamagedEmbeddedImageIsAnErrorAtItsLine() {
        media.text(
                "a.tmx",
                Media.map(
                        "",
                        "<imagelayer name='Sky'>\n<image><data encoding='base64'>AAAAAAAA</data></image></imagelayer>"));
        assertThatThrownBy(() -> media.load("a.tmx"))
                .hasMessageContainingAll("a.tmx:3", "layer \"Sky\"", "embedded image");
    }

    @ParameterizedTest
    @ValueSource(strings = {":/automap-tiles.tsx", "qrc:/automap-tiles.tsx"})
    void aRuleMapHasTheTilesThatAreBuiltIntoTiled(String source) {
        Tilemap map = media.tiled(
                "", "<tileset firstgid='5' source='" + source + "'/>" + layer("name='input_L'", 2, 1, 5, 8, 9));
        assertThat(map.tileAt("input_L", 0, 1).orElseThrow().properties().getString("MatchType"))
                .isEqualTo("Empty");
        assertThat(SoftwareCanvas.of(map, 0).argb(0, 0)).isEqualTo(RED);
        assertThat(SoftwareCanvas.of(map, 0).argb(4, 0)).isZero();
    }
}

package rgame.assets.tilemap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.assets.image.BlendMode;
import rgame.assets.image.Image;
import rgame.assets.image.software.SoftwareCanvas;
import rgame.core.AssetManager;
import rgame.core.Handle;
import rgame.core.source.Source;

class TiledTest {
    private final Media media = Samples.media();

    @AfterEach
    void close() {
        media.close();
    }

    @Test
    void xmlAndJsonGiveTheSameMapAndTileset() {
        assertThat(media.facts("maps/all.tmj")).isEqualTo(media.facts("maps/all.tmx"));
        AssetManager assets = media.open();
        assertThat(assets.tools().describe(assets.get(Tileset.class, "sets/tiles.tsj")))
                .isEqualTo(assets.tools().describe(assets.get(Tileset.class, "sets/tiles.tsx")));
    }

    @Test
    void readsLayersAndCompoundsTheirGroups() {
        Tilemap map = media.load("maps/all.tmx");
        assertThat(map.allLayers()).extracting(Layer::name).containsExactly("Ground", "Upper", "Things", "Sky");
        assertThat(map.layer(3).effectiveStyle())
                .isEqualTo(new LayerStyle(true, 0.25, 3, 0, 0.5, 1, 0xffff8000, BlendMode.NORMAL, false));
        assertThat(map.layer("Sky").style().blend()).isEqualTo(BlendMode.MULTIPLY);
        assertThat(map.layersOfClass("Actors")).containsExactly(map.objectLayer("Things"));
        assertThat(map.findLayer("Things")).contains(map.objectLayer("Things"));
        assertThat(map.findLayer("Nothing")).isEmpty();
        assertThat(map.objectLayer("Things").isTopDown()).isTrue();
        assertThat(map.tileLayer("Ground").gid(1, 1)).isEqualTo(Gid.FLIP_HORIZONTAL | 4);
        assertThat(map.header().background().argb()).isEqualTo(0xff102030);
    }

    @Test
    void readsEveryShape() {
        List<MapObject> objects = media.load("maps/all.tmx").objects();
        assertThat(objects)
                .extracting(MapObject::shape)
                .containsExactly(
                        new Shape.TileImage(4),
                        Shape.Plain.POINT,
                        new Shape.Polygon(List.of(new Point(0, 0), new Point(4, 0), new Point(4, 2.5))),
                        Shape.Plain.ELLIPSE,
                        new Shape.Text(
                                "Hi",
                                new Shape.Font("sans-serif", 16, true, false, false, false, true),
                                0xff000000,
                                true,
                                "left",
                                "top"),
                        Shape.Plain.CAPSULE,
                        new Shape.Polyline(List.of(new Point(0, 0), new Point(1, 1))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "zlib", "gzip", "zstd"})
    void readsBase64InBothFormats(String compression) throws IOException {
        byte[] cells = ByteBuffer.allocate(16)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(1)
                .putInt(0)
                .putInt(Gid.FLIP_VERTICAL | 3)
                .putInt(2)
                .array();
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = compression.equals("zlib")
                ? new DeflaterOutputStream(packed)
                : compression.equals("gzip") ? new GZIPOutputStream(packed) : packed) {
            out.write(compression.equals("zstd") ? Zstd.compress(cells) : cells);
        }
        String wrapped = Base64.getMimeEncoder(8, new byte[] {'\r', '\n'}).encodeToString(packed.toByteArray());
        Tilemap xml = media.tiled(
                "",
                "<layer name='A' width='2' height='2'><data encoding='base64' compression='" + compression + "'>\n\t"
                        + wrapped + "\n</data></layer>");
        Tilemap json = media.json("a.tmj", """
                {'width':2,'height':2,'tilewidth':4,'tileheight':4,'tilesets':[{'firstgid':1,'source':'sets/tiles.tsx'}],
                 'layers':[{'type':'tilelayer','name':'A','width':2,'height':2,'compression':'%s','data':'%s'}]}""".formatted(compression, wrapped.replace("\r\n", "")))
                .load("a.tmj");
        for (TileLayer layer : List.of(xml.tileLayer("A"), json.tileLayer("A"))) {
            assertThat(new int[] {layer.gid(0, 0), layer.gid(1, 0), layer.gid(0, 1), layer.gid(1, 1)})
                    .containsExactly(1, 0, Gid.FLIP_VERTICAL | 3, 2);
        }
    }

    @Test
    void readsRowsLongerThanAnyBuffer() {
        int[] gids = new Random(1).ints(2 * 9000, 0, 5).toArray();
        TileLayer layer = media.tiled("width='9000' height='2'", Media.layer("name='A'", 9000, gids))
                .tileLayer("A");
        for (int i = 0; i < gids.length; i++) {
            assertThat(layer.gid(i % 9000, i / 9000)).isEqualTo(gids[i]);
        }
    }

    @Test
    void readsFilesOfTiled09() {
        Tilemap map =
                media.text("old.tmx", Media.map("width='2' height='1'", """
                <properties><property name="gravity" value="9.8"/></properties>
                <tileset firstgid="1" tilewidth="4" tileheight="4"><image source="tiles.png"/>
                 <terraintypes><terrain name="Sand"/></terraintypes><tile id="1" terrain="0,,,0"/></tileset>
                <imagelayer name="Sign" x="3" y="5"><image source="tiles.png"/></imagelayer>
                <layer name="A" width="2" height="1"><data><tile/><tile gid="4"/></data></layer>
                <objectgroup><object gid="2" x="0" y="4"/></objectgroup>""")).load("old.tmx");
        Tileset tileset = map.tilesets().get(0).tileset();
        assertThat(tileset.tileCount()).isEqualTo(4);
        assertThat(tileset.wangSets().get(0).tiles()).containsExactly(entry(1, List.of(0, 0, 0, 1, 0, 0, 0, 1)));
        assertThat(map.tileLayer("A").gid(1, 0)).isEqualTo(4);
        assertThat(map.layer("Sign").style().offsetY()).isEqualTo(5);
        assertThat(map.objects().get(0).width()).isEqualTo(4);
        assertThat(map.properties().getDouble("gravity")).isEqualTo(9.8);
    }

    @Test
    void readsJsonOfTiled10() {
        Tilemap map = media.json("old.json", """
                {'width':1,'height':1,'tilewidth':4,'tileheight':4,'layers':[],
                 'properties':{'next':'a.tmx','lives':3},'propertytypes':{'next':'file','lives':'int'},
                 'tilesets':[{'firstgid':1,'tilewidth':4,'tileheight':4,'image':'tiles.png','tiles':{'2':{'type':'Door'}},
                  'tileproperties':{'2':{'open':true},'0':{'cost':2}}}]}""").load("old.json");
        assertThat(map.properties().getFile("next")).isEqualTo("a.tmx");
        assertThat(map.tile(3).orElseThrow().className()).isEqualTo("Door");
        assertThat(map.tile(3).orElseThrow().properties().getBoolean("open")).isTrue();
        assertThat(map.tile(1).orElseThrow().properties().getInt("cost")).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "ISO-8859-1"})
    void readsTheEncodingThatTheFileNames(String charset) {
        byte[] saved =
                Samples.TMX.replace("UTF-8", charset).replace("\n", "\r\n").getBytes(Charset.forName(charset));
        assertThat(media.bytes("maps/saved.tmx", saved).facts("maps/saved.tmx")).isEqualTo(media.facts("maps/all.tmx"));
    }

    @Test
    void anInfiniteMapHoldsOnlyWhatIsPainted() {
        Cells cells = media.load("maps/far.tmx").tileLayer("Ground").cells();
        assertThat(cells.get(-500_000_000, -16)).isEqualTo(2);
        assertThat(cells.get(500_000_000, 500_000_000)).isEqualTo(2);
        assertThat(cells.weight()).isLessThan(200);
    }

    @Test
    void aTemplateBringsATilesetThatTheMapDoesNotList() {
        Tilemap map =
                media.tiled("", "<objectgroup><object id='1' template='maps/chest.tx' x='0' y='4'/></objectgroup>");
        int gid = ((Shape.TileImage) map.object(1).shape()).gid();
        assertThat(map.tilesetOf(gid).tileset().header().path()).isEqualTo("sets/tiles.tsx");
        assertThat(map.tilesetOf(gid).tileId(gid)).isEqualTo(3);
    }

    @Test
    void mapsShareATilesetAndAServerReadsNoPicture() {
        AssetManager assets = media.text("tiles.png", "not a picture")
                .open(AssetManager.builder().lazy(Image.class));
        Tilemap near = assets.get(Tilemap.class, "maps/all.tmx").get();
        Tilemap far = assets.get(Tilemap.class, "maps/far.tmx").get();
        assertThat(near.tileset("tiles").tileset())
                .isSameAs(far.tileset("tiles").tileset());
        assertThat(near.collisionAt(1, 1)).hasSize(1);
    }

    @Test
    void anImageReloadsAloneAndATilesetRebuildsItsMaps() {
        media.text(
                "maps/plain.tmx",
                Media.map("", "<tileset firstgid='1' source='../sets/tiles.tsj'/>" + Media.layer("", 2, 4, 0, 0, 0)));
        AssetManager assets = media.open();
        Handle<Tilemap> map = assets.get(Tilemap.class, "maps/plain.tmx");
        Tilemap before = map.get();
        assets.mount(Source.memory(Map.of(
                "tiles.png",
                media.image("tiles.png", 16, 4, (x, y) -> Media.BLUE).files.get("tiles.png"))));
        assertThat(map.get()).isSameAs(before);
        assertThat(SoftwareCanvas.of(before, 0).argb(0, 0)).isEqualTo(Media.BLUE);
        assets.mount(Source.memory(Map.of(
                "sets/tiles.tsj",
                media.json("a", Samples.TSJ.replace("Chest", "Crate")).files.get("a"))));
        assertThat(map.get().tile(4).orElseThrow().className()).isEqualTo("Crate");
    }

    @Test
    void anImageThatHasGrownGivesItsNewTilesAsInTiled() {
        media.image("tiles.png", 20, 4, (x, y) -> x < 16 ? Media.RED : Media.BLUE);
        media.text(
                "maps/grown.tmx",
                Media.map(
                        "width='1' height='1'",
                        "<tileset firstgid='1' source='../sets/tiles.tsx'/>" + Media.layer("", 1, 5)));
        assertThat(SoftwareCanvas.of(media.load("maps/grown.tmx"), 0).argb(0, 0))
                .isEqualTo(Media.BLUE);
    }

    @Test
    void aCollisionShapeWhoseTemplateIsGoneIsLeftOut() {
        String tile =
                "<tile id='0'><objectgroup><object template='gone.tx'/><object width='1' height='1'/></objectgroup></tile>";
        Tilemap map =
                media.text("a.tmx", Media.map("", Media.TILES.formatted(tile))).load("a.tmx");
        assertThat(map.tile(1).orElseThrow().collision()).hasSize(1);
    }

    @Test
    void tellsItsOwnJsonAndXmlFromOthers() {
        media.json("map.json", Samples.TMJ)
                .json("set.json", Samples.TSJ)
                .text("map.xml", Samples.TMX)
                .json("cut.json", Samples.TMJ.substring(0, 900))
                .json("game.json", "{'type':'map','layers':['a'],'template':1}")
                .text("game.xml", "<map><room/></map>");
        AssetManager assets = media.open();
        assertThat(Stream.of("map.json", "map.xml", "cut.json").map(assets.tools()::typesOf))
                .containsOnly(List.of("tilemap"));
        assertThat(assets.tools().typesOf("set.json")).containsExactly("tileset");
        assertThat(assets.tools().typesOf("ldtk/game.ldtk")).containsExactly("world", "tilemap");
        assertThat(Stream.of("game.json", "game.xml").map(assets.tools()::typesOf))
                .containsOnly(List.of());
    }

    @Test
    void placeholdersCanBeDrawn() {
        AssetManager assets = media.open();
        assertThat(SoftwareCanvas.of(assets.handle(Tilemap.class, "gone.tmx").orPlaceholder(), 0)
                        .argb(0, 0))
                .isNotZero();
        assertThat(assets.handle(Tileset.class, "gone.tsx").orPlaceholder().image(0))
                .isPresent();
        assertThat(assets.handle(World.class, "gone.world").orPlaceholder().maps())
                .isEmpty();
    }
}

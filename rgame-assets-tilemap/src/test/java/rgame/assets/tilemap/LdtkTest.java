package rgame.assets.tilemap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.assets.image.software.SoftwareCanvas;
import rgame.core.AssetManager;
import rgame.core.Status;

class LdtkTest {
    private final Media media = Samples.media();

    @AfterEach
    void close() {
        media.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Hall", "Cave", "b"})
    void readsALevelInTheProjectOrInItsOwnFile(String label) {
        Tilemap map = media.load("ldtk/game.ldtk#" + label);
        assertThat(map.layers()).extracting(Layer::name).containsExactly("Walls", "Actors");
        assertThat(map.intGrid("Walls").valueName(0, 0)).isEqualTo("rock");
        assertThat(map.intGrid("Walls").value(1, 1)).isEqualTo(2);
        assertThat(map.tileAt("Walls", 0, 0).orElseThrow().properties().asMap())
                .containsExactly(entry("tags", List.of("Oak")), entry("data", "hard"));
        assertThat(map.layer("Actors").style().parallaxX()).isEqualTo(0.75);
    }

    @Test
    void readsEntitiesWithEveryKindOfField() {
        Tilemap map = media.load("ldtk/game.ldtk#Cave");
        MapObject door = map.object("door-1");
        assertThat(map.outline(door).bounds()).isEqualTo(new Box(2, 2, 4, 6));
        assertThat(door.shape())
                .isEqualTo(new Shape.Entity(
                        new Point(0.5, 1),
                        List.of("solid"),
                        Optional.of(new PropertyValue.TileRef("Tiles", 4, 0, 4, 4)),
                        Shape.Fit.NINE_SLICE,
                        List.of(1, 1, 1, 1)));
        assertThat(door.properties().asMap())
                .containsExactly(
                        entry("to", new PropertyValue.EntityRef("ldtk/game.ldtk#Cave", "door-1")),
                                entry("path", List.of(new Cell(1, 0))),
                        entry("sound", new PropertyValue.FileRef("creak.ogg")),
                                entry("glow", new PropertyValue.Color(0xffff8000, true)),
                        entry("sizes", List.of(1.0, 2.5)), entry("kind", "Oak"));
    }

    @Test
    void drawsStackedTilesOverTheBackground() {
        Tilemap map = media.load("ldtk/game.ldtk#Hall");
        SoftwareCanvas canvas = new SoftwareCanvas(8, 8);
        new TilemapRenderer().draw(canvas, map, 0);
        assertThat(List.of(canvas.argb(2, 0), canvas.argb(4, 4), canvas.argb(6, 4), canvas.argb(0, 7)))
                .containsExactly(Media.WHITE, Media.RED, 0xff7f0080, Media.GREEN);
        assertThat(SoftwareCanvas.of(map, 0).argb(0, 7)).isZero();
        assertThat(map.header().neighbours()).containsExactly(new Tilemap.Neighbour("e", "ldtk/game.ldtk#Cave"));
        assertThat(map.properties().getInt("depth")).isEqualTo(3);
    }

    @Test
    void aRepeatedBackgroundFillsTheLevelAndNoMore() {
        media.json(
                "ldtk/game.ldtk",
                Samples.LDTK
                        .replace("'bgRelPath'", "'bgPos':'Repeat','bgRelPath'")
                        .replace("'topLeftPx':[0,0]", "'topLeftPx':[2,0]"));
        SoftwareCanvas canvas = new SoftwareCanvas(10, 10);
        new TilemapRenderer().draw(canvas, media.load("ldtk/game.ldtk#Hall"), 0);
        assertThat(List.of(canvas.argb(0, 7), canvas.argb(2, 7), canvas.argb(8, 0), canvas.argb(0, 8)))
                .containsExactly(Media.YELLOW, Media.RED, 0, 0);
    }

    @Test
    void changesTheValuesAndTheTilesOfAnIntGridApart() {
        Tilemap map = media.load("ldtk/game.ldtk#Hall").withCell("Walls", 0, 0, 0);
        assertThat(map.intGrid("Walls").value(0, 0)).isZero();
        assertThat(SoftwareCanvas.of(map, 0).argb(0, 0)).isEqualTo(Media.YELLOW);
        assertThat(SoftwareCanvas.of(map.withCell(map.tileLayer("Walls"), 0, 0, 0), 0)
                        .argb(0, 0))
                .isZero();
    }

    @Test
    void aProjectIsAWorldWhoseLinearLevelsLieEndToEnd() {
        World world = media.open().get(World.class, "ldtk/game.ldtk").get();
        assertThat(world.maps())
                .extracting(World.Entry::path, World.Entry::area)
                .containsExactly(
                        tuple("ldtk/game.ldtk#Hall", new Box(0, 0, 8, 8)),
                        tuple("ldtk/game.ldtk#Cave", new Box(8, 0, 8, 8)));
        assertThat(world.mapsAt(9, 1).get(0).map().status()).isEqualTo(Status.UNLOADED);
        assertThat(SoftwareCanvas.of(world, 0).argb(10, 0)).isEqualTo(Media.WHITE);
    }

    @Test
    void aLabelPicksOneOfSeveralWorlds() {
        String level = "{'identifier':'Start','iid':'%s','pxWid':8,'pxHei':8,'worldX':16}";
        media.json(
                "two.ldtk",
                "{'defs':{},'worlds':[{'identifier':'Day','levels':[" + level.formatted("d")
                        + "]},{'identifier':'Night','levels':[" + level.formatted("n") + "]}]}");
        AssetManager assets = media.open();
        assertThat(assets.get(World.class, "two.ldtk").get().maps())
                .extracting(World.Entry::path)
                .containsExactly("two.ldtk#Start", "two.ldtk#n");
        assertThat(assets.get(World.class, "two.ldtk#Night").get().maps())
                .extracting(World.Entry::world)
                .containsExactly("Night");
    }

    @Test
    void readsTheListedIntGridAndTheSizelessEntitiesOfOldProjects() {
        Tilemap map = media.json("old.ldtk", """
        {'defs':{'entities':[{'uid':1,'width':4,'height':6,'pivotX':0.5,'pivotY':1}]},
         'levels':[{'identifier':'Only','pxWid':8,'pxHei':8,'layerInstances':[
          {'__identifier':'E','__type':'Entities','entityInstances':[{'__identifier':'Hero','defUid':1,'px':[4,8]}]},
          {'__identifier':'G','__type':'IntGrid','__cWid':2,'__cHei':2,'__gridSize':4,'intGrid':[{'coordId':2,'v':0}]}]}]}
        """).load("old.ldtk");
        assertThat(map.intGrid("G").value(0, 1)).isEqualTo(1);
        assertThat(map.outline(map.object(1)).bounds()).isEqualTo(new Box(2, 2, 4, 6));
    }

    @Test
    void errorsNameTheLevelAndItsFile() {
        assertThatThrownBy(() -> media.load("ldtk/game.ldtk#Attic"))
                .hasMessageContainingAll("no level \"Attic\"", "Hall, Cave");
        assertThatThrownBy(() -> media.load("ldtk/game.ldtk")).hasMessageContaining("named after a #");
        media.json("ldtk/game/Cave.ldtkl", "{'pxWid':8,'layerInstances':[\n{'__identifier':'X','__type':'Fog'}]}");
        assertThatThrownBy(() -> media.load("ldtk/game.ldtk#Cave"))
                .hasMessageContainingAll("ldtk/game/Cave.ldtkl:2", "layer \"X\"", "Fog");
    }
}

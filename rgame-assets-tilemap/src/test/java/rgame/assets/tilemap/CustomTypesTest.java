package rgame.assets.tilemap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.nio.charset.StandardCharsets;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.core.AssetManager;
import rgame.core.Handle;
import rgame.core.spi.LoadListener;
import rgame.core.spi.LoadReport;
import rgame.core.spi.Remark;

/** Tiled's enums and object types, and the properties that the editor moves or adds. */
class CustomTypesTest {
    enum Element {
        POISON,
        FIRE,
        ICE
    }

    enum Renamed {
        FIRST,
        SECOND,
        THIRD
    }

    record Dragon(
            Element weak, Set<Element> immune, EnumSet<Element> named, Optional<Element> none, List<Element> one) {}

    private static final String PROJECT = """
            {'propertyTypes':[
             {'type':'class','name':'Hide','members':[{'name':'immune','type':'int','propertyType':'Flags','value':4}]},
             {'type':'enum','name':'Flags','storageType':'int','values':['Fire','Ice','Poison'],'valuesAsFlags':true},
             {'type':'enum','name':'Names','storageType':'string','values':['Fire','Ice','Poison'],'valuesAsFlags':true},
             {'type':'enum','name':'Index','storageType':'int','values':['Fire','Ice','Poison','Acid']}]}""";
    private static final String WALL_TYPE = """
            <objecttypes><objecttype name="Wall" color="#808080">
             <property name="thickness" type="int" default="%d"/><property name="solid" type="bool" default="true"/>
             <property name="thud" type="file" default="thud.ogg"/><property name="unset" type="int"/>
            </objecttype></objecttypes>""";
    private static final String WALLS = Media.map("class='Wall'", """
            <objectgroup><object id='1' type='Wall'/><object id='2' type='Wall'>
             <properties><property name='thickness' type='int' value='40'/></properties></object></objectgroup>""");

    private final Media media = new Media();

    @AfterEach
    void close() {
        media.close();
    }

    @Test
    void flagsGiveTheConstantsOfTheirBitsOrNames() {
        MapProperties dragon = properties("""
                <property name='weak' type='int' propertytype='Flags' value='1'/>
                <property name='immune' type='int' propertytype='Flags' value='6'/>
                <property name='named' propertytype='Names' value='Fire,Ice'/>
                <property name='none' propertytype='Names' value=''/>
                <property name='one' type='int' propertytype='Index' value='2'/>""");
        assertThat(dragon.bind(Dragon.class))
                .isEqualTo(new Dragon(
                        Element.FIRE,
                        Set.of(Element.ICE, Element.POISON),
                        EnumSet.of(Element.FIRE, Element.ICE),
                        Optional.empty(),
                        List.of(Element.POISON)));
        assertThat(dragon.getSet("none", Element.class)).isEmpty();
        assertThat(dragon.getList("immune", String.class)).containsExactly("Ice", "Poison");
        assertThat(dragon.getString("weak")).isEqualTo("Fire");
        assertThat(dragon.getInt("immune")).isEqualTo(6);
        assertThat(dragon.asMap()).contains(entry("weak", 1), entry("named", "Fire,Ice"));
        assertThatThrownBy(() -> dragon.get("immune", Element.class)).hasMessageContainingAll("\"Ice,Poison\"", "Set");
    }

    @Test
    void aNumberedValueGoesByItsNameAndByPositionOnlyIfNoNameMatches() {
        MapProperties properties = properties("""
                <property name='first' type='int' propertytype='Index' value='0'/>
                <property name='acid' type='int' propertytype='Index' value='3'/>
                <property name='flag' type='int' propertytype='Flags' value='4'/>
                <property name='stray' type='int' propertytype='Flags' value='8'/>""");
        assertThat(properties.get("first", Element.class)).isEqualTo(Element.FIRE);
        assertThat(properties.get("flag", Renamed.class)).isEqualTo(Renamed.THIRD);
        assertThatThrownBy(() -> properties.get("acid", Element.class)).hasMessageContaining("not \"Acid\"");
        assertThatThrownBy(() -> properties.getSet("stray", Element.class)).hasMessageContaining("not \"8\"");
    }

    @Test
    void aMemberInJsonTakesItsEnumFromItsClassAndAnItemFromItself() {
        MapProperties properties = media.json("game.tiled-project", PROJECT)
                .json("a.tmj", """
                {'type':'map','width':1,'height':1,'tilewidth':4,'tileheight':4,'class':'Hide','properties':[
                 {'name':'hide','type':'class','propertytype':'Hide','value':{'immune':1}},
                 {'name':'all','type':'list','value':[{'type':'int','propertytype':'Flags','value':2}]}]}""")
                .load("a.tmj")
                .properties();
        assertThat(properties.get("immune", Element.class)).isEqualTo(Element.POISON);
        assertThat(properties.getMembers("hide").get("immune", Element.class)).isEqualTo(Element.FIRE);
        assertThat(properties.getList("all", Element.class)).containsExactly(Element.ICE);
        assertThat(properties.find("all")).contains(List.of(2));
    }

    @Test
    void withoutAProjectASetIsReadFromNamesOrBits() {
        MapProperties properties = media.tiled(
                        "",
                        "<properties><property name='named' value='Fire,Ice'/><property name='bits' type='int' value='5'/></properties>")
                .properties();
        assertThat(properties.getSet("named", Element.class)).containsExactly(Element.FIRE, Element.ICE);
        assertThat(properties.getSet("bits", Renamed.class)).containsExactly(Renamed.FIRST, Renamed.THIRD);
    }

    @ParameterizedTest
    @CsvSource({
        "game/maps/objecttypes.xml,game/maps/thud.ogg",
        "game/ObjectTypes.xml,game/thud.ogg",
        "objecttypes.xml,thud.ogg"
    })
    void objectTypesAreFoundBesideTheMapOrAboveIt(String file, String thud) {
        Tilemap map = media.text(file, WALL_TYPE.formatted(16))
                .text("game/maps/a.tmx", WALLS)
                .load("game/maps/a.tmx");
        assertThat(map.object(1).properties().asMap())
                .containsExactly(
                        entry("thickness", 16),
                        entry("solid", true),
                        entry("thud", new PropertyValue.FileRef(thud)),
                        entry("unset", 0));
        assertThat(map.object(2).properties().getInt("thickness")).isEqualTo(40);
        assertThat(map.properties().asMap()).as("a map is no object").isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "../types/kinds.xml,1",
        "kinds.json,2",
        "gone.xml,3",
        "C:/Users/kim/kinds.xml,3",
        "../../../kinds.xml,3",
        "'',3"
    })
    void theObjectTypesThatAProjectNamesComeFirst(String named, int thickness) {
        media.json("game/game.tiled-project", "{'objectTypesFile':'" + named + "'}")
                .text("types/kinds.xml", WALL_TYPE.formatted(1))
                .json("game/kinds.json", "[{'name':'Wall','properties':[{'name':'thickness','type':'int','value':2}]}]")
                .text("game/maps/objecttypes.xml", WALL_TYPE.formatted(3))
                .text("game/maps/a.tmx", WALLS);
        assertThat(media.load("game/maps/a.tmx").object(1).properties().getInt("thickness"))
                .isEqualTo(thickness);
    }

    @Test
    void aReviewWarnsOfNamedObjectTypesThatAreMissing() {
        List<Remark> remarks = new CopyOnWriteArrayList<>();
        LoadListener listener = new LoadListener() {
            @Override
            public void loaderRan(LoadReport report) {
                remarks.addAll(report.remarks());
            }

            @Override
            public boolean wantsRemarks() {
                return true;
            }
        };
        media.json("game.tiled-project", "{'objectTypesFile':'gone.xml'}").text("a.tmx", WALLS);
        media.open(AssetManager.builder().listener(listener)).get(Tilemap.class, "a.tmx");
        assertThat(remarks)
                .singleElement()
                .extracting(Remark::problem)
                .asString()
                .contains("gone.xml");
    }

    @Test
    void objectTypesThatAppearOrChangeRebuildTheirMaps() {
        AssetManager assets = media.text("a.tmx", WALLS).open();
        Handle<Tilemap> map = assets.get(Tilemap.class, "a.tmx");
        for (int thickness : new int[] {5, 6}) {
            Media.save(assets, "objecttypes.xml", WALL_TYPE.formatted(thickness).getBytes(StandardCharsets.UTF_8), map);
            assertThat(map.get().object(1).properties().getInt("thickness")).isEqualTo(thickness);
        }
    }

    @Test
    void anObjectTypeServesTilesAndKnowsTheEnumsOfItsProject() {
        Tilemap map = media.json("game.tiled-project", PROJECT)
                .text(
                        "objecttypes.xml",
                        "<objecttypes><objecttype name='Lava'><property name='is' type='int' propertytype='Flags' default='1'/></objecttype></objecttypes>")
                .text("a.tmx", Media.map("", Media.TILES.formatted("<tile id='0' type='Lava'/>")))
                .load("a.tmx");
        assertThat(map.tile(1).orElseThrow().properties().get("is", Element.class))
                .isEqualTo(Element.FIRE);
    }

    @Test
    void aGamesOwnFileOfThatNameIsPassedOverButABrokenOneIsAnError() {
        media.text("a.tmx", WALLS).json("objecttypes.json", "['wall','door']");
        assertThat(media.load("a.tmx").object(1).properties().asMap()).isEmpty();
        media.text("objecttypes.xml", "<kinds/>");
        assertThat(media.load("a.tmx").object(1).properties().asMap()).isEmpty();
        media.text("objecttypes.xml", WALL_TYPE.formatted(1).replace("true", "maybe"));
        assertThatThrownBy(() -> media.load("a.tmx"))
                .hasMessageContainingAll("objecttypes.xml:2", "\"solid\"", "maybe");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.tsx", "a.tsj"})
    void thePropertiesOfACollisionGroupMoveToItsTile(String path) {
        media.text("a.tsx", """
                <tileset tilewidth='4' tileheight='4'><image source='tiles.png'/><tile id='0'>
                 <properties><property name='own' value='tile'/></properties>
                 <objectgroup><properties><property name='solid' value='yes'/><property name='own' value='group'/></properties></objectgroup>
                </tile></tileset>""").json("a.tsj", """
                {'tilewidth':4,'tileheight':4,'image':'tiles.png','tiles':{'0':{'objectgroup':{'properties':{'solid':'yes','own':'group'}}}},
                 'tileproperties':{'0':{'own':'tile'}}}""");
        assertThat(media.open()
                        .get(Tileset.class, path)
                        .get()
                        .tile(0)
                        .properties()
                        .asMap())
                .containsOnly(entry("solid", "yes"), entry("own", "tile"));
    }

    @Test
    void aWorldHasProperties() {
        media.json("game.tiled-project", PROJECT).json("maps/a.world", """
                {'type':'world','maps':[],'properties':[{'name':'song','type':'file','value':'sea.ogg'},
                 {'name':'climate','type':'int','propertytype':'Flags','value':2}]}""");
        MapProperties properties =
                media.open().get(World.class, "maps/a.world").get().properties();
        assertThat(properties.getFile("song")).isEqualTo("maps/sea.ogg");
        assertThat(properties.get("climate", Element.class)).isEqualTo(Element.ICE);
    }

    private MapProperties properties(String xml) {
        return media.json("game.tiled-project", PROJECT)
                .tiled("", "<properties>" + xml + "</properties>")
                .properties();
    }
}

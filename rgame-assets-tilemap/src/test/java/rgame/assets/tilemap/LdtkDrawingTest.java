package rgame.assets.tilemap;

import static org.assertj.core.api.Assertions.assertThat;
import static rgame.assets.tilemap.Media.BLUE;
import static rgame.assets.tilemap.Media.GREEN;
import static rgame.assets.tilemap.Media.RED;
import static rgame.assets.tilemap.Media.WHITE;
import static rgame.assets.tilemap.Media.YELLOW;
import static rgame.assets.tilemap.Media.layer;

import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rgame.assets.image.software.SoftwareCanvas;

/** LDtk's tiles and entities land where the editor puts them. Pictures are rows of letters, with a dot for nothing. */
class LdtkDrawingTest {
    private static final Map<Integer, Character> LETTERS =
            Map.of(RED, 'r', GREEN, 'g', BLUE, 'b', YELLOW, 'y', WHITE, 'w', 0, '.');

    private final Media media = new Media();

    @AfterEach
    void close() {
        media.close();
    }

    @ParameterizedTest
    @CsvSource({
        "Tiles,     0,   0,   0, ....../....../..rrgg/..rrgg/..bbyy/..bbyy",
        "Tiles,     0.5, 0.5, 0, ....../.rrgg./.rrgg./.bbyy./.bbyy./......",
        "Tiles,     1,   1,   0, rrgg../rrgg../bbyy../bbyy../....../......",
        "Tiles,     0.5, 1,   0, .rrgg./.bbyy./.bbyy./....../....../......",
        "Tiles,     0,   0,   1, ....../....../ggrr../ggrr../yybb../yybb..",
        "Tiles,     0,   0,   3, yybb../yybb../ggrr../ggrr../....../......",
        "AutoLayer, 0.5, 0,   0, ....../....../...rrg/...rrg/...bby/...bby"
    })
    void aTileHangsFromThePivotOfItsLayer(String type, double pivotX, double pivotY, int flips, String expected) {
        Tilemap map = level(
                "'layers':[{'uid':1,'tilePivotX':" + pivotX + ",'tilePivotY':" + pivotY + "}]",
                tiles(type, "", 2, flips));
        assertThat(picture(new TilemapRenderer(), map, 6)).isEqualTo(expected);
        assertThat(Gid.number(map.tileLayer("L").gid(1, 1))).isEqualTo(1);
        Tilemap repainted = map.withCell("L", 1, 1, 0)
                .withCell("L", 1, 1, map.tileLayer("L").gid(1, 1));
        assertThat(picture(new TilemapRenderer(), repainted, 6)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "0,  4, 0, ......./......./......./......./....rr./....rr./.......",
        "1,  2, 0, ......./......./...rrg./...rrg./...bby./...bby./.......",
        "-1, 0, 3, r....../r....../......./......./......./......./......."
    })
    void tilesAreCutAtTheEdgeOfTheirLevel(int offset, int place, int flips, String expected) {
        Tilemap map = level("", tiles("Tiles", "'__pxTotalOffsetX':" + offset + ",", place, flips));
        assertThat(picture(new TilemapRenderer(), map, 7)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "FitInside,         6, 2, ..rg../..by../....../....../....../......",
        "Stretch,           6, 2, rrrggg/bbbyyy/....../....../....../......",
        "Cover,             4, 2, bbyy../bbyy../....../....../....../......",
        "Repeat,            6, 5, rrggrr/rrggrr/bbyybb/bbyybb/rrggrr/......",
        "FullSizeCropped,   2, 5, ....../rg..../rg..../by..../by..../......",
        "FullSizeUncropped, 2, 5, ....../rgg.../rgg.../byy.../byy.../......",
        "NineSlice,         6, 5, rrgrgg/rrgrgg/bbybyy/rrgrgg/bbybyy/......"
    })
    void anEntityIsDrawnOnRequestAsItsKindSays(String mode, int width, int height, String expected) {
        Tilemap map = level(
                "'entities':[{'uid':1,'tileRenderMode':'" + mode + "','nineSliceBorders':[1,1,1,1]}]",
                entity(width, height, "'x':0,'y':0,'w':4,'h':4"));
        assertThat(picture(new TilemapRenderer().entities(true), map, 6)).isEqualTo(expected);
        assertThat(picture(new TilemapRenderer(), map, 6)).matches("[./]+");
    }

    @Test
    void anEntityOfAnOldProjectHasItsTileAndItsOpacity() {
        Tilemap map = level("'entities':[{'uid':1,'tileOpacity':0.5}]", entity(2, 2, "'srcRect':[2,0,2,2]"));
        SoftwareCanvas canvas = new SoftwareCanvas(2, 2);
        new TilemapRenderer().entities(true).draw(canvas, map, 0);
        assertThat(canvas.argb(1, 1)).isEqualTo(0x8000ff00);
    }

    /** Returns a level of 6x6 pixels. Its one tile is 4x4: red and green over blue and yellow. */
    private Tilemap level(String definitions, String layer) {
        return media.image("quad.png", 4, 4, (x, y) -> y < 2 ? (x < 2 ? RED : GREEN) : (x < 2 ? BLUE : YELLOW))
                .json("a.ldtk", """
                        {'defs':{'tilesets':[{'uid':9,'identifier':'Quad','relPath':'quad.png','pxWid':4,'pxHei':4,'tileGridSize':4}]%s},
                         'levels':[{'identifier':'Only','pxWid':6,'pxHei':6,'layerInstances':[%s]}]}""".formatted(definitions.isEmpty() ? "" : "," + definitions, layer))
                .load("a.ldtk");
    }

    private static String tiles(String type, String more, int place, int flips) {
        return """
                {'__identifier':'L','__type':'%s',%s'layerDefUid':1,'__cWid':3,'__cHei':3,'__gridSize':2,'__tilesetDefUid':9,
                 '%s':[{'px':[%d,%d],'t':0,'f':%d}]}""".formatted(type, more, type.equals("Tiles") ? "gridTiles" : "autoLayerTiles", place, place, flips);
    }

    /** Returns an entity in the level's top left corner, with its pivot in the middle of its bottom edge. */
    private static String entity(int width, int height, String tile) {
        return """
                {'__identifier':'L','__type':'Entities','entityInstances':[{'__identifier':'E','defUid':1,'px':[%d,%d],
                 '__pivot':[0.5,1],'width':%d,'height':%d,'__tile':{'tilesetUid':9,%s}}]}""".formatted(width / 2, height, width, height, tile);
    }

    private static String picture(TilemapRenderer renderer, Tilemap map, int side) {
        SoftwareCanvas canvas = new SoftwareCanvas(side, side);
        renderer.draw(canvas, map, 0);
        StringBuilder picture = new StringBuilder();
        for (int i = 0; i < side * side; i++) {
            picture.append(i > 0 && i % side == 0 ? "/" : "")
                    .append(LETTERS.getOrDefault(canvas.argb(i % side, i / side), '?'));
        }
        return picture.toString();
    }
}

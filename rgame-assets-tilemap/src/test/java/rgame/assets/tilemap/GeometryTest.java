package rgame.assets.tilemap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GeometryTest {
    private final Media media = Samples.media();

    @AfterEach
    void close() {
        media.close();
    }

    static List<Grid> grids() {
        List<Grid> grids = new ArrayList<>(
                List.of(Grid.orthogonal(16, 8), Grid.isometric(32, 16, 5), Grid.oblique(16, 16, -5, 3)));
        for (Grid.Stagger stagger : Grid.Stagger.values()) {
            grids.add(Grid.staggered(32, 16, stagger));
            grids.add(Grid.hexagonal(15, 13, 6, stagger));
        }
        return grids;
    }

    @ParameterizedTest
    @MethodSource("grids")
    void aPixelIsInsideTheCellFoundForIt(Grid grid) {
        MapObject any = media.load("maps/all.tmx").object(1);
        Random random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            double x = random.nextDouble(-200, 200);
            double y = random.nextDouble(-200, 200);
            Cell cell = grid.cellAt(x, y);
            Point center = grid.center(cell.x(), cell.y());
            assertThat(new Outline(any, grid.corners(cell.x(), cell.y()), true).contains(x, y))
                    .isTrue();
            assertThat(grid.cellAt(center.x(), center.y())).isEqualTo(cell);
        }
    }

    @Test
    void cellsLieWhereTiledPutsThem() {
        assertThat(Grid.isometric(32, 16, 5).center(1, 0)).isEqualTo(new Point(96, 16));
        assertThat(Grid.isometric(32, 16, 5).toPixels(16, 0)).isEqualTo(new Point(96, 8));
        assertThat(Grid.oblique(16, 16, 4, 0).bounds(0, 1)).isEqualTo(new Box(4, 16, 20, 16));
        assertThat(Grid.hexagonal(14, 12, 6, Grid.Stagger.ODD_ROWS).center(0, 1))
                .isEqualTo(new Point(14, 15));
        assertThat(Grid.staggered(32, 16, Grid.Stagger.EVEN_COLUMNS).bounds(0, 0, 7, 6))
                .isEqualTo(new Box(0, 0, 128, 104));
    }

    @Test
    void collisionShapesFollowTheirTile() {
        Tilemap map = media.load("maps/all.tmx");
        assertThat(map.collisionAt(1, 1)).extracting(Outline::bounds).containsExactly(new Box(7, 5, 1, 2));
        assertThat(map.withCell("Ground", 0, 0, Gid.FLIP_DIAGONAL | 4)
                        .collisionAt(0, 0)
                        .get(0)
                        .bounds())
                .isEqualTo(new Box(1, 0, 2, 1));
        assertThat(map.collisionOf(map.object("chest")).get(0).bounds()).isEqualTo(new Box(4, 2, 1, 2));
        assertThat(map.collisionAt(0, 1)).isEmpty();
    }

    @Test
    void outlinesHaveTheirRotationAlignmentAndLayerOffset() {
        Tilemap map = media.load("maps/all.tmx");
        assertThat(map.outline(map.object(3)).points())
                .containsExactly(new Point(3, 0), new Point(3, 4), new Point(0.5, 4));
        assertThat(map.outline(map.object("chest")).bounds()).isEqualTo(new Box(4, 1, 4, 4));
        Outline ellipse = map.outline(map.object(4));
        assertThat(ellipse.bounds()).isEqualTo(new Box(3, 0, 4, 2));
        assertThat(List.of(ellipse.contains(5, 1), ellipse.contains(3.1, 0.1))).containsExactly(true, false);
    }

    @Test
    void aChangedCopyLeavesTheAssetAlone() {
        Tilemap shared = media.load("maps/all.tmx");
        Tilemap opened = shared.withCell("Ground", 1, 1, 0)
                .withCell("Ground", 0, 1, shared.tileset("tiles").gid(3));
        assertThat(opened.tileAt("Ground", 1, 1)).isEmpty();
        assertThat(opened.tileAt("Ground", 0, 1).orElseThrow().className()).isEqualTo("Chest");
        assertThat(shared.tileAt("Ground", 1, 1)).isPresent();
        assertThat(opened.objectLayer("Things")).isSameAs(shared.objectLayer("Things"));
        assertThatThrownBy(() -> shared.withCell("Ground", 2, 0, 1)).hasMessageContaining("outside");
        assertThatThrownBy(() -> shared.withCell("Ground", 0, 0, 5)).hasMessageContaining("no tile");
    }

    @Test
    void cellsAgreeWithAPlainMapAfterAnyChanges() {
        Random random = new Random(2);
        Map<Cell, Integer> expected = new HashMap<>();
        Cells cells = Cells.EMPTY;
        for (int i = 0; i < 3000; i++) {
            Cell cell = new Cell(random.nextInt(-60, 60), random.nextInt(-4, 4));
            int value = random.nextInt(3);
            assertThat(cells.get(cell.x(), cell.y())).isEqualTo(expected.getOrDefault(cell, 0));
            cells = cells.with(cell.x(), cell.y(), value);
            expected.compute(cell, (unused, old) -> value == 0 ? null : value);
        }
        Map<Cell, Integer> visited = new HashMap<>();
        cells.forEach((x, y, value) -> visited.put(new Cell(x, y), value));
        assertThat(visited).isEqualTo(expected);
    }
}

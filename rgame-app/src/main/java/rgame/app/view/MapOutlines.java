package rgame.app.view;

import java.util.IntSummaryStatistics;
import java.util.List;
import rgame.assets.image.Canvas;
import rgame.assets.image.View;
import rgame.assets.tilemap.Box;
import rgame.assets.tilemap.Cell;
import rgame.assets.tilemap.Cells;
import rgame.assets.tilemap.GroupLayer;
import rgame.assets.tilemap.IntGridLayer;
import rgame.assets.tilemap.Layer;
import rgame.assets.tilemap.MapObject;
import rgame.assets.tilemap.ObjectLayer;
import rgame.assets.tilemap.Outline;
import rgame.assets.tilemap.TileLayer;
import rgame.assets.tilemap.Tilemap;
import rgame.assets.tilemap.TilemapRenderer;

/** Draws the objects and the collision shapes of a map's visible layers. */
final class MapOutlines {
    static final int OBJECT = 0xff00ffff;
    static final int COLLISION = 0xffff00ff;

    /** Below this many of the canvas's pixels to a tile, its shapes would be a blur and too many to draw. */
    private static final double SMALLEST_TILE = 4;

    /** How far outside the view a large tile's cell may lie. */
    private static final int SPARE_CELLS = 8;

    private static final double FARTHEST_NAMES = 0.5;
    private static final double LONGEST_NAME = 160;

    private MapOutlines() {}

    /** Returns the layers that show, without their groups. */
    static List<Layer> visible(List<Layer> layers, TilemapRenderer renderer) {
        return layers.stream()
                .filter(renderer::isVisible)
                .flatMap(layer -> (layer instanceof GroupLayer group
                                ? visible(group.layers(), renderer)
                                : List.of(layer))
                        .stream())
                .toList();
    }

    static void drawObjects(Canvas canvas, Tilemap map, Layer layer, Labels labels) {
        if (layer instanceof ObjectLayer objects) {
            for (MapObject object : objects.objects()) {
                Outline outline = map.outline(object);
                drawWithShadow(canvas, outline);
                label(canvas, object, outline.bounds(), labels);
            }
        }
    }

    static void drawCollision(Canvas canvas, Tilemap map, Layer layer) {
        if (layer instanceof ObjectLayer objects) {
            for (MapObject object : objects.objects()) {
                map.collisionOf(object).forEach(shape -> shape.draw(canvas, COLLISION));
            }
        } else if (layer instanceof TileLayer tiles) {
            forCellsInView(
                    canvas,
                    tiles,
                    tiles.cells(),
                    (x, y, gid) -> map.collisionAt(tiles, x, y).forEach(shape -> shape.draw(canvas, COLLISION)));
        } else if (layer instanceof IntGridLayer grid) {
            forCellsInView(canvas, grid.tiles(), grid.values(), (x, y, value) -> drawBorders(canvas, grid, x, y));
        }
    }

    /** LDtk has no collision shapes, and marks walls by values instead. This outlines each patch of one value. */
    private static void drawBorders(Canvas canvas, IntGridLayer grid, int x, int y) {
        Box cell = grid.tiles().grid().bounds(x, y);
        for (int side = 0; side <= 1; side++) {
            double edgeX = grid.effectiveStyle().offsetX() + cell.x();
            double edgeY = grid.effectiveStyle().offsetY() + cell.y();
            if (grid.value(x + 2 * side - 1, y) != grid.value(x, y)) {
                double across = edgeX + side * cell.width();
                canvas.line(across, edgeY, across, edgeY + cell.height(), COLLISION);
            }
            if (grid.value(x, y + 2 * side - 1) != grid.value(x, y)) {
                double down = edgeY + side * cell.height();
                canvas.line(edgeX, down, edgeX + cell.width(), down, COLLISION);
            }
        }
    }

    private static void forCellsInView(Canvas canvas, TileLayer layer, Cells cells, Cells.Visitor visitor) {
        View view = canvas.view();
        if (Math.min(layer.grid().tileWidth(), layer.grid().tileHeight()) * view.zoom() < SMALLEST_TILE) {
            return;
        }
        double right = view.toWorldX(canvas.width());
        double bottom = view.toWorldY(canvas.height());
        List<Cell> corners = List.of(
                layer.cellAt(view.left(), view.top()),
                layer.cellAt(right, view.top()),
                layer.cellAt(view.left(), bottom),
                layer.cellAt(right, bottom));
        IntSummaryStatistics columns = corners.stream().mapToInt(Cell::x).summaryStatistics();
        IntSummaryStatistics rows = corners.stream().mapToInt(Cell::y).summaryStatistics();
        for (int y = rows.getMin() - SPARE_CELLS; y <= rows.getMax() + SPARE_CELLS; y++) {
            for (int x = columns.getMin() - SPARE_CELLS; x <= columns.getMax() + SPARE_CELLS; x++) {
                if (cells.get(x, y) != 0) {
                    visitor.visit(x, y, cells.get(x, y));
                }
            }
        }
    }

    /** The name goes to the top left corner of what shows of the object. */
    private static void label(Canvas canvas, MapObject object, Box box, Labels labels) {
        View view = canvas.view();
        Box seen = new Box(view.left(), view.top(), canvas.width() / view.zoom(), canvas.height() / view.zoom());
        if (view.zoom() >= FARTHEST_NAMES && (seen.overlaps(box) || seen.contains(box.x(), box.y()))) {
            String name = object.name().isEmpty() ? object.className() : object.name();
            labels.add(name, view.toCanvasX(box.x()) + 4, view.toCanvasY(box.y()) + 4, LONGEST_NAME, OBJECT);
        }
    }

    /** A dark line beside the bright one keeps it visible on any ground. */
    private static void drawWithShadow(Canvas canvas, Outline outline) {
        View view = canvas.view();
        double left = view.left();
        double top = view.top();
        view.set(left - 1 / view.zoom(), top - 1 / view.zoom(), view.zoom());
        outline.draw(canvas, Labels.PLATE);
        view.set(left, top, view.zoom());
        outline.draw(canvas, OBJECT);
    }
}

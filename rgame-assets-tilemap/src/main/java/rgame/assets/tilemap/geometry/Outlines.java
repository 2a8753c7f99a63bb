package rgame.assets.tilemap.geometry;

import java.util.ArrayList;
import java.util.List;
import rgame.assets.tilemap.Grid;
import rgame.assets.tilemap.LayerStyle;
import rgame.assets.tilemap.MapObject;
import rgame.assets.tilemap.Orientation;
import rgame.assets.tilemap.Outline;
import rgame.assets.tilemap.Point;
import rgame.assets.tilemap.Shape;
import rgame.assets.tilemap.Tile;
import rgame.assets.tilemap.TileLayer;
import rgame.assets.tilemap.Tilemap;
import rgame.assets.tilemap.Tileset;

/** Traces objects and collision shapes in pixels of the drawn map. */
public final class Outlines {
    private static final int STEPS_PER_QUARTER = 8;

    private Outlines() {}

    public static Outline of(MapObject object, Tilemap map, LayerStyle layer) {
        Point corner = new Point(0, 0);
        if (object.shape() instanceof Shape.TileImage image) {
            Tileset tileset = map.tilesetOf(image.gid()).tileset();
            Tile tile = map.tile(image.gid()).orElseThrow();
            Point anchor = tileset.look().anchorOn(map.grid());
            corner = new Point(
                    object.width() * (tileset.look().offsetX() / Math.max(1.0, tileset.widthOf(tile)) - anchor.x()),
                    object.height() * (tileset.look().offsetY() / Math.max(1.0, tileset.heightOf(tile)) - anchor.y()));
        }
        List<Point> points = trace(object, corner, map.grid());
        points.replaceAll(point -> new Point(point.x() + layer.offsetX(), point.y() + layer.offsetY()));
        return new Outline(object, points, isClosed(object.shape()));
    }

    public static List<Outline> collisionOf(Tilemap map, TileLayer layer, int x, int y) {
        int gid = layer.gid(x, y);
        Tile tile = map.tile(gid).orElse(null);
        if (tile == null || tile.collision().isEmpty()) {
            return List.of();
        }
        Tileset tileset = map.tilesetOf(gid).tileset();
        Placement place = new Placement();
        place.measure(tileset, tile);
        place.inCell(gid, tileset.look(), layer.grid());
        place.x += layer.grid().tileLeft(x, y);
        place.y += layer.grid().tileBottom(x, y);
        return placed(tileset, tile, place, layer.effectiveStyle());
    }

    public static List<Outline> collisionOf(MapObject object, Tilemap map, LayerStyle layer) {
        if (!(object.shape() instanceof Shape.TileImage image)) {
            return List.of();
        }
        Tileset tileset = map.tilesetOf(image.gid()).tileset();
        Tile tile = map.tile(image.gid()).orElseThrow();
        Placement place = new Placement();
        place.measure(tileset, tile);
        place.asObject(image.gid(), tileset.look(), map.grid(), object);
        return placed(tileset, tile, place, layer);
    }

    private static List<Outline> placed(Tileset tileset, Tile tile, Placement place, LayerStyle layer) {
        List<Outline> outlines = new ArrayList<>();
        Grid grid = tileset.look().collisionGrid();
        // An isometric tile's shapes are measured on the diamond at its foot.
        int top = grid.orientation() == Orientation.ISOMETRIC ? tileset.heightOf(tile) - grid.tileHeight() : 0;
        for (MapObject shape : tile.collision()) {
            List<Point> points = trace(shape, new Point(0, 0), grid);
            points.replaceAll(point -> new Point(
                    layer.offsetX() + place.x + place.a * point.x() + place.c * (point.y() + top),
                    layer.offsetY() + place.y + place.b * point.x() + place.d * (point.y() + top)));
            outlines.add(new Outline(shape, points, isClosed(shape.shape())));
        }
        return outlines;
    }

    private static boolean isClosed(Shape shape) {
        return shape != Shape.Plain.POINT && !(shape instanceof Shape.Polyline);
    }

    /** Tiled projects a shape onto the grid first and turns it on the screen. Pictures and texts stay upright. */
    private static List<Point> trace(MapObject object, Point corner, Grid grid) {
        boolean upright = object.shape() instanceof Shape.TileImage || object.shape() instanceof Shape.Text;
        Point place = grid.toPixels(object.x(), object.y());
        Point origin = grid.toPixels(0, 0);
        double cos = Placement.cos(object.rotation());
        double sin = Placement.sin(object.rotation());
        List<Point> points = new ArrayList<>();
        for (Point point : relativePoints(object)) {
            double x = upright ? corner.x() + point.x() : grid.pixelX(point.x(), point.y()) - origin.x();
            double y = upright ? corner.y() + point.y() : grid.pixelY(point.x(), point.y()) - origin.y();
            points.add(new Point(place.x() + cos * x - sin * y, place.y() + sin * x + cos * y));
        }
        return points;
    }

    private static List<Point> relativePoints(MapObject object) {
        Shape shape = object.shape();
        double width = object.width();
        double height = object.height();
        if (shape instanceof Shape.Polygon polygon) {
            return polygon.points();
        } else if (shape instanceof Shape.Polyline polyline) {
            return polyline.points();
        } else if (shape == Shape.Plain.POINT) {
            return List.of(new Point(0, 0));
        } else if (shape == Shape.Plain.ELLIPSE) {
            return rounded(width, height, width / 2, height / 2);
        } else if (shape == Shape.Plain.CAPSULE) {
            double radius = Math.min(width, height) / 2;
            return rounded(width, height, radius, radius);
        }
        return List.of(new Point(0, 0), new Point(width, 0), new Point(width, height), new Point(0, height));
    }

    private static List<Point> rounded(double width, double height, double radiusX, double radiusY) {
        List<Point> points = new ArrayList<>();
        for (int quarter = 0; quarter < 4; quarter++) {
            double centerX = quarter == 0 || quarter == 3 ? width - radiusX : radiusX;
            double centerY = quarter < 2 ? height - radiusY : radiusY;
            for (int step = 0; step <= STEPS_PER_QUARTER; step++) {
                double degrees = 90 * (quarter + step / (double) STEPS_PER_QUARTER);
                Point point = new Point(
                        centerX + radiusX * Placement.cos(degrees), centerY + radiusY * Placement.sin(degrees));
                if (!points.contains(point)) {
                    points.add(point);
                }
            }
        }
        return points;
    }
}

package rgame.assets.tilemap.render;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.Canvas;
import rgame.assets.image.Image;
import rgame.assets.tilemap.Point;
import rgame.assets.tilemap.PropertyValue;
import rgame.assets.tilemap.Shape;
import rgame.assets.tilemap.Tilemap;
import rgame.assets.tilemap.Tileset;

/** Draws the tile of an LDtk entity in its box. */
final class EntityPainter {
    private final Brush brush;

    // The tile, within its image.
    private int sourceX;
    private int sourceY;
    private int tileWidth;
    private int tileHeight;

    EntityPainter(Brush brush) {
        this.brush = brush;
    }

    /** Draws an entity whose box has its top left corner at a point. */
    void draw(Canvas canvas, Tilemap map, Shape.Entity entity, double x, double y, double width, double height) {
        Image image = cut(map, entity.tile().orElseThrow());
        if (image == null) {
            return;
        }
        switch (entity.fit()) {
            case STRETCH -> {
                brush.pick(sourceX, sourceY, tileWidth, tileHeight);
                brush.stretch(canvas, image, x, y, width, height);
            }
            case REPEAT -> {
                brush.pick(sourceX, sourceY, tileWidth, tileHeight);
                brush.clip(x, y, width, height);
                brush.repeat(canvas, image, x, y);
            }
            case NINE_SLICE -> drawSlices(canvas, image, entity.borders(), x, y, width, height);
            default -> drawInProportion(canvas, image, entity, x, y, width, height);
        }
    }

    /** Returns null for the editor's built-in icons, and for a tile that its image has lost. */
    private @Nullable Image cut(Tilemap map, PropertyValue.TileRef tile) {
        Tileset.Sheet sheet = map.tileset(tile.tileset()).tileset().sheet().orElse(null);
        if (sheet == null || tile.x() < 0 || tile.y() < 0) {
            return null;
        }
        Image image = sheet.image().get();
        sourceX = tile.x();
        sourceY = tile.y();
        tileWidth = Math.min(tile.width(), image.width() - sourceX);
        tileHeight = Math.min(tile.height(), image.height() - sourceY);
        return tileWidth > 0 && tileHeight > 0 ? image : null;
    }

    private void drawInProportion(
            Canvas canvas, Image image, Shape.Entity entity, double x, double y, double width, double height) {
        double scale = switch (entity.fit()) {
            case FIT_INSIDE -> Math.min(width / tileWidth, height / tileHeight);
            case COVER -> Math.max(width / tileWidth, height / tileHeight);
            default -> 1;
        };
        boolean cropped = entity.fit() == Shape.Fit.COVER || entity.fit() == Shape.Fit.FULL_SIZE_CROPPED;
        double shownWidth = cropped ? Math.min(width, tileWidth * scale) : tileWidth * scale;
        double shownHeight = cropped ? Math.min(height, tileHeight * scale) : tileHeight * scale;
        // A canvas cuts only at whole pixels.
        int columns = (int) Math.min(tileWidth, Math.max(1, Math.rint(shownWidth / scale)));
        int rows = (int) Math.min(tileHeight, Math.max(1, Math.rint(shownHeight / scale)));
        Point pivot = entity.pivot();
        brush.pick(
                sourceX + share(tileWidth - columns, pivot.x()),
                sourceY + share(tileHeight - rows, pivot.y()),
                columns,
                rows);
        brush.stretch(
                canvas,
                image,
                x + (width - shownWidth) * pivot.x(),
                y + (height - shownHeight) * pivot.y(),
                shownWidth,
                shownHeight);
    }

    private void drawSlices(
            Canvas canvas, Image image, List<Integer> borders, double x, double y, double width, double height) {
        int top = Math.min(borders.get(0), tileHeight);
        int right = Math.min(borders.get(1), tileWidth);
        int bottom = Math.min(borders.get(2), tileHeight - top);
        int left = Math.min(borders.get(3), tileWidth - right);
        for (int row = 0; row < 3; row++) {
            int fromV = (int) edge(row, top, bottom, tileHeight);
            int toV = (int) edge(row + 1, top, bottom, tileHeight);
            double fromY = edge(row, top, bottom, height);
            for (int column = 0; column < 3; column++) {
                int fromU = (int) edge(column, left, right, tileWidth);
                int toU = (int) edge(column + 1, left, right, tileWidth);
                double fromX = edge(column, left, right, width);
                brush.pick(sourceX + fromU, sourceY + fromV, toU - fromU, toV - fromV);
                brush.clip(
                        x + fromX,
                        y + fromY,
                        edge(column + 1, left, right, width) - fromX,
                        edge(row + 1, top, bottom, height) - fromY);
                brush.repeat(canvas, image, x + fromX, y + fromY);
            }
        }
    }

    /** Returns one of the four edges of three slices that lie along a length. */
    private static double edge(int index, int firstBorder, int lastBorder, double length) {
        return switch (index) {
            case 0 -> 0;
            case 1 -> firstBorder;
            case 2 -> length - lastBorder;
            default -> length;
        };
    }

    private static int share(int spare, double pivot) {
        return (int) Math.max(0, Math.min(spare, Math.rint(spare * pivot)));
    }
}

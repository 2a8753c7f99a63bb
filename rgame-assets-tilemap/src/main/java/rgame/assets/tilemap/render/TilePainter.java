package rgame.assets.tilemap.render;

import rgame.assets.image.Canvas;
import rgame.assets.tilemap.Box;
import rgame.assets.tilemap.Gid;
import rgame.assets.tilemap.Grid;
import rgame.assets.tilemap.LayerStyle;
import rgame.assets.tilemap.Point;
import rgame.assets.tilemap.TileLayer;
import rgame.assets.tilemap.Tilemap;

/** Draws tile layers: Tiled's from their cells, and LDtk's from their stamps. */
final class TilePainter {
    private final Brush brush;
    private final VisibleSpans span = new VisibleSpans();
    private final DrawOrder sorted = new DrawOrder();
    private final PlainTiles plain = new PlainTiles();
    private final TileRow upright = new TileRow();
    private final CellSprites sprites = new CellSprites();

    TilePainter(Brush brush) {
        this.brush = brush;
    }

    void draw(Canvas canvas, Tilemap map, TileLayer layer, double x, double y, double seconds) {
        sprites.reset();
        if (layer.stamps().isEmpty()) {
            drawCells(canvas, map, layer, x, y, seconds);
        } else {
            drawStamps(canvas, map, layer, x, y, seconds);
        }
    }

    private void drawCells(Canvas canvas, Tilemap map, TileLayer layer, double x, double y, double seconds) {
        Grid grid = layer.grid();
        double reach = CellSprites.reach(map, grid) + grid.tileHeight();
        span.begin(
                layer,
                brush.left - x - reach,
                brush.top - y - reach,
                brush.right - x + reach,
                brush.bottom - y + reach);
        plain.reset();
        brush.dip(layer.effectiveStyle(), 1);
        upright.begin(layer, x, y, brush);
        if (DrawOrder.isByRows(grid, map.header().renderOrder())) {
            while (span.next()) {
                drawSpan(canvas, map, grid, seconds);
            }
        } else {
            sorted.arrange(span, grid, map.header().renderOrder());
            for (int i = 0; i < sorted.count(); i++) {
                drawCell(canvas, map, grid, sorted.gid(i), sorted.x(i), sorted.y(i), seconds);
            }
        }
        upright.flush(canvas);
    }

    private void drawSpan(Canvas canvas, Tilemap map, Grid grid, double seconds) {
        for (int i = 0; i < span.length; i++) {
            int gid = span.gids[i];
            if (gid != 0 && drawCell(canvas, map, grid, gid, span.x + i, span.y, seconds)) {
                i += upright.extend(plain, span, i);
            }
        }
    }

    /** Returns whether the tile was a plain one. */
    private boolean drawCell(Canvas canvas, Tilemap map, Grid grid, int gid, int x, int y, double seconds) {
        if (plain.find(gid, map, grid)) {
            upright.add(canvas, plain.image, plain.sourceX, plain.sourceY, x, y);
            return true;
        }
        Sprite sprite = sprites.of(map, grid, gid, seconds);
        if (sprite.place.fillsCellOf(grid)) {
            upright.add(canvas, sprite.image, sprite.place.sourceX, sprite.place.sourceY, x, y);
        } else {
            upright.flush(canvas);
            brush.paint(
                    canvas,
                    sprite.image,
                    sprite.place,
                    upright.originX + grid.tileLeft(x, y),
                    upright.originY + grid.tileBottom(x, y));
        }
        return false;
    }

    private void drawStamps(Canvas canvas, Tilemap map, TileLayer layer, double x, double y, double seconds) {
        Grid grid = layer.grid();
        LayerStyle style = layer.effectiveStyle();
        Point ofCell = layer.pivot().ofCell();
        Point ofTile = layer.pivot().ofTile();
        // A pivot and a flip can move a stamp by two cells and a tile.
        double reach = 3 * CellSprites.reach(map, grid);
        // The level's edge follows the layer's parallax, but not its offset.
        Box level = map.header().area();
        brush.clip(x - style.offsetX(), y - style.offsetY(), level.width(), level.height());
        for (int i = 0; i < layer.stamps().size(); i++) {
            TileLayer.Stamp stamp = layer.stamps().get(i);
            double pivotX = x + stamp.x() + ofCell.x() * grid.tileWidth();
            double pivotY = y + stamp.y() + ofCell.y() * grid.tileHeight();
            if (pivotX - reach < brush.right
                    && pivotX + reach > brush.left
                    && pivotY - reach < brush.bottom
                    && pivotY + reach > brush.top) {
                Sprite sprite = sprites.of(map, grid, stamp.gid(), seconds);
                double left = (stamp.gid() & Gid.FLIP_HORIZONTAL) == 0
                        ? pivotX - ofTile.x() * sprite.tileWidth
                        : pivotX + ofTile.x() * sprite.tileWidth + grid.tileWidth() - sprite.place.width;
                double bottom = (stamp.gid() & Gid.FLIP_VERTICAL) == 0
                        ? pivotY - ofTile.y() * sprite.tileHeight + sprite.place.height
                        : pivotY + ofTile.y() * sprite.tileHeight + grid.tileHeight();
                brush.dip(style, stamp.opacity());
                brush.paintClipped(canvas, sprite.image, sprite.place, left, bottom);
            }
        }
    }
}

package rgame.assets.tilemap;

import org.jspecify.annotations.Nullable;
import rgame.assets.image.BlendMode;
import rgame.assets.image.Canvas;
import rgame.assets.image.Image;

/** Draws single layers, culled to a view. */
final class LayerPainter {
    private static final int SLOTS = 1024;

    final Viewport view = new Viewport();
    private final VisibleSpans visible = new VisibleSpans();
    private final DrawOrder sorted = new DrawOrder();
    private final PlainTiles plain = new PlainTiles();
    private final TileRow upright = new TileRow();
    private final Sprite loose = new Sprite();
    // A layer repeats a few tiles many times, so each is worked out once for each time that the layer is drawn.
    private final Sprite[] sprites = new Sprite[SLOTS];
    private long pass;

    private static final class Sprite {
        final Placement place = new Placement();

        @Nullable
        Image image;

        int gid;
        long pass;
        boolean fillsCell;
    }

    LayerPainter() {
        for (int i = 0; i < SLOTS; i++) {
            sprites[i] = new Sprite();
        }
    }

    /** Draws a layer with its origin at a point. A group draws nothing itself. */
    void draw(Canvas canvas, Tilemap map, Layer layer, double x, double y, double seconds) {
        pass++;
        if (layer instanceof IntGridLayer intGrid) {
            draw(canvas, map, intGrid.tiles(), x, y, seconds);
        } else if (layer instanceof TileLayer tiles && tiles.stamps().isEmpty()) {
            drawCells(canvas, map, tiles, x, y, seconds);
        } else if (layer instanceof TileLayer tiles) {
            drawStamps(canvas, map, tiles, x, y, seconds);
        } else if (layer instanceof ObjectLayer objects) {
            drawObjects(canvas, map, objects, x, y, seconds);
        } else if (layer instanceof ImageLayer images && images.image().isPresent()) {
            drawImage(canvas, images, images.image().get().get(), x, y);
        }
    }

    private void drawCells(Canvas canvas, Tilemap map, TileLayer layer, double x, double y, double seconds) {
        Grid grid = layer.grid();
        double reach = reach(map, grid) + Math.abs(grid.rowX) + grid.tileHeight();
        visible.collect(
                layer, view.left - x - reach, view.top - y - reach, view.right - x + reach, view.bottom - y + reach);
        plain.reset();
        upright.begin(layer, x, y, view);
        if (DrawOrder.isByRows(grid, map.header().renderOrder())) {
            for (int span = 0; span < visible.count(); span++) {
                drawSpan(canvas, map, grid, span, seconds);
            }
        } else {
            sorted.arrange(visible, grid, map.header().renderOrder());
            for (int i = 0; i < sorted.count(); i++) {
                drawCell(canvas, map, grid, sorted.gid(i), sorted.x(i), sorted.y(i), seconds);
            }
        }
        upright.flush(canvas);
    }

    private void drawSpan(Canvas canvas, Tilemap map, Grid grid, int span, double seconds) {
        Cells.Run run = visible.run(span);
        for (int x = visible.firstX(span), last = visible.lastX(span); x <= last; x++) {
            int gid = run.values[x - run.x];
            if (gid != 0 && drawCell(canvas, map, grid, gid, x, run.y, seconds)) {
                x += upright.extend(plain, run, x);
            }
        }
    }

    /** Returns whether the tile was a plain one. */
    private boolean drawCell(Canvas canvas, Tilemap map, Grid grid, int gid, int x, int y, double seconds) {
        if (plain.find(gid, map, grid)) {
            upright.add(canvas, plain.image, plain.sourceX, plain.sourceY, x, y);
            return true;
        }
        drawSprite(canvas, inCell(map, grid, gid, seconds), grid, x, y);
        return false;
    }

    private void drawSprite(Canvas canvas, Sprite sprite, Grid grid, int x, int y) {
        if (sprite.fillsCell) {
            upright.add(canvas, sprite.image, sprite.place.sourceX, sprite.place.sourceY, x, y);
        } else {
            upright.flush(canvas);
            paint(
                    canvas,
                    sprite,
                    upright.originX + grid.tileLeft(x, y),
                    upright.originY + grid.tileBottom(x, y),
                    upright.color,
                    upright.blend);
        }
    }

    private void drawStamps(Canvas canvas, Tilemap map, TileLayer layer, double x, double y, double seconds) {
        double reach = reach(map, layer.grid());
        LayerStyle style = layer.effectiveStyle();
        for (int i = 0; i < layer.stamps().size(); i++) {
            TileLayer.Stamp stamp = layer.stamps().get(i);
            double left = x + stamp.x();
            double top = y + stamp.y();
            if (left < view.right && top < view.bottom && left + reach > view.left && top + reach > view.top) {
                Sprite sprite = inCell(map, layer.grid(), stamp.gid(), seconds);
                paint(canvas, sprite, left, top + sprite.place.height, style.color(stamp.opacity()), style.blend());
            }
        }
    }

    private void drawObjects(Canvas canvas, Tilemap map, ObjectLayer layer, double x, double y, double seconds) {
        LayerStyle style = layer.effectiveStyle();
        for (int i = 0; i < layer.tilesInDrawOrder.size(); i++) {
            MapObject object = layer.tilesInDrawOrder.get(i);
            int gid = ((Shape.TileImage) object.shape()).gid();
            loose.place.asObject(gid, cut(loose, map, gid, seconds), map.grid(), object);
            paint(canvas, loose, x, y, style.color(object.opacity()), style.blend());
        }
    }

    private void drawImage(Canvas canvas, ImageLayer layer, Image image, double x, double y) {
        loose.image = image;
        loose.place.stretch(0, 0, image.width(), image.height(), 1, 1);
        LayerStyle style = layer.effectiveStyle();
        repeat(canvas, x, y, layer.repeatX(), layer.repeatY(), style.color(1), style.blend());
    }

    /** Draws an LDtk level's background image, which a canvas can cut only at whole pixels. */
    void drawBackdrop(Canvas canvas, Background.Backdrop backdrop, Box level, double x, double y) {
        Image image = backdrop.image().get();
        Box source = backdrop.source();
        Box target = backdrop.target();
        int left = (int) Math.max(0, Math.round(source.x()));
        int top = (int) Math.max(0, Math.round(source.y()));
        int width = (int) Math.min(image.width(), Math.rint(source.right())) - left;
        int height = (int) Math.min(image.height(), Math.rint(source.bottom())) - top;
        if (width < 1 || height < 1) {
            return;
        }
        loose.image = image;
        if (!backdrop.repeats()) {
            loose.place.stretch(left, top, width, height, target.width() / width, target.height() / height);
            paint(canvas, loose, x + target.x(), y + target.y(), Canvas.WHITE, BlendMode.NORMAL);
            return;
        }
        // Each copy is cut off at the level's edges.
        int firstX = (int) Math.max(0, view.left - x);
        int endX = (int) Math.min(level.width(), view.right - x + 1);
        int endY = (int) Math.min(level.height(), view.bottom - y + 1);
        for (int row = (int) Math.max(0, view.top - y); row < endY; row += loose.place.height) {
            int sourceY = Math.floorMod(row - (long) target.y(), image.height());
            int rows = Math.min(image.height() - sourceY, endY - row);
            loose.place.height = rows;
            for (int column = firstX; column < endX; column += loose.place.width) {
                int sourceX = Math.floorMod(column - (long) target.x(), image.width());
                loose.place.stretch(sourceX, sourceY, Math.min(image.width() - sourceX, endX - column), rows, 1, 1);
                paint(canvas, loose, x + column, y + row, Canvas.WHITE, BlendMode.NORMAL);
            }
        }
    }

    private void repeat(Canvas canvas, double x, double y, boolean alongX, boolean alongY, int color, BlendMode blend) {
        int width = loose.place.width;
        int height = loose.place.height;
        double firstX = alongX ? x + Math.floor((view.left - x) / width) * width : x;
        double firstY = alongY ? y + Math.floor((view.top - y) / height) * height : y;
        // Far zoomed out there would be no end of copies, and no more than one for each pixel can show.
        int columns = alongX ? (int) Math.min(Math.ceil((view.right - firstX) / width), canvas.width() + 1) : 1;
        int rows = alongY ? (int) Math.min(Math.ceil((view.bottom - firstY) / height), canvas.height() + 1) : 1;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                paint(canvas, loose, firstX + (double) column * width, firstY + (double) row * height, color, blend);
            }
        }
    }

    private Sprite inCell(Tilemap map, Grid grid, int gid, double seconds) {
        Sprite sprite = sprites[(gid + 67 * (gid >>> 28) + 331 * (Gid.number(gid) >>> 10)) & (SLOTS - 1)];
        if (sprite.gid != gid || sprite.pass != pass) {
            sprite.gid = gid;
            sprite.pass = pass;
            sprite.place.inCell(gid, cut(sprite, map, gid, seconds), grid);
            sprite.fillsCell = sprite.place.fillsCellOf(grid);
        }
        return sprite;
    }

    /** Gives a sprite the pixels that a gid shows at a time, and returns how its tileset places them. */
    private static Tileset.Look cut(Sprite sprite, Tilemap map, int gid, double seconds) {
        int index = MapTileset.indexOf(gid, map.tilesets());
        if (index < 0) {
            sprite.image = null;
            return Tileset.Look.PLAIN;
        }
        MapTileset entry = map.tilesets().get(index);
        Tile tile = entry.tileset().listed(entry.tileId(gid));
        sprite.image = sprite.place.cut(entry.tileset(), tile == null ? entry.tileId(gid) : tile.idAt(seconds));
        return entry.tileset().look();
    }

    private void paint(Canvas canvas, Sprite sprite, double x, double y, int color, BlendMode blend) {
        Placement place = sprite.place;
        if (sprite.image != null && place.isSeen(x, y, view)) {
            canvas.draw(
                    sprite.image,
                    place.sourceX,
                    place.sourceY,
                    place.width,
                    place.height,
                    place.a,
                    place.b,
                    place.c,
                    place.d,
                    x + place.x,
                    y + place.y,
                    color,
                    blend);
        }
    }

    private static double reach(Tilemap map, Grid grid) {
        double reach = 0;
        for (int i = 0; i < map.tilesets().size(); i++) {
            reach = Math.max(
                    reach, map.tilesets().get(i).tileset().reach(Math.max(grid.tileWidth(), grid.tileHeight())));
        }
        return reach;
    }
}

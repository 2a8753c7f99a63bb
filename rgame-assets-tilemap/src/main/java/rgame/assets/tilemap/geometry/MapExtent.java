package rgame.assets.tilemap.geometry;

import rgame.assets.image.Image;
import rgame.assets.tilemap.Box;
import rgame.assets.tilemap.ImageLayer;
import rgame.assets.tilemap.Layer;
import rgame.assets.tilemap.LayerStyle;
import rgame.assets.tilemap.TileLayer;
import rgame.assets.tilemap.Tilemap;

/** Measures how far a map reaches. */
public final class MapExtent {
    private static final int BLOCK = 16;

    private int left = Integer.MAX_VALUE;
    private int top = Integer.MAX_VALUE;
    private int right = Integer.MIN_VALUE;
    private int bottom = Integer.MIN_VALUE;

    private MapExtent() {}

    /** Returns the box around every block of 16 by 16 cells that holds a tile, or around one cell if none does. */
    public static Box painted(Tilemap map) {
        MapExtent cells = new MapExtent();
        for (Layer layer : map.allLayers()) {
            if (layer instanceof TileLayer tiles) {
                tiles.cells().forEach((x, y, gid) -> cells.include(x, y));
            }
        }
        return cells.left > cells.right
                ? map.grid().bounds(0, 0)
                : map.grid().bounds(cells.left, cells.top, cells.right - cells.left, cells.bottom - cells.top);
    }

    public static Box picture(Tilemap map) {
        Box box = truncated(map.area());
        Box offsets = new Box(0, 0, 0, 0);
        for (Layer layer : map.allLayers()) {
            LayerStyle style = layer.effectiveStyle();
            if (layer instanceof ImageLayer images && images.image().isPresent()) {
                Image image = images.image().get().get();
                box = box.union(outwards(new Box(
                        images.repeatX() ? box.x() : style.offsetX(),
                        images.repeatY() ? box.y() : style.offsetY(),
                        images.repeatX() ? 0 : image.width(),
                        images.repeatY() ? 0 : image.height())));
            } else if (layer instanceof TileLayer && map.header().editor() == Tilemap.Editor.TILED) {
                offsets = offsets.union(outwards(new Box(style.offsetX(), style.offsetY(), 0, 0)));
            }
        }
        return new Box(
                box.x() + offsets.x(),
                box.y() + offsets.y(),
                box.width() + offsets.width(),
                box.height() + offsets.height());
    }

    private static Box outwards(Box box) {
        double x = Math.floor(box.x());
        double y = Math.floor(box.y());
        return new Box(x, y, Math.ceil(box.right()) - x, Math.ceil(box.bottom()) - y);
    }

    /** Tiled drops the half pixels that isometric cells of an odd size leave. */
    private static Box truncated(Box box) {
        return new Box(Math.ceil(box.x()), Math.floor(box.y()), Math.floor(box.width()), Math.floor(box.height()));
    }

    private void include(int x, int y) {
        left = Math.min(left, x & -BLOCK);
        top = Math.min(top, y & -BLOCK);
        right = Math.max(right, (x & -BLOCK) + BLOCK);
        bottom = Math.max(bottom, (y & -BLOCK) + BLOCK);
    }
}

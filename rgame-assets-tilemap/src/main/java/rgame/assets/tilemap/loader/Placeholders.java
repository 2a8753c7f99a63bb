package rgame.assets.tilemap.loader;

import java.util.List;
import java.util.Optional;
import rgame.assets.image.Image;
import rgame.assets.tilemap.Background;
import rgame.assets.tilemap.Cells;
import rgame.assets.tilemap.Grid;
import rgame.assets.tilemap.Layer;
import rgame.assets.tilemap.LayerStyle;
import rgame.assets.tilemap.MapProperties;
import rgame.assets.tilemap.MapTileset;
import rgame.assets.tilemap.Point;
import rgame.assets.tilemap.RenderOrder;
import rgame.assets.tilemap.TileLayer;
import rgame.assets.tilemap.Tilemap;
import rgame.assets.tilemap.Tileset;
import rgame.assets.tilemap.World;
import rgame.core.spi.LoadContext;

/** What stands in for assets that are loading or have failed. */
final class Placeholders {
    private static final String NAME = "placeholder";
    private static final int SIDE = 16;

    private Placeholders() {}

    /** Returns one tile, cut from the placeholder image. */
    static Tileset tileset(LoadContext context) {
        Tileset.Sheet sheet = new Tileset.Sheet(context.placeholder(Image.class), 0, 0, 1);
        Tileset.Header header = new Tileset.Header(
                NAME, NAME, "", SIDE, SIDE, 1, Optional.of(sheet), Tileset.Look.PLAIN, none("tileset"));
        return new Tileset(header, List.of(), List.of());
    }

    /** Returns a map of one cell, which holds that tile. */
    static Tilemap map(LoadContext context) {
        Grid grid = Grid.orthogonal(SIDE, SIDE);
        Tilemap.Header header = new Tilemap.Header(
                NAME,
                Tilemap.Editor.TILED,
                "",
                grid,
                1,
                1,
                false,
                grid.bounds(0, 0),
                RenderOrder.RIGHT_DOWN,
                new Point(0, 0),
                Background.NONE,
                List.of(),
                none("map"));
        Layer.Info info = new Layer.Info(1, NAME, "", LayerStyle.PLAIN, LayerStyle.PLAIN, none("layer"));
        return new Tilemap(
                header,
                List.of(new MapTileset(1, tileset(context))),
                List.of(new TileLayer(info, grid, Cells.EMPTY.with(0, 0, 1))));
    }

    static World world() {
        return new World(NAME, List.of(), none("world"));
    }

    private static MapProperties none(String kind) {
        return MapProperties.of(new MapProperties.Owner(NAME, 0, kind, -1, ""));
    }
}

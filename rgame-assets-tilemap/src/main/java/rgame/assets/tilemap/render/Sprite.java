package rgame.assets.tilemap.render;

import org.jspecify.annotations.Nullable;
import rgame.assets.image.Image;
import rgame.assets.tilemap.MapTileset;
import rgame.assets.tilemap.Tilemap;
import rgame.assets.tilemap.Tileset;
import rgame.assets.tilemap.geometry.Placement;

/** The pixels that a gid shows at a time, and where they land. It is reused. */
final class Sprite {
    final Placement place = new Placement();

    @Nullable
    Image image;
    /** The size of its tileset's tiles, which one at the image's edge may fall short of. */
    int tileWidth;

    int tileHeight;

    /** Takes the pixels of a gid, and returns how its tileset places them. */
    Tileset.Look cut(Tilemap map, int gid, double seconds) {
        int index = MapTileset.indexOf(gid, map.tilesets());
        if (index < 0) {
            image = null;
            return Tileset.Look.PLAIN;
        }
        MapTileset entry = map.tilesets().get(index);
        image = place.cutAt(entry.tileset(), entry.tileId(gid), seconds);
        tileWidth = entry.tileset().header().tileWidth();
        tileHeight = entry.tileset().header().tileHeight();
        return entry.tileset().look();
    }
}

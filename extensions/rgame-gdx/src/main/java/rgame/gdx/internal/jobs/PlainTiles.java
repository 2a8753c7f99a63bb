package rgame.gdx.internal.jobs;

import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.maps.MapProperties;
import com.badlogic.gdx.maps.tiled.TiledMapTile;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.maps.tiled.tiles.StaticTiledMapTile;
import com.badlogic.gdx.utils.XmlReader.Element;

/** Gives properties to tiles whose elements owe nothing to a map or a project. It keeps no state, so any thread may. */
final class PlainTiles extends TmxMapLoader {
    private static final PlainTiles LOADER = new PlainTiles();

    private PlainTiles() {}

    /** Tells whether a tile has only properties of simple types. It throws if libGDX would refuse one of them. */
    static boolean isPlain(Element tile) {
        Element properties = tile.getChildByName("properties");
        if (tile.hasAttribute("type") || tile.getChildCount() > (properties == null ? 0 : 1)) {
            return false;
        }
        for (int i = 0; properties != null && i < properties.getChildCount(); i++) {
            String type = properties.getChild(i).getAttribute("type", "string");
            if (type.equals("object") || type.equals("class")) {
                return false;
            }
        }
        describe(new StaticTiledMapTile((TextureRegion) null), tile);
        return true;
    }

    static void describe(TiledMapTile tile, Element element) {
        LOADER.addTileProperties(tile, element);
    }

    @Override
    protected void loadMapPropertiesClassDefaults(String className, MapProperties properties) {}
}

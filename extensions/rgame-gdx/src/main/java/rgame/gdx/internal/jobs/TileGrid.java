package rgame.gdx.internal.jobs;

import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.maps.tiled.TiledMapTile;
import com.badlogic.gdx.maps.tiled.TiledMapTileSet;
import com.badlogic.gdx.maps.tiled.tiles.StaticTiledMapTile;
import com.badlogic.gdx.utils.IntMap;
import com.badlogic.gdx.utils.XmlReader.Element;
import org.jspecify.annotations.Nullable;

/**
 * The table inside a {@link TiledMapTileSet} that is cut from one image, which makes each tile when it is first asked for.
 * Every map has tilesets of its own, often of thousands of tiles, and uses few: making all would take most of its load.
 */
final class TileGrid extends IntMap<TiledMapTile> {
    private static final HiddenField TABLE = new HiddenField(TiledMapTileSet.class, "tiles");

    /** Where the tiles lie in the image, in pixels. */
    record Cut(int width, int height, int margin, int spacing) {
        boolean isRegular() {
            return width > 0 && height > 0 && margin >= 0 && spacing >= 0;
        }

        int count(int side, int tileSide) {
            return side - margin < tileSide ? 0 : (side - margin - tileSide) / (tileSide + spacing) + 1;
        }
    }

    private final TextureRegion image;
    private final Cut cut;
    private final int columns;
    private final int firstId;
    private final float offsetX;
    private final float offsetY;
    private final IntMap<Element> plainTiles;
    private final @Nullable TiledMapTile[] made;
    private final TiledMapTileSet owner;

    TileGrid(
            TiledMapTileSet owner,
            TextureRegion image,
            Cut cut,
            int firstId,
            float offsetX,
            float offsetY,
            IntMap<Element> plainTiles) {
        super(0);
        this.owner = owner;
        this.plainTiles = plainTiles;
        this.image = image;
        this.cut = cut;
        this.firstId = firstId;
        this.offsetX = offsetX;
        this.offsetY = offsetY;
        columns = cut.count(image.getRegionWidth(), cut.width());
        made = new TiledMapTile[columns * cut.count(image.getRegionHeight(), cut.height())];
        size = made.length;
    }

    /** Takes the place of its owner's table. */
    void install() {
        TABLE.set(owner, this);
    }

    @Override
    public @Nullable TiledMapTile get(int id) {
        return isInGrid(id) ? tileAt(id - firstId) : null;
    }

    private boolean isInGrid(int id) {
        return id >= firstId && id - firstId < made.length;
    }

    private synchronized TiledMapTile tileAt(int index) {
        TiledMapTile tile = made[index];
        if (tile == null) {
            int x = cut.margin() + index % columns * (cut.width() + cut.spacing());
            int y = cut.margin() + index / columns * (cut.height() + cut.spacing());
            tile = new StaticTiledMapTile(new TextureRegion(image, x, y, cut.width(), cut.height()));
            tile.setId(firstId + index);
            tile.setOffsetX(offsetX);
            tile.setOffsetY(offsetY);
            Element element = plainTiles.get(index);
            if (element != null) {
                PlainTiles.describe(tile, element);
            }
            made[index] = tile;
        }
        return tile;
    }

    @Override
    public synchronized @Nullable TiledMapTile put(int id, @Nullable TiledMapTile tile) {
        if (tile != null && isInGrid(id)) {
            TiledMapTile before = tileAt(id - firstId);
            made[id - firstId] = tile;
            return before;
        }
        return giveWay().put(id, tile);
    }

    @Override
    public synchronized @Nullable TiledMapTile remove(int id) {
        return giveWay().remove(id);
    }

    @Override
    public Values<TiledMapTile> values() {
        return giveWay().values();
    }

    /**
     * Gives the tileset an ordinary table of all tiles, once the game goes through them or changes which there are. Filled in
     * the order of the ids, it is iterated in the same order as libGDX's.
     */
    private synchronized IntMap<TiledMapTile> giveWay() {
        IntMap<TiledMapTile> all = new IntMap<>();
        for (int index = 0; index < made.length; index++) {
            all.put(firstId + index, tileAt(index));
        }
        TABLE.set(owner, all);
        return all;
    }
}

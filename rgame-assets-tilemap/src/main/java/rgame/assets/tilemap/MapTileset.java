package rgame.assets.tilemap;

import java.util.List;

/** A tileset as one map numbers it: tile 0 has the gid {@code firstGid}. */
public record MapTileset(int firstGid, Tileset tileset) {
    /** Returns the gid of one of the tileset's tiles, with no flags. */
    public int gid(int tileId) {
        return firstGid + tileId;
    }

    /** Returns the id within the tileset of a gid's tile. */
    public int tileId(int gid) {
        return Gid.number(gid) - firstGid;
    }

    /** Returns the index of the tileset in whose range a gid lies, among tilesets by rising first gid, or -1. */
    public static int indexOf(int gid, List<MapTileset> tilesets) {
        int low = 0;
        int high = tilesets.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (tilesets.get(middle).firstGid <= Gid.number(gid)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low - 1;
    }
}

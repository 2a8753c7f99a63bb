package rgame.assets.tilemap.tiled;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import rgame.assets.image.Image;
import rgame.assets.tilemap.Cell;
import rgame.assets.tilemap.Cells;
import rgame.assets.tilemap.Gid;
import rgame.assets.tilemap.MapTileset;
import rgame.assets.tilemap.Tile;
import rgame.assets.tilemap.Tileset;
import rgame.assets.tilemap.document.Node;
import rgame.core.BadFileException;
import rgame.core.spi.LoadContext;

/** The tilesets of one map or template, by gid. */
final class TilesetTable {
    // Left free before a template's tileset, for tiles that the image of the one before has gained since it was saved.
    private static final int ROOM_TO_GROW = 1 << 16;

    private final LoadContext context;
    private final List<MapTileset> listed = new ArrayList<>();
    private final List<MapTileset> all = new ArrayList<>();
    private final Map<Integer, Image> measured = new HashMap<>();
    // Every number up to this one is a tile, so most layers need no look at each cell.
    private int gapless;

    /** Takes the tilesets that a file lists, by rising first gid. */
    TilesetTable(Collection<MapTileset> tilesets, LoadContext context) {
        this.context = context;
        tilesets.forEach(this::list);
    }

    List<MapTileset> all() {
        return all;
    }

    Tileset tilesetOf(int gid) {
        return all.get(MapTileset.indexOf(gid, all)).tileset();
    }

    Tile tile(int gid) {
        MapTileset entry = all.get(MapTileset.indexOf(gid, all));
        return entry.tileset().tile(entry.tileId(gid));
    }

    /** Returns the gid here of a template's tile, and adds its tileset if this file does not list it. */
    int adopt(int gid, MapTileset theirs, Node place) throws BadFileException {
        long firstGid = 1;
        for (MapTileset own : all) {
            if (own.tileset().header().path().equals(theirs.tileset().header().path())) {
                return renumber(gid, theirs, own.firstGid(), place);
            }
            firstGid = (long) own.firstGid() + declaredEnd(own.tileset()) + ROOM_TO_GROW;
        }
        int adopted = renumber(gid, theirs, firstGid, place);
        all.add(new MapTileset((int) firstGid, theirs.tileset()));
        return adopted;
    }

    void check(int gid, Node place) throws BadFileException {
        if (!isTile(gid)) {
            throw stray("it has", gid, place);
        }
    }

    void check(Cells cells, Node layer) throws BadFileException {
        if (cells.highestNumber() > gapless) {
            List<Cell> strays = new ArrayList<>(1);
            cells.forEach((x, y, gid) -> {
                if (strays.isEmpty() && Gid.number(gid) > gapless && !isTile(gid)) {
                    strays.add(new Cell(x, y));
                }
            });
            if (!strays.isEmpty()) {
                Cell cell = strays.get(0);
                throw stray("cell " + cell.x() + ", " + cell.y() + " holds", cells.get(cell.x(), cell.y()), layer);
            }
        }
    }

    private void list(MapTileset entry) {
        if (entry.firstGid() <= gapless + 1) {
            int count = entry.tileset().header().tileCount();
            boolean whole = declaredEnd(entry.tileset()) == count;
            gapless = entry.firstGid() - 1 + (whole ? count : 0);
        }
        listed.add(entry);
        all.add(entry);
    }

    /** Goes by the file alone, so that nothing here depends on whether the image has arrived. */
    private static int declaredEnd(Tileset tileset) {
        return tileset.sheet().isPresent() ? tileset.header().tileCount() : tileset.endId();
    }

    private static int renumber(int gid, MapTileset theirs, long firstGid, Node place) throws BadFileException {
        long number = firstGid + theirs.tileId(gid);
        if (number > Gid.MAX_NUMBER) {
            throw place.error("no gid is left for the tile of its template");
        }
        return Gid.flags(gid) | (int) number;
    }

    private boolean isTile(int gid) {
        int index = MapTileset.indexOf(gid, listed);
        if (index < 0) {
            return false;
        }
        Tileset tileset = listed.get(index).tileset();
        int id = listed.get(index).tileId(gid);
        if (tileset.sheet().isEmpty()) {
            return tileset.has(id);
        } else if (id < declaredEnd(tileset)) {
            return true;
        }
        // Tiled counts the tiles of the image as it is now, and does not always save the tileset after it has grown.
        Tileset.Sheet sheet = tileset.sheet().get();
        Image image = measured.computeIfAbsent(index, unused -> ImageParts.get(sheet.image(), context));
        return id
                < sheet.count(
                        image.width(),
                        image.height(),
                        tileset.header().tileWidth(),
                        tileset.header().tileHeight());
    }

    private BadFileException stray(String subject, int gid, Node place) {
        int index = MapTileset.indexOf(gid, listed);
        String why = index < 0
                ? "which is in no tileset"
                : "but " + listed.get(index).tileset() + " has no tile "
                        + listed.get(index).tileId(gid);
        return place.error(subject + " the gid " + Gid.number(gid) + ", " + why)
                .suggest("Tiled shows such a tile as a red cross: erase it, or bring the tile back.");
    }
}

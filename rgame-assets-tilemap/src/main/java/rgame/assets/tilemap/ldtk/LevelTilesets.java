package rgame.assets.tilemap.ldtk;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.Image;
import rgame.assets.tilemap.Gid;
import rgame.assets.tilemap.MapProperties;
import rgame.assets.tilemap.MapTileset;
import rgame.assets.tilemap.PropertyValue;
import rgame.assets.tilemap.Tile;
import rgame.assets.tilemap.Tileset;
import rgame.assets.tilemap.document.Node;
import rgame.core.BadFileException;
import rgame.core.Handle;
import rgame.core.spi.LoadContext;

/** The tilesets of one level. Each has the same gids in every level, but only those that it uses are loaded. */
final class LevelTilesets {
    static final int LARGEST_SIDE = 1 << 24;

    private static final long BYTES_PER_TILE = 200;

    private record Definition(Node node, int firstGid, int columns, int count) {}

    private final LoadContext context;
    private final Map<String, Definition> byUid = new HashMap<>();
    private final Map<Integer, MapTileset> used = new TreeMap<>();

    LevelTilesets(LdtkFile project, LoadContext context) throws BadFileException {
        this.context = context;
        long firstGid = 1;
        for (Node node : project.root.childOrBlank("defs").children("tilesets")) {
            int columns = fit(node, "pxWid");
            long count = (long) columns * fit(node, "pxHei");
            if (firstGid + count > Gid.MAX_NUMBER) {
                throw node.error("the project's tilesets have over " + Gid.MAX_NUMBER + " tiles");
            }
            byUid.put(node.string("uid"), new Definition(node, (int) firstGid, columns, (int) count));
            firstGid += Math.max(1, count);
        }
    }

    List<MapTileset> used() {
        return new ArrayList<>(used.values());
    }

    /** Returns about how many bytes the used tilesets hold. */
    long weight() {
        return used.values().stream()
                .mapToLong(
                        entry -> BYTES_PER_TILE * (1 + entry.tileset().tiles().size()))
                .sum();
    }

    /** Returns the tileset that an attribute names by uid. */
    MapTileset use(Node place, String attribute) throws BadFileException {
        Definition definition = byUid.get(place.string(attribute));
        if (definition == null) {
            throw place.error("the project has no tileset with the uid " + place.string(attribute));
        }
        MapTileset entry = used.get(definition.firstGid);
        if (entry == null) {
            entry = new MapTileset(definition.firstGid, tileset(definition));
            used.put(definition.firstGid, entry);
        }
        return entry;
    }

    /** Reads a rectangle of a tileset, unless that has since been deleted. */
    Optional<PropertyValue.TileRef> rectangle(@Nullable Node node) throws BadFileException {
        if (node == null || !byUid.containsKey(node.string("tilesetUid", ""))) {
            return Optional.empty();
        }
        String name = use(node, "tilesetUid").tileset().name();
        // Before LDtk 1.0 it was an array.
        double[] box = node.child("srcRect") != null
                ? node.numbers("srcRect", 4)
                : new double[] {node.number("x", 0), node.number("y", 0), node.number("w", 0), node.number("h", 0)};
        return Optional.of(new PropertyValue.TileRef(name, (int) box[0], (int) box[1], (int) box[2], (int) box[3]));
    }

    /** Unlike Tiled, LDtk counts a tile that the image's edge cuts off. */
    private static int fit(Node tileset, String side) throws BadFileException {
        double step = tileset.integer("tileGridSize", 1, LARGEST_SIDE) + tileset.integer("spacing", 0, LARGEST_SIDE, 0);
        int inner = tileset.integer(side, 0, LARGEST_SIDE, 0) - 2 * tileset.integer("padding", 0, LARGEST_SIDE, 0);
        return (int) Math.max(0, Math.ceil(inner / step));
    }

    private Tileset tileset(Definition definition) throws BadFileException {
        Node node = definition.node;
        Tileset.Sheet sheet = null;
        // The icons that are built into the editor have no file.
        if (node.has("relPath")) {
            Handle<Image> image = context.at(node.line(), node.column()).request(Image.class, node.string("relPath"));
            sheet = new Tileset.Sheet(
                    image, node.integer("padding", 0), node.integer("spacing", 0), definition.columns);
        }
        String name = node.string("identifier", "");
        int side = node.integer("tileGridSize", 1);
        MapProperties none =
                MapProperties.of(new MapProperties.Owner(context.path(), node.line(), "tileset", -1, name));
        Tileset.Header header = new Tileset.Header(
                context.path(),
                name,
                "",
                side,
                side,
                definition.count,
                Optional.ofNullable(sheet),
                Tileset.Look.PLAIN,
                none);
        return new Tileset(header, tiles(node), List.of());
    }

    /** Gives tiles their enum tags as the property {@code tags}, and their custom text as {@code data}. */
    private List<Tile> tiles(Node tileset) throws BadFileException {
        Map<Integer, List<String>> tags = new TreeMap<>();
        Map<Integer, String> data = new HashMap<>();
        for (Node tag : tileset.children("enumTags")) {
            for (Node id : tag.children("tileIds")) {
                tagsOf(id.integer("value", 0, Gid.MAX_NUMBER - 1), tags).add(tag.string("enumValueId"));
            }
        }
        for (Node custom : tileset.children("customData")) {
            int id = custom.integer("tileId", 0, Gid.MAX_NUMBER - 1);
            data.put(id, custom.string("data", ""));
            tagsOf(id, tags);
        }
        List<Tile> tiles = new ArrayList<>();
        for (Map.Entry<Integer, List<String>> tile : tags.entrySet()) {
            MapProperties properties = MapProperties.of(
                    new MapProperties.Owner(context.path(), tileset.line(), "tile", tile.getKey(), ""),
                    "tags",
                    List.copyOf(tile.getValue()),
                    "data",
                    data.getOrDefault(tile.getKey(), ""));
            tiles.add(new Tile(tile.getKey(), "", properties, Optional.empty(), List.of(), List.of(), 1));
        }
        return tiles;
    }

    private static List<String> tagsOf(int id, Map<Integer, List<String>> tags) {
        return tags.computeIfAbsent(id, unused -> new ArrayList<>());
    }
}

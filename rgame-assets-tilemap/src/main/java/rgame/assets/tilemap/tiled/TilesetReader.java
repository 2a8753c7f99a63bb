package rgame.assets.tilemap.tiled;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import rgame.assets.image.Image;
import rgame.assets.tilemap.Gid;
import rgame.assets.tilemap.Grid;
import rgame.assets.tilemap.MapObject;
import rgame.assets.tilemap.MapProperties;
import rgame.assets.tilemap.MapTileset;
import rgame.assets.tilemap.Point;
import rgame.assets.tilemap.Tile;
import rgame.assets.tilemap.Tileset;
import rgame.assets.tilemap.document.Node;
import rgame.core.BadFileException;
import rgame.core.Handle;
import rgame.core.spi.LoadContext;

/** Reads a tileset, from a file of its own or from inside a map. */
public final class TilesetReader {
    static final int LARGEST_SIDE = 1 << 24;

    private static final List<String> ALIGNMENTS =
            List.of("topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright");

    private final LoadContext context;
    private final PropertyReader properties;
    private final ImageParts images;

    TilesetReader(LoadContext context, PropertyReader properties, ImageParts images) {
        this.context = context;
        this.properties = properties;
        this.images = images;
    }

    public static Tileset read(Node root, LoadContext context) throws BadFileException {
        PropertyReader properties = new PropertyReader(context, new NearestTypes(context));
        return new TilesetReader(context, properties, new ImageParts(context)).read(root);
    }

    /** Reads the tilesets that a map or a template lists. */
    TilesetTable table(Node owner) throws BadFileException {
        List<Node> nodes = owner.children("tileset");
        for (Node node : nodes) {
            // Started together, so that other workers read them while this one waits for the first.
            if (node.has("source") && nodes.size() > 1 && !RuleTiles.isNamedBy(node.string("source"))) {
                context.at(node.line(), node.column()).request(Tileset.class, node.string("source"));
            }
        }
        Map<Integer, MapTileset> byFirstGid = new TreeMap<>();
        for (Node node : nodes) {
            int firstGid = node.integer("firstgid", 1, Gid.MAX_NUMBER);
            // An empty tileset takes no gids, so the next one may start where it does.
            byFirstGid.put(firstGid, new MapTileset(firstGid, node.has("source") ? named(node) : read(node)));
        }
        return new TilesetTable(byFirstGid.values(), context);
    }

    private Tileset named(Node node) throws BadFileException {
        String source = node.string("source");
        return RuleTiles.isNamedBy(source)
                ? RuleTiles.tileset()
                : context.at(node.line(), node.column()).get(Tileset.class, source);
    }

    private Tileset read(Node node) throws BadFileException {
        Node image = ImageParts.of(node);
        int least = image == null ? 0 : 1;
        int tileWidth = node.integer("tilewidth", least, LARGEST_SIDE);
        int tileHeight = node.integer("tileheight", least, LARGEST_SIDE);
        List<Tile> tiles = new ArrayList<>();
        ObjectReader shapes = new ObjectReader(context, properties, new TilesetTable(List.of(), context));
        for (Node tile : node.children("tile")) {
            tiles.add(tile(tile, shapes));
        }
        Tileset.Sheet sheet = null;
        int count = tiles.size();
        if (image != null) {
            sheet = new Tileset.Sheet(
                    images.request(image),
                    node.integer("margin", 0, LARGEST_SIDE, 0),
                    node.integer("spacing", 0, LARGEST_SIDE, 0),
                    0);
            count = sheet.count(images.side(image, "width"), images.side(image, "height"), tileWidth, tileHeight);
        }
        String name = node.string("name", "");
        String className = node.string("class", "");
        Tileset.Header header = new Tileset.Header(
                context.path(),
                name,
                className,
                tileWidth,
                tileHeight,
                count,
                Optional.ofNullable(sheet),
                look(node),
                properties.read(node, "tileset", -1, name, className));
        return new Tileset(header, tiles, WangReader.read(node, properties));
    }

    private Tile tile(Node node, ObjectReader shapes) throws BadFileException {
        int id = node.integer("id", 0, Gid.MAX_NUMBER - 1);
        String className = PropertyReader.classOf(node);
        Optional<Tile.Source> source = Optional.empty();
        List<Tile.Frame> frames = List.of();
        List<MapObject> collision = List.of();
        MapProperties stated = properties.stated(node, "tile", id, "");
        for (int i = 0; i < node.children().size(); i++) {
            Node child = node.children().get(i);
            if (child.is("image") && ImageParts.of(node) != null) {
                source = Optional.of(source(node, child));
            } else if (child.is("animation")) {
                frames = frames(child);
            } else if (child.is("objectgroup")) {
                collision = shapes.collisionShapes(child);
                // Before Tiled 1.1 the group could have properties, which the editor now moves to the tile.
                stated = stated.inheriting(properties.stated(child, "tile", id, ""));
            }
        }
        return new Tile(
                id,
                className,
                properties.withDefaults(stated, className),
                source,
                frames,
                collision,
                node.number("probability", 1));
    }

    private Tile.Source source(Node tile, Node image) throws BadFileException {
        Handle<Image> handle = images.request(image);
        int width = tile.integer("width", 0, LARGEST_SIDE, 0);
        int height = tile.integer("height", 0, LARGEST_SIDE, 0);
        if (width == 0 || height == 0) {
            return new Tile.Source(handle, 0, 0, images.side(image, "width"), images.side(image, "height"), true);
        }
        return new Tile.Source(
                handle,
                tile.integer("x", 0, LARGEST_SIDE, 0),
                tile.integer("y", 0, LARGEST_SIDE, 0),
                width,
                height,
                false);
    }

    private static List<Tile.Frame> frames(Node animation) throws BadFileException {
        List<Tile.Frame> frames = new ArrayList<>();
        for (Node frame : animation.children("frame")) {
            frames.add(new Tile.Frame(
                    frame.integer("tileid", 0, Gid.MAX_NUMBER), frame.integer("duration", 0, Integer.MAX_VALUE, 0)));
        }
        return frames;
    }

    private static Tileset.Look look(Node node) throws BadFileException {
        Node offset = node.childOrBlank("tileoffset");
        Node grid = node.childOrBlank("grid");
        String alignment = node.string("objectalignment", "unspecified");
        int anchor = ALIGNMENTS.indexOf(alignment);
        if (anchor < 0 && !alignment.equals("unspecified")) {
            throw node.expected("objectalignment", "one of " + ALIGNMENTS, alignment);
        }
        int anchorRow = anchor / 3;
        return new Tileset.Look(
                offset.integer("x", 0),
                offset.integer("y", 0),
                anchor < 0 ? Optional.empty() : Optional.of(new Point(anchor % 3 / 2.0, anchorRow / 2.0)),
                node.string("tilerendersize", "").equals("grid"),
                node.string("fillmode", "").equals("preserve-aspect-fit"),
                grid.string("orientation", "").equals("isometric")
                        ? Grid.isometric(
                                grid.integer("width", 1, LARGEST_SIDE), grid.integer("height", 1, LARGEST_SIDE), 1)
                        : Tileset.Look.PLAIN.collisionGrid());
    }
}

package rgame.assets.tilemap.tiled;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.assets.tilemap.Gid;
import rgame.assets.tilemap.MapObject;
import rgame.assets.tilemap.MapProperties;
import rgame.assets.tilemap.MapTileset;
import rgame.assets.tilemap.Point;
import rgame.assets.tilemap.Shape;
import rgame.assets.tilemap.Tile;
import rgame.assets.tilemap.document.Node;
import rgame.core.AssetException;
import rgame.core.BadFileException;
import rgame.core.spi.LoadContext;

/** Reads objects: each over its template, over its tile, over its class. */
final class ObjectReader {
    private static final MapObject BLANK = new MapObject(
            0,
            "",
            "",
            Shape.Plain.RECTANGLE,
            0,
            0,
            0,
            0,
            0,
            true,
            1,
            MapProperties.of(new MapProperties.Owner("", 0, "object", -1, "")));

    private final LoadContext context;
    private final PropertyReader properties;
    private final TilesetTable tilesets;
    private final Map<String, Template> templates = new HashMap<>();
    private final Set<String> missing = new HashSet<>();

    ObjectReader(LoadContext context, PropertyReader properties, TilesetTable tilesets) {
        this.context = context;
        this.properties = properties;
        this.tilesets = tilesets;
    }

    List<MapObject> objects(Node layer) throws BadFileException {
        return read(layer, true);
    }

    /** A tileset has no gids, so a tile object among these is its rectangle. */
    List<MapObject> collisionShapes(Node group) throws BadFileException {
        return read(group, false);
    }

    private List<MapObject> read(Node layer, boolean withTiles) throws BadFileException {
        List<MapObject> objects = new ArrayList<>();
        for (Node node : layer.children("object")) {
            if (withTiles || !lacksTemplate(node)) {
                objects.add(complete(stated(node, withTiles)));
            }
        }
        return objects;
    }

    /** Reads what an object and its template say. */
    MapObject stated(Node node, boolean withTiles) throws BadFileException {
        Template template = node.string("template", "").isEmpty() ? null : template(node);
        MapObject base = template == null ? BLANK : template.object();
        int id = node.integer("id", 0);
        String name = orElse(node.string("name", ""), base.name());
        double width = node.number("width", 0);
        double height = node.number("height", 0);
        boolean ownSize = template == null || (width > 0 && height > 0);
        Shape shape = shape(node, withTiles);
        if (shape == null) {
            shape = template == null ? base.shape() : inherited(template, node, withTiles);
        }
        return new MapObject(
                id,
                name,
                orElse(PropertyReader.classOf(node), base.className()),
                shape,
                node.number("x", 0),
                node.number("y", 0),
                ownSize ? width : base.width(),
                ownSize ? height : base.height(),
                node.number("rotation", base.rotation()),
                node.flag("visible", base.visible()),
                node.number("opacity", base.opacity()),
                properties.stated(node, "object", id == 0 ? -1 : id, name).inheriting(base.properties()));
    }

    private MapObject complete(MapObject object) throws BadFileException {
        String className = object.className();
        MapProperties all = object.properties();
        double width = object.width();
        double height = object.height();
        if (object.shape() instanceof Shape.TileImage image) {
            Tile tile = tilesets.tile(image.gid());
            className = orElse(className, tile.className());
            all = all.inheriting(tile.properties());
            width = width == 0 ? tilesets.tilesetOf(image.gid()).widthOf(tile) : width;
            height = height == 0 ? tilesets.tilesetOf(image.gid()).heightOf(tile) : height;
        }
        return new MapObject(
                object.id(),
                object.name(),
                className,
                object.shape(),
                object.x(),
                object.y(),
                width,
                height,
                object.rotation(),
                object.visible(),
                object.opacity(),
                properties.withDefaults(all, className));
    }

    /** Tilesets get copied without the templates of their collision shapes. Tiled opens them, without those shapes. */
    private boolean lacksTemplate(Node shape) {
        String reference = shape.string("template", "");
        boolean lacking = !reference.isEmpty() && !context.exists(reference);
        if (lacking && missing.add(reference)) {
            AssetException warning = new AssetException(context.path() + ":" + shape.line() + ": the template \""
                    + reference + "\" is missing, so the collision shapes made from it are left out");
            System.getLogger(ObjectReader.class.getName()).log(System.Logger.Level.WARNING, warning.getMessage());
        }
        return lacking;
    }

    private Template template(Node object) throws BadFileException {
        String reference = object.string("template");
        Template template = templates.get(reference);
        if (template == null) {
            template = context.at(object.line(), object.column()).get(Template.class, reference);
            templates.put(reference, template);
        }
        return template;
    }

    private Shape inherited(Template template, Node node, boolean withTiles) throws BadFileException {
        if (!(template.object().shape() instanceof Shape.TileImage image)) {
            return template.object().shape();
        }
        MapTileset theirs = template.tilesets().get(MapTileset.indexOf(image.gid(), template.tilesets()));
        return withTiles ? new Shape.TileImage(tilesets.adopt(image.gid(), theirs, node)) : Shape.Plain.RECTANGLE;
    }

    private @Nullable Shape shape(Node object, boolean withTiles) throws BadFileException {
        int gid = object.gid("gid");
        if (withTiles && Gid.number(gid) != 0) {
            tilesets.check(gid, object);
            return new Shape.TileImage(gid);
        }
        for (int i = 0; i < object.children().size(); i++) {
            Node child = object.children().get(i);
            Shape shape = switch (child.tag()) {
                case "ellipse" -> Shape.Plain.ELLIPSE;
                case "capsule" -> Shape.Plain.CAPSULE;
                case "point" -> Shape.Plain.POINT;
                case "polygon" -> new Shape.Polygon(points(child));
                case "polyline" -> new Shape.Polyline(points(child));
                case "text" -> text(child);
                default -> null;
            };
            if (shape != null) {
                return shape;
            }
        }
        return null;
    }

    private static List<Point> points(Node node) throws BadFileException {
        List<Point> points = new ArrayList<>();
        for (String pair : node.string("points", "").split(" ", -1)) {
            int comma = pair.indexOf(',');
            if (comma >= 0) {
                points.add(new Point(
                        node.toNumber(pair.substring(0, comma), "points"),
                        node.toNumber(pair.substring(comma + 1), "points")));
            } else if (!pair.isBlank()) {
                throw node.expected("points", "pairs such as 4,-2.5", pair);
            }
        }
        return points;
    }

    private static Shape text(Node node) throws BadFileException {
        Shape.Font font = new Shape.Font(
                node.string("fontfamily", "sans-serif"),
                node.integer("pixelsize", 16),
                node.flag("bold", false),
                node.flag("italic", false),
                node.flag("underline", false),
                node.flag("strikeout", false),
                node.flag("kerning", true));
        return new Shape.Text(
                node.text(),
                font,
                node.color("color", 0xff000000),
                node.flag("wrap", false),
                node.string("halign", "left"),
                node.string("valign", "top"));
    }

    private static String orElse(String text, String fallback) {
        return text.isEmpty() ? fallback : text;
    }
}

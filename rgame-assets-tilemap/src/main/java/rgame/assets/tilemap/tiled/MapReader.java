package rgame.assets.tilemap.tiled;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import rgame.assets.image.BlendMode;
import rgame.assets.image.Canvas;
import rgame.assets.tilemap.Background;
import rgame.assets.tilemap.Grid;
import rgame.assets.tilemap.GroupLayer;
import rgame.assets.tilemap.ImageLayer;
import rgame.assets.tilemap.Layer;
import rgame.assets.tilemap.LayerStyle;
import rgame.assets.tilemap.MapProperties;
import rgame.assets.tilemap.ObjectLayer;
import rgame.assets.tilemap.Orientation;
import rgame.assets.tilemap.Point;
import rgame.assets.tilemap.RenderOrder;
import rgame.assets.tilemap.TileLayer;
import rgame.assets.tilemap.Tilemap;
import rgame.assets.tilemap.document.Node;
import rgame.core.BadFileException;
import rgame.core.spi.LoadContext;

/** Reads a map and its layers. */
public final class MapReader {
    private final LoadContext context;
    private final ImageParts images;
    private final Grid grid;
    private final PropertyReader properties;
    private final TilesetTable tilesets;
    private final ObjectReader objects;

    private MapReader(Node map, LoadContext context) throws BadFileException {
        this.context = context;
        grid = grid(map);
        properties = new PropertyReader(context, new NearestTypes(context));
        images = new ImageParts(context);
        tilesets = new TilesetReader(context, properties, images).table(map);
        objects = new ObjectReader(context, properties, tilesets);
    }

    public static Tilemap read(Node map, LoadContext context) throws BadFileException {
        MapReader reader = new MapReader(map, context);
        Tilemap.Header header = reader.header(map);
        List<Layer> layers = reader.layers(map, LayerStyle.PLAIN);
        return new Tilemap(header, reader.tilesets.all(), layers);
    }

    private Tilemap.Header header(Node map) throws BadFileException {
        int width = map.integer("width", 0, Integer.MAX_VALUE);
        int height = map.integer("height", 0, Integer.MAX_VALUE);
        boolean infinite = map.flag("infinite", false);
        if (!infinite) {
            map.check(
                    context.limits(),
                    Tilemap.CELLS,
                    (long) width * height,
                    "a map of " + width + "x" + height + " cells");
        }
        String className = map.string("class", "");
        return new Tilemap.Header(
                context.path(),
                Tilemap.Editor.TILED,
                className,
                grid,
                width,
                height,
                infinite,
                grid.bounds(0, 0, width, height),
                constant(map, "renderorder", RenderOrder.values()),
                new Point(map.number("parallaxoriginx", 0), map.number("parallaxoriginy", 0)),
                new Background(map.color("backgroundcolor", 0), Optional.empty()),
                List.of(),
                properties.read(map, "map", -1, "", className));
    }

    private static Grid grid(Node map) throws BadFileException {
        Orientation orientation = constant(map, "orientation", Orientation.values());
        int least = orientation == Orientation.STAGGERED || orientation == Orientation.HEXAGONAL ? 2 : 1;
        int width = map.integer("tilewidth", least, TilesetReader.LARGEST_SIDE);
        int height = map.integer("tileheight", least, TilesetReader.LARGEST_SIDE);
        if (orientation == Orientation.ORTHOGONAL) {
            return Grid.orthogonal(width, height);
        } else if (orientation == Orientation.ISOMETRIC) {
            return Grid.isometric(width, height, map.integer("height", 0));
        } else if (orientation == Orientation.OBLIQUE) {
            return Grid.oblique(width, height, map.integer("skewx", 0), map.integer("skewy", 0));
        }
        boolean even = map.string("staggerindex", "").equals("even");
        Grid.Stagger stagger = map.string("staggeraxis", "").equals("x")
                ? (even ? Grid.Stagger.EVEN_COLUMNS : Grid.Stagger.ODD_COLUMNS)
                : (even ? Grid.Stagger.EVEN_ROWS : Grid.Stagger.ODD_ROWS);
        return orientation == Orientation.STAGGERED
                ? Grid.staggered(width, height, stagger)
                : Grid.hexagonal(
                        width, height, map.integer("hexsidelength", 0, TilesetReader.LARGEST_SIDE, 0), stagger);
    }

    private List<Layer> layers(Node parent, LayerStyle around) throws BadFileException {
        List<Layer> layers = new ArrayList<>();
        for (Node node : parent.children()) {
            if (node.is("layer")) {
                tilesets.check(node.cells(), node);
                layers.add(new TileLayer(info(node, around), grid, node.cells()));
            } else if (node.is("objectgroup")) {
                layers.add(new ObjectLayer(
                        info(node, around),
                        objects.objects(node),
                        !node.string("draworder", "").equals("index")));
            } else if (node.is("imagelayer")) {
                layers.add(imageLayer(node, info(node, around)));
            } else if (node.is("group")) {
                Layer.Info info = info(node, around);
                layers.add(new GroupLayer(info, layers(node, info.effectiveStyle())));
            }
        }
        return layers;
    }

    private Layer imageLayer(Node node, Layer.Info info) throws BadFileException {
        Node image = ImageParts.of(node);
        return new ImageLayer(
                info,
                image == null ? Optional.empty() : Optional.of(images.request(image)),
                node.flag("repeatx", false),
                node.flag("repeaty", false));
    }

    private Layer.Info info(Node node, LayerStyle around) throws BadFileException {
        int id = node.integer("id", 0);
        String name = node.string("name", "");
        String className = node.string("class", "");
        MapProperties own = properties.read(node, "layer", -1, name, className);
        // Before Tiled 0.15 an image layer had an x and a y in place of an offset.
        boolean placed = node.is("imagelayer");
        LayerStyle style = new LayerStyle(
                node.flag("visible", true),
                node.number("opacity", 1),
                node.number("offsetx", placed ? node.number("x", 0) : 0),
                node.number("offsety", placed ? node.number("y", 0) : 0),
                node.number("parallaxx", 1),
                node.number("parallaxy", 1),
                node.color("tintcolor", Canvas.WHITE),
                constant(node, "mode", BlendMode.values()),
                isAbove(own));
        return new Layer.Info(id, name, className, style, style.within(around), own);
    }

    private static boolean isAbove(MapProperties properties) {
        String value = properties.find("above").orElse("false").toString();
        return !value.equalsIgnoreCase("false") && !value.equals("0");
    }

    /** Reads {@code right-down} as {@code RIGHT_DOWN}. The first constant is Tiled's default. */
    private static <E extends Enum<E>> E constant(Node node, String name, E[] constants) throws BadFileException {
        String value = node.string(name, "");
        for (E constant : constants) {
            if (value.isEmpty() || constant.name().equalsIgnoreCase(value.replace('-', '_'))) {
                return constant;
            }
        }
        throw node.expected(
                name,
                "one of " + Arrays.toString(constants).toLowerCase(Locale.ROOT).replace('_', '-'),
                value);
    }
}

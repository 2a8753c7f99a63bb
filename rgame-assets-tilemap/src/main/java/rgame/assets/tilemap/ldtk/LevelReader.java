package rgame.assets.tilemap.ldtk;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import rgame.assets.image.BlendMode;
import rgame.assets.image.Canvas;
import rgame.assets.image.Image;
import rgame.assets.tilemap.Background;
import rgame.assets.tilemap.Box;
import rgame.assets.tilemap.Cells;
import rgame.assets.tilemap.Grid;
import rgame.assets.tilemap.IntGridLayer;
import rgame.assets.tilemap.Layer;
import rgame.assets.tilemap.LayerStyle;
import rgame.assets.tilemap.MapProperties;
import rgame.assets.tilemap.ObjectLayer;
import rgame.assets.tilemap.Point;
import rgame.assets.tilemap.RenderOrder;
import rgame.assets.tilemap.TileLayer;
import rgame.assets.tilemap.Tilemap;
import rgame.assets.tilemap.document.Node;
import rgame.core.BadFileException;
import rgame.core.spi.LoadContext;

/** Reads one level of a project as a map. */
public final class LevelReader {
    private static final long BYTES_PER_LEVEL = 1024;
    private static final long BYTES_PER_STAMP = 36;

    private final LoadContext context;
    private final LdtkFile project;
    private final LdtkFile.Level level;
    private final LevelTilesets tilesets;
    private final FieldReader fields;
    private final EntityReader entities;
    private final String path;
    private String file;
    // What the level itself holds. The values of an int grid are the project's, which is a part.
    private long weight = BYTES_PER_LEVEL;

    private LevelReader(LoadContext context, LdtkFile project, LdtkFile.Level level) throws BadFileException {
        this.context = context;
        this.project = project;
        this.level = level;
        tilesets = new LevelTilesets(project, context);
        fields = new FieldReader(project, tilesets, context);
        entities = new EntityReader(project, tilesets, fields);
        file = context.path();
        path = file + "#" + level.label();
    }

    public static Tilemap read(LoadContext context) throws BadFileException {
        Optional<String> label = context.label();
        LdtkFile project = LdtkFile.of(context);
        LdtkFile.Level level = label.isPresent()
                ? project.level(label.get())
                : project.levels.size() == 1 ? project.levels.get(0) : null;
        if (level == null) {
            String names = String.join(
                    ", ",
                    project.levels.stream().map(LdtkFile.Level::label).limit(30).toList());
            throw new BadFileException(
                            label.isPresent()
                                    ? "the project has no level \"" + label.get() + "\""
                                    : "the project has " + project.levels.size()
                                            + " levels, so one must be named after a #")
                    .suggest(names.isEmpty() ? "" : "It has " + names + ".");
        }
        return new LevelReader(context, project, level).map();
    }

    private Tilemap map() throws BadFileException {
        Node node = level.node();
        MapProperties properties =
                fields.read(node, new MapProperties.Owner(file, node.line(), "level", -1, level.name()));
        List<Layer> layers = node.has("externalRelPath") && node.child("layerInstances") == null
                ? externalLayers(node)
                : layers(node);
        Grid grid = gridOf(layers);
        Box area = new Box(0, 0, level.area().width(), level.area().height());
        Tilemap.Header header = new Tilemap.Header(
                path,
                Tilemap.Editor.LDTK,
                "",
                grid,
                (int) Math.ceil(area.width() / grid.tileWidth()),
                (int) Math.ceil(area.height() / grid.tileHeight()),
                false,
                area,
                RenderOrder.RIGHT_DOWN,
                new Point(area.width() / 2, area.height() / 2),
                new Background(node.color("__bgColor", 0), backdrop(node)),
                neighbours(node),
                properties);
        context.weight(weight + tilesets.weight());
        return new Tilemap(header, tilesets.used(), layers);
    }

    private List<Layer> externalLayers(Node node) throws BadFileException {
        String reference = node.string("externalRelPath");
        LdtkFile own = context.at(node.line(), node.column()).get(LdtkFile.class, reference);
        file = context.resolve(reference);
        try {
            return layers(own.root);
        } catch (BadFileException e) {
            throw node.error(file + ":" + e.line() + ": " + e.getMessage()).suggest(e.suggestion());
        }
    }

    private Grid gridOf(List<Layer> layers) throws BadFileException {
        for (Layer layer : layers) {
            if (layer instanceof TileLayer tiles) {
                return tiles.grid();
            } else if (layer instanceof IntGridLayer intGrid) {
                return intGrid.tiles().grid();
            }
        }
        int side = project.root.integer("defaultGridSize", 1, LevelTilesets.LARGEST_SIDE, 16);
        return Grid.orthogonal(side, side);
    }

    private List<Layer> layers(Node owner) throws BadFileException {
        List<Node> topFirst = owner.children("layerInstances");
        List<Layer> layers = new ArrayList<>();
        for (int i = topFirst.size() - 1; i >= 0; i--) {
            Node node = topFirst.get(i);
            String type = node.string("__type");
            weight += type.equals("Entities") ? node.weight() : 0;
            layers.add(
                    switch (type) {
                        case "Entities" -> new ObjectLayer(info(node), entities.read(node, file), false);
                        case "IntGrid" -> new IntGridLayer(node.cells(), valueNames(node), tiles(node));
                        case "Tiles", "AutoLayer" -> tiles(node);
                        default -> throw node.expected("__type", "Tiles, AutoLayer, IntGrid or Entities", type);
                    });
        }
        return layers;
    }

    private Layer.Info info(Node node) throws BadFileException {
        Node definition = project.definitionOf(node);
        String name = node.string("__identifier");
        boolean above = definition.strings("uiFilterTags").contains("above");
        LayerStyle style = new LayerStyle(
                node.flag("visible", true),
                node.number("__opacity", 1),
                node.number("__pxTotalOffsetX", 0),
                node.number("__pxTotalOffsetY", 0),
                1 - definition.number("parallaxFactorX", 0),
                1 - definition.number("parallaxFactorY", 0),
                Canvas.WHITE,
                BlendMode.NORMAL,
                above);
        MapProperties none = MapProperties.of(new MapProperties.Owner(file, node.line(), "layer", -1, name));
        return new Layer.Info(node.integer("layerDefUid", 0), name, "", style, style, none);
    }

    private TileLayer tiles(Node node) throws BadFileException {
        int side = node.integer("__gridSize", 1, LevelTilesets.LARGEST_SIDE);
        int columns = node.integer("__cWid", 0, Cells.MAX_COORDINATE);
        int rows = node.integer("__cHei", 0, Integer.MAX_VALUE / Math.max(columns, 4));
        Grid grid = Grid.orthogonal(side, side);
        List<TileLayer.Stamp> stamps = Stamps.read(node, tilesets);
        Cells topmost = Stamps.topmost(stamps, grid, columns, rows);
        weight += BYTES_PER_STAMP * stamps.size() + topmost.weight();
        return new TileLayer(info(node), grid, topmost, stamps, pivot(node));
    }

    /** The editor takes the cell's point from the pivot's x alone in a layer of tiles, and hangs auto tiles by their corner. */
    private TileLayer.Pivot pivot(Node layer) throws BadFileException {
        Node definition = project.definitionOf(layer);
        Point pivot = new Point(definition.number("tilePivotX", 0), definition.number("tilePivotY", 0));
        return layer.string("__type").equals("Tiles")
                ? new TileLayer.Pivot(new Point(pivot.x(), pivot.x()), pivot)
                : new TileLayer.Pivot(pivot, new Point(0, 0));
    }

    private Map<Integer, String> valueNames(Node layer) throws BadFileException {
        Map<Integer, String> names = new HashMap<>();
        List<Node> values = project.definitionOf(layer).children("intGridValues");
        for (int i = 0; i < values.size(); i++) {
            if (values.get(i).has("identifier")) {
                names.put(values.get(i).integer("value", i + 1), values.get(i).string("identifier"));
            }
        }
        return names;
    }

    private Optional<Background.Backdrop> backdrop(Node node) throws BadFileException {
        Node position = node.child("__bgPos");
        if (position == null || !node.has("bgRelPath")) {
            return Optional.empty();
        }
        double[] crop = position.numbers("cropRect", 4);
        double[] scale = position.numbers("scale", 2);
        double[] corner = position.numbers("topLeftPx", 2);
        return Optional.of(new Background.Backdrop(
                context.at(node.line(), node.column()).request(Image.class, node.string("bgRelPath")),
                new Box(crop[0], crop[1], crop[2], crop[3]),
                new Box(corner[0], corner[1], crop[2] * scale[0], crop[3] * scale[1]),
                node.string("bgPos", "").equals("Repeat")));
    }

    private List<Tilemap.Neighbour> neighbours(Node node) throws BadFileException {
        List<Tilemap.Neighbour> neighbours = new ArrayList<>();
        for (Node entry : node.children("__neighbours")) {
            LdtkFile.Level other = entry.has("levelIid")
                    ? project.level(entry.string("levelIid"))
                    : project.levelByUid(entry.string("levelUid"));
            if (other != null) {
                neighbours.add(new Tilemap.Neighbour(entry.string("dir"), context.path() + "#" + other.label()));
            }
        }
        return neighbours;
    }
}

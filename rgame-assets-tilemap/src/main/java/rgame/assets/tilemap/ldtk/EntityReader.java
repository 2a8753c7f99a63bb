package rgame.assets.tilemap.ldtk;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import rgame.assets.tilemap.MapObject;
import rgame.assets.tilemap.MapProperties;
import rgame.assets.tilemap.Point;
import rgame.assets.tilemap.Shape;
import rgame.assets.tilemap.document.Node;
import rgame.core.BadFileException;

/** Reads the entities of one level as objects, and numbers them. */
final class EntityReader {
    private static final int DEFAULT_BORDER = 2;

    private final LdtkFile project;
    private final LevelTilesets tilesets;
    private final FieldReader fields;
    private int lastObjectId;

    EntityReader(LdtkFile project, LevelTilesets tilesets, FieldReader fields) {
        this.project = project;
        this.tilesets = tilesets;
        this.fields = fields;
    }

    List<MapObject> read(Node layer, String file) throws BadFileException {
        List<MapObject> entities = new ArrayList<>();
        for (Node node : layer.children("entityInstances")) {
            String className = node.string("__identifier");
            double[] place = node.numbers("px", 2);
            // In old projects all entities of a kind have its size and its pivot.
            Node kind = project.definitionOf(node);
            double[] pivot = node.child("__pivot") != null
                    ? node.numbers("__pivot", 2)
                    : new double[] {kind.number("pivotX", 0), kind.number("pivotY", 0)};
            double width = node.number("width", kind.number("width", 0));
            double height = node.number("height", kind.number("height", 0));
            Shape.Fit fit = fit(kind);
            Shape shape = new Shape.Entity(
                    new Point(pivot[0], pivot[1]),
                    node.strings("__tags"),
                    tilesets.rectangle(node.child("__tile")),
                    fit,
                    fit == Shape.Fit.NINE_SLICE ? borders(kind) : List.of());
            int id = ++lastObjectId;
            entities.add(new MapObject(
                    id,
                    node.string("iid", ""),
                    className,
                    shape,
                    place[0] - pivot[0] * width,
                    place[1] - pivot[1] * height,
                    width,
                    height,
                    0,
                    true,
                    kind.number("tileOpacity", 1),
                    fields.read(node, new MapProperties.Owner(file, node.line(), "entity", id, className))));
        }
        return entities;
    }

    private static Shape.Fit fit(Node kind) {
        return switch (kind.string("tileRenderMode", "")) {
            case "Cover", "Crop" -> Shape.Fit.COVER;
            case "Stretch" -> Shape.Fit.STRETCH;
            case "Repeat" -> Shape.Fit.REPEAT;
            case "FullSizeCropped" -> Shape.Fit.FULL_SIZE_CROPPED;
            case "FullSizeUncropped" -> Shape.Fit.FULL_SIZE_UNCROPPED;
            case "NineSlice" -> Shape.Fit.NINE_SLICE;
            default -> Shape.Fit.FIT_INSIDE;
        };
    }

    private static List<Integer> borders(Node kind) throws BadFileException {
        List<Integer> borders = new ArrayList<>();
        for (Node border : kind.children("nineSliceBorders")) {
            borders.add(Math.max(0, border.integer("value", 0)));
        }
        return borders.size() == 4 ? borders : Collections.nCopies(4, DEFAULT_BORDER);
    }
}

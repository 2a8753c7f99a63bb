package rgame.assets.tilemap.document;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.assets.tilemap.Cells;
import rgame.core.BadFileException;
import rgame.core.Limits;
import rgame.core.json.Json;

/**
 * The front end for LDtk's projects and level files. An object becomes a node that is tagged with its member's name,
 * and an array one such node for each element, with a string or a number as its attribute {@code value}.
 */
public final class LdtkJson {
    /** A tile in {@link Node#numbers()}: x, y, its id, LDtk's flip bits, and the bits of its opacity as a float. */
    public static final int NUMBERS_PER_TILE = 5;

    // What only the editor needs is most of a project.
    private static final Set<String> SKIPPED = Set.of(
            "__header__",
            "toc",
            "fieldDefs",
            "enums",
            "externalEnums",
            "levelFields",
            "autoRuleGroups",
            "cachedPixelData",
            "savedSelections",
            "realEditorValues",
            "__grid",
            "optionalRules",
            "customCommands",
            "gridTiles",
            "autoLayerTiles",
            "intGridCsv",
            "intGrid");

    private final Limits limits;
    private CellDecoder.Budget budget = new CellDecoder.Budget();

    private LdtkJson(Limits limits) {
        this.limits = limits;
    }

    static Node convert(Json json, Limits limits) throws BadFileException {
        return new LdtkJson(limits).object(null, "ldtk", json);
    }

    private Node object(@Nullable Node parent, String tag, Json json) throws BadFileException {
        Node node = JsonNodes.of(parent, tag, json);
        if (tag.equals("levels")) {
            budget = new CellDecoder.Budget();
        } else if (tag.equals("layerInstances")) {
            tiles(node, json);
            intGrid(node, json);
        }
        for (Map.Entry<String, Json> member : json.asMap().entrySet()) {
            Json value = member.getValue();
            if (value.kind() == Json.Kind.OBJECT && !SKIPPED.contains(member.getKey())) {
                object(node, member.getKey(), value);
            } else if (value.kind() == Json.Kind.ARRAY && !SKIPPED.contains(member.getKey())) {
                elements(node, member.getKey(), value);
            }
        }
        return node;
    }

    private void elements(Node parent, String tag, Json array) throws BadFileException {
        for (Json element : array.asList()) {
            if (element.kind() == Json.Kind.OBJECT) {
                object(parent, tag, element);
            } else if (JsonNodes.isScalar(element)) {
                JsonNodes.at(parent, tag, element).set("value", JsonNodes.text(element));
            }
        }
    }

    private static void tiles(Node layer, Json json) throws BadFileException {
        List<Json> tiles = json.getList(layer.string("__type", "").equals("Tiles") ? "gridTiles" : "autoLayerTiles");
        int[] numbers = new int[NUMBERS_PER_TILE * tiles.size()];
        int at = 0;
        for (Json tile : tiles) {
            List<Json> place = tile.get("px").asList();
            if (place.size() != 2) {
                throw tile.error("\"px\" must be two numbers");
            }
            numbers[at++] = (int) Math.round(place.get(0).asDouble());
            numbers[at++] = (int) Math.round(place.get(1).asDouble());
            numbers[at++] = tile.get("t").asInt();
            numbers[at++] = tile.getInt("f", 0);
            numbers[at++] = Float.floatToIntBits((float) tile.getDouble("a", 1));
        }
        layer.numbers = numbers;
    }

    private void intGrid(Node layer, Json json) throws BadFileException {
        if (!layer.string("__type", "").equals("IntGrid")) {
            return;
        }
        if (!json.has("intGridCsv")) {
            listedIntGrid(layer, json);
            return;
        }
        CellDecoder cells = new CellDecoder(layer, budget, limits);
        cells.begin(
                layer,
                0,
                0,
                layer.integer("__cWid", 0, Integer.MAX_VALUE),
                layer.integer("__cHei", 0, Integer.MAX_VALUE));
        cells.addAll(JsonNodes.cells(json.get("intGridCsv"), layer));
        cells.end();
        cells.finish();
    }

    /** Before LDtk 0.8 the cells that have a value were listed, and values counted from 0. */
    private static void listedIntGrid(Node layer, Json json) throws BadFileException {
        int columns = layer.integer("__cWid", 1, Cells.MAX_COORDINATE);
        Cells.Builder cells = new Cells.Builder();
        try {
            for (Json cell : json.get("intGrid").asList()) {
                int index = cell.get("coordId").asInt();
                cells.add(
                        index % columns,
                        index / columns,
                        new int[] {cell.get("v").asInt() + 1},
                        1);
            }
            layer.cells = cells.build();
        } catch (IllegalArgumentException e) {
            throw layer.error(String.valueOf(e.getMessage()));
        }
    }
}

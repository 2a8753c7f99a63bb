package rgame.assets.tilemap.document;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import rgame.core.BadFileException;
import rgame.core.Limits;
import rgame.core.json.Json;

/** The front end for Tiled's JSON, of every version. It gives the tree that the same file would in XML. */
final class TiledJson {
    private final Limits limits;
    private final CellDecoder.Budget budget = new CellDecoder.Budget();

    private TiledJson(Limits limits) {
        this.limits = limits;
    }

    static Node convert(Json json, Limits limits) throws BadFileException {
        if (json.kind() == Json.Kind.ARRAY) {
            return ObjectTypes.ofJson(json);
        }
        TiledJson converter = new TiledJson(limits);
        String kind = kindOf(json);
        Node root = JsonNodes.of(null, kind, json);
        if (kind.equals("tileset")) {
            converter.tileset(root, json);
        } else if (kind.equals("map")) {
            JsonProperties.add(root, json);
            for (Json tileset : json.getList("tilesets")) {
                converter.tileset(JsonNodes.of(root, "tileset", tileset), tileset);
            }
            converter.layers(root, json);
        } else if (kind.equals("template")) {
            if (json.has("tileset")) {
                JsonNodes.of(root, "tileset", json.get("tileset"));
            }
            object(root, json.get("object"));
        } else if (kind.equals("world")) {
            JsonProperties.add(root, json);
            JsonNodes.each(root, "map", json, "maps");
            JsonNodes.each(root, "pattern", json, "patterns");
        } else if (kind.equals("project")) {
            JsonProperties.addTypes(root, json);
        }
        return root;
    }

    /** Old files do not say what they are. */
    private static String kindOf(Json json) throws BadFileException {
        String type = json.has("type") && JsonNodes.isScalar(json.get("type")) ? JsonNodes.text(json.get("type")) : "";
        if (type.equals("map") || (json.has("layers") && json.has("tilewidth"))) {
            return "map";
        } else if (type.equals("tileset") || (json.has("tilewidth") && (json.has("image") || json.has("tiles")))) {
            return "tileset";
        } else if (type.equals("template") && json.has("object")) {
            return "template";
        } else if (type.equals("world") || json.has("maps") || json.has("patterns")) {
            return "world";
        }
        return json.has("propertyTypes") ? "project" : Documents.OTHER_JSON;
    }

    private void layers(Node parent, Json owner) throws BadFileException {
        for (Json json : owner.getList("layers")) {
            String type = json.get("type").asString();
            Node layer = JsonNodes.of(parent, type.equals("tilelayer") ? "layer" : type, json);
            JsonProperties.add(layer, json);
            if (type.equals("tilelayer")) {
                cells(layer, json);
            } else if (type.equals("objectgroup")) {
                objects(layer, json);
            } else if (type.equals("imagelayer")) {
                image(layer, json);
            } else if (type.equals("group")) {
                layers(layer, json);
            } else {
                throw json.error("layer \"" + layer.string("name", "") + "\" has the unknown type \"" + type + "\"");
            }
        }
    }

    private void cells(Node layer, Json json) throws BadFileException {
        CellDecoder cells = new CellDecoder(layer, budget, limits);
        if (!json.has("chunks") && (json.has("data") || !layer.root().flag("infinite", false))) {
            rectangle(layer, layer, json, cells);
        }
        for (Json chunk : json.getList("chunks")) {
            rectangle(layer, JsonNodes.of(layer, "chunk", chunk), chunk, cells);
        }
        cells.finish();
    }

    private static void rectangle(Node layer, Node area, Json json, CellDecoder cells) throws BadFileException {
        cells.begin(area, area);
        if (area.has("data")) {
            cells.addBase64(area.string("data"), layer.string("compression", ""));
            area.drop("data");
        } else if (json.has("data")) {
            cells.addAll(JsonNodes.cells(json.get("data"), area));
        }
        cells.end();
    }

    private static void objects(Node layer, Json json) throws BadFileException {
        for (Json object : json.getList("objects")) {
            object(layer, object);
        }
    }

    private static void object(Node parent, Json json) throws BadFileException {
        Node object = JsonNodes.of(parent, "object", json);
        JsonProperties.add(object, json);
        for (String shape : List.of("ellipse", "capsule", "point")) {
            if (object.flag(shape, false)) {
                JsonNodes.at(object, shape, json);
            }
        }
        for (String shape : List.of("polygon", "polyline")) {
            if (json.has(shape)) {
                StringBuilder points = new StringBuilder();
                for (Json point : json.getList(shape)) {
                    points.append(JsonNodes.text(point.get("x")))
                            .append(',')
                            .append(JsonNodes.text(point.get("y")))
                            .append(' ');
                }
                JsonNodes.at(object, shape, json.get(shape)).set("points", points.toString());
            }
        }
        if (json.has("text")) {
            Node text = JsonNodes.of(object, "text", json.get("text"));
            text.text = text.string("text", "");
        }
    }

    private static void image(Node owner, Json json) throws BadFileException {
        if (json.has("image")) {
            JsonNodes.at(owner, "image", json.get("image"))
                    .set("source", json.get("image").asString())
                    .set("width", owner.string("imagewidth", ""))
                    .set("height", owner.string("imageheight", ""))
                    .set("trans", owner.string("transparentcolor", ""));
        }
    }

    private void tileset(Node tileset, Json json) throws BadFileException {
        JsonProperties.add(tileset, json);
        image(tileset, json);
        for (String member : List.of("tileoffset", "grid")) {
            if (json.has(member)) {
                JsonNodes.of(tileset, member, json.get(member));
            }
        }
        if ((json.has("tiles") && json.get("tiles").kind() == Json.Kind.OBJECT) || json.has("tileproperties")) {
            tilesById(tileset, json);
        } else {
            for (Json tile : json.getList("tiles")) {
                tile(tileset, tile);
            }
        }
        Node terrains = JsonNodes.at(tileset, "terraintypes", json);
        withProperties(terrains, "terrain", json.getList("terrains"));
        Node wangSets = JsonNodes.at(tileset, "wangsets", json);
        for (Json wangSet : json.getList("wangsets")) {
            wangSet(JsonNodes.of(wangSets, "wangset", wangSet), wangSet);
        }
    }

    /** Before Tiled 1.2, tiles and their properties were members of three objects, named by id. */
    private static void tilesById(Node tileset, Json json) throws BadFileException {
        Map<String, Node> tiles = new HashMap<>();
        for (Map.Entry<String, Json> tile : members(json, "tiles").entrySet()) {
            tiles.put(tile.getKey(), tile(tileset, tile.getValue()).set("id", tile.getKey()));
        }
        Map<String, Json> types = members(json, "tilepropertytypes");
        for (Map.Entry<String, Json> values : members(json, "tileproperties").entrySet()) {
            Node tile = tiles.get(values.getKey());
            if (tile == null) {
                tile = JsonNodes.at(tileset, "tile", values.getValue()).set("id", values.getKey());
            }
            JsonProperties.addByName(tile, values.getValue(), types.get(values.getKey()));
        }
    }

    private static Node tile(Node tileset, Json json) throws BadFileException {
        Node tile = JsonNodes.of(tileset, "tile", json);
        JsonProperties.add(tile, json);
        image(tile, json);
        if (json.has("animation")) {
            JsonNodes.each(JsonNodes.at(tile, "animation", json), "frame", json, "animation");
        }
        if (json.has("objectgroup")) {
            Node group = JsonNodes.at(tile, "objectgroup", json);
            JsonProperties.add(group, json.get("objectgroup"));
            objects(group, json.get("objectgroup"));
        }
        return json.has("terrain") ? tile.set("terrain", JsonNodes.joined(json.get("terrain"))) : tile;
    }

    private static void wangSet(Node wangSet, Json json) throws BadFileException {
        JsonProperties.add(wangSet, json);
        withProperties(wangSet, "wangcolor", json.getList("colors"));
        withProperties(wangSet, "wangedgecolor", json.getList("edgecolors"));
        withProperties(wangSet, "wangcornercolor", json.getList("cornercolors"));
        for (Json tile : json.getList("wangtiles")) {
            JsonNodes.of(wangSet, "wangtile", tile).set("wangid", JsonNodes.joined(tile.get("wangid")));
        }
    }

    private static void withProperties(Node parent, String tag, List<Json> objects) throws BadFileException {
        for (Json object : objects) {
            JsonProperties.add(JsonNodes.of(parent, tag, object), object);
        }
    }

    private static Map<String, Json> members(Json json, String member) throws BadFileException {
        return json.has(member) ? json.get(member).asMap() : Map.of();
    }
}

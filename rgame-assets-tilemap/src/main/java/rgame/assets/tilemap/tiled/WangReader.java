package rgame.assets.tilemap.tiled;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import rgame.assets.tilemap.Gid;
import rgame.assets.tilemap.MapProperties;
import rgame.assets.tilemap.WangSet;
import rgame.assets.tilemap.document.Node;
import rgame.core.BadFileException;

/** Reads Wang sets, and brings the two forms from before Tiled 1.5 up to date as the editor does. */
final class WangReader {
    private static final int PLACES = 8;

    private WangReader() {}

    static List<WangSet> read(Node tileset, PropertyReader properties) throws BadFileException {
        List<WangSet> sets = new ArrayList<>();
        Node terrains = tileset.childOrBlank("terraintypes");
        if (!terrains.children().isEmpty()) {
            sets.add(fromTerrains(tileset, terrains, properties));
        }
        for (Node set : tileset.childOrBlank("wangsets").children("wangset")) {
            sets.add(wangSet(set, properties));
        }
        return sets;
    }

    private static WangSet wangSet(Node set, PropertyReader properties) throws BadFileException {
        // Old files number the colours of edges and of corners apart. Here those of corners follow.
        List<WangSet.Terrain> terrains = terrains(set, "wangcolor", properties);
        terrains.addAll(terrains(set, "wangedgecolor", properties));
        int edges = terrains.size();
        terrains.addAll(terrains(set, "wangcornercolor", properties));
        boolean oldCorners = terrains.size() > edges;
        Map<Integer, List<Integer>> tiles = new HashMap<>();
        for (Node tile : set.children("wangtile")) {
            Integer[] places = places(tile);
            for (int corner = 1; oldCorners && corner < PLACES; corner += 2) {
                places[corner] += places[corner] == 0 ? 0 : edges;
            }
            tiles.put(tile.integer("tileid", 0, Gid.MAX_NUMBER), List.of(places));
        }
        String oldKind = !oldCorners ? "edge" : edges == 0 ? "corner" : "mixed";
        String kind = set.string("type", set.child("wangcolor") == null && !terrains.isEmpty() ? oldKind : "mixed");
        String name = set.string("name", "");
        String className = set.string("class", "");
        return new WangSet(
                name, className, kind, terrains, tiles, properties.read(set, "Wang set", -1, name, className));
    }

    private static Integer[] places(Node tile) throws BadFileException {
        String text = tile.string("wangid");
        String[] numbers = text.split(",", -1);
        Integer[] places = new Integer[PLACES];
        try {
            boolean packed = numbers.length == 1 && text.startsWith("0x");
            for (int i = 0; i < PLACES; i++) {
                places[i] = packed
                        ? (Integer.parseUnsignedInt(text.substring(2), 16) >>> (4 * i)) & 0xf
                        : Integer.parseInt(numbers[i].trim());
            }
        } catch (NumberFormatException | ArrayIndexOutOfBoundsException e) {
            throw tile.expected("wangid", "eight numbers", text);
        }
        return places;
    }

    private static WangSet fromTerrains(Node tileset, Node types, PropertyReader properties) throws BadFileException {
        // A terrain is given for the top left, top right, bottom left and bottom right corner.
        int[] placeOfCorner = {7, 1, 5, 3};
        Map<Integer, List<Integer>> tiles = new HashMap<>();
        for (Node tile : tileset.children("tile")) {
            String[] corners = tile.string("terrain", "").split(",", -1);
            if (corners.length == placeOfCorner.length) {
                Integer[] places = {0, 0, 0, 0, 0, 0, 0, 0};
                for (int i = 0; i < corners.length; i++) {
                    places[placeOfCorner[i]] =
                            corners[i].isEmpty() ? 0 : (int) tile.toNumber(corners[i], "terrain") + 1;
                }
                tiles.put(tile.integer("id", 0), List.of(places));
            }
        }
        MapProperties none = properties.stated(types, "Wang set", -1, "Terrains");
        return new WangSet("Terrains", "", "corner", terrains(types, "terrain", properties), tiles, none);
    }

    private static List<WangSet.Terrain> terrains(Node set, String tag, PropertyReader properties)
            throws BadFileException {
        List<WangSet.Terrain> terrains = new ArrayList<>();
        for (Node node : set.children(tag)) {
            String name = node.string("name", "");
            String className = node.string("class", "");
            terrains.add(new WangSet.Terrain(
                    name,
                    className,
                    node.color("color", 0),
                    node.number("probability", 1),
                    properties.read(node, "terrain", -1, name, className)));
        }
        return terrains;
    }
}

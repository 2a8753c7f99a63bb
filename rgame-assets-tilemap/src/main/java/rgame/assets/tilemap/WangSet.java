package rgame.assets.tilemap;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A set of terrains, which says what lies at the edges and corners of tiles.
 *
 * @param kind {@code corner}, {@code edge} or {@code mixed}
 * @param tiles for each tile's id, eight numbers clockwise from its top edge: 0 for none, 1 for the first terrain
 */
public record WangSet(
        String name,
        String className,
        String kind,
        List<Terrain> terrains,
        Map<Integer, List<Integer>> tiles,
        MapProperties properties) {
    /** Copies the collections. */
    public WangSet {
        terrains = List.copyOf(terrains);
        tiles = Collections.unmodifiableMap(new TreeMap<>(tiles));
    }

    /** One terrain, which Tiled calls a Wang colour. */
    public record Terrain(String name, String className, int argb, double probability, MapProperties properties) {}
}

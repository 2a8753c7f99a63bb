package rgame.assets.tilemap.tiled;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import rgame.assets.tilemap.MapProperties;
import rgame.assets.tilemap.Tile;
import rgame.assets.tilemap.Tileset;

/** The tileset that is built into Tiled for the rule maps of its automapping. It has no file, and so no pixels. */
final class RuleTiles {
    private static final String PATH = ":/automap-tiles.tsx";
    private static final String NAME = "AutoMap Rules";
    private static final int SIDE = 32;
    private static final List<String> MATCH_TYPES = List.of("Negate", "Ignore", "NonEmpty", "Empty", "Other");

    private RuleTiles() {}

    static boolean isNamedBy(String source) {
        return source.equals(PATH) || source.equals("qrc" + PATH);
    }

    static Tileset tileset() {
        List<Tile> tiles = new ArrayList<>();
        for (int id = 0; id < MATCH_TYPES.size(); id++) {
            MapProperties properties = MapProperties.of(
                    new MapProperties.Owner(PATH, 0, "tile", id, ""), "MatchType", MATCH_TYPES.get(id));
            tiles.add(new Tile(id, "", properties, Optional.empty(), List.of(), List.of(), 1));
        }
        MapProperties none = MapProperties.of(new MapProperties.Owner(PATH, 0, "tileset", -1, NAME));
        return new Tileset(
                new Tileset.Header(
                        PATH, NAME, "", SIDE, SIDE, tiles.size(), Optional.empty(), Tileset.Look.PLAIN, none),
                tiles,
                List.of());
    }
}

package rgame.assets.tilemap.tiled;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import rgame.assets.tilemap.Box;
import rgame.assets.tilemap.Cell;
import rgame.assets.tilemap.Tilemap;
import rgame.assets.tilemap.World;
import rgame.assets.tilemap.document.Node;
import rgame.core.BadFileException;
import rgame.core.Handle;
import rgame.core.Limit;
import rgame.core.spi.LoadContext;

/** Reads a {@code .world}: the maps that it lists, then those in its folder that match its patterns. */
public final class WorldReader {
    public static final Limit PATTERN_STEPS = BoundedPattern.STEPS;

    private WorldReader() {}

    public static World read(Node root, LoadContext context) throws BadFileException {
        List<World.Entry> maps = new ArrayList<>();
        for (Node map : root.children("map")) {
            Box area = new Box(map.number("x", 0), map.number("y", 0), map.number("width", 0), map.number("height", 0));
            maps.add(entry(map.string("fileName"), area, map, context));
        }
        BoundedPattern.Budget budget = new BoundedPattern.Budget(context.limits());
        for (Node pattern : root.children("pattern")) {
            BoundedPattern regex = new BoundedPattern(pattern, budget);
            double stepX = pattern.number("multiplierX", 1);
            double stepY = pattern.number("multiplierY", 1);
            for (String name : context.list(".")) {
                Optional<Cell> place = regex.match(name);
                if (place.isPresent()) {
                    Box area = new Box(
                            place.get().x() * stepX + pattern.number("offsetX", 0),
                            place.get().y() * stepY + pattern.number("offsetY", 0),
                            pattern.number("mapWidth", Math.abs(stepX)),
                            pattern.number("mapHeight", Math.abs(stepY)));
                    maps.add(entry(name, area, pattern, context));
                }
            }
        }
        PropertyReader properties = new PropertyReader(context, new NearestTypes(context));
        return new World(context.path(), maps, properties.read(root, "world", -1, "", root.string("class", "")));
    }

    private static World.Entry entry(String reference, Box area, Node place, LoadContext context) {
        String path = context.resolve(reference);
        Handle<Tilemap> map = context.at(place.line(), place.column()).link(Tilemap.class, reference);
        return new World.Entry(path.substring(path.lastIndexOf('/') + 1), path, area, 0, "", map);
    }
}

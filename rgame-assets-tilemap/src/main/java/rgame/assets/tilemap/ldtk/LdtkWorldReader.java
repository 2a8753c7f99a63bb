package rgame.assets.tilemap.ldtk;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import rgame.assets.tilemap.MapProperties;
import rgame.assets.tilemap.Tilemap;
import rgame.assets.tilemap.World;
import rgame.core.BadFileException;
import rgame.core.spi.LoadContext;

/** Reads a project as a world: all its levels, or with a label those of one of its worlds. */
public final class LdtkWorldReader {
    private static final long BYTES_PER_ENTRY = 200;

    private LdtkWorldReader() {}

    public static World read(LoadContext context) throws BadFileException {
        Optional<String> world = context.label();
        LdtkFile project = LdtkFile.of(context);
        if (world.isPresent() && !project.worlds.contains(world.get())) {
            throw new BadFileException("the project has no world \"" + world.get() + "\"")
                    .suggest(
                            project.worlds.isEmpty()
                                    ? "It has only one, which needs no #label."
                                    : "It has " + String.join(", ", project.worlds) + ".");
        }
        List<World.Entry> maps = new ArrayList<>();
        for (LdtkFile.Level level : project.levels) {
            if (world.isEmpty() || world.get().equals(level.world())) {
                maps.add(new World.Entry(
                        level.name(),
                        context.path() + "#" + level.label(),
                        level.area(),
                        level.node().integer("worldDepth", 0),
                        level.world(),
                        context.link(Tilemap.class, LdtkFile.fileName(context) + "#" + level.label())));
            }
        }
        context.weight(BYTES_PER_ENTRY * maps.size());
        MapProperties none =
                MapProperties.of(new MapProperties.Owner(context.path(), 0, "world", -1, world.orElse("")));
        return new World(context.key().path(), maps, none);
    }
}

package rgame.assets.tilemap.ldtk;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rgame.assets.tilemap.Box;
import rgame.assets.tilemap.document.Node;
import rgame.core.BadFileException;
import rgame.core.spi.LoadContext;

/** An LDtk project, parsed once as a part that all its levels share; or one level's own file. */
public final class LdtkFile {
    /**
     * A level and its place.
     *
     * @param label what follows the {@code #} in its path: its identifier, or its iid if an earlier level has that
     */
    record Level(Node node, String name, String label, String world, Box area) {}

    final Node root;
    final List<Level> levels = new ArrayList<>();
    final List<String> worlds = new ArrayList<>();
    private final Map<String, Level> byLabel = new HashMap<>();
    private final Map<String, Level> byUid = new HashMap<>();
    private final Map<String, Node> definitions = new HashMap<>();

    public LdtkFile(Node root) throws BadFileException {
        this.root = root;
        if (root.child("defs") == null && !root.has("pxWid")) {
            throw root.error("the JSON is not an LDtk project: \"defs\" is missing");
        }
        addLevels(root, "");
        for (Node world : root.children("worlds")) {
            worlds.add(world.string("identifier"));
            addLevels(world, world.string("identifier"));
        }
        for (Node definition : root.childOrBlank("defs").children()) {
            definitions.put(definition.tag() + definition.string("uid", ""), definition);
        }
    }

    /** Returns the project of a file that a level or a world is asked from. */
    static LdtkFile of(LoadContext context) {
        return context.get(LdtkFile.class, fileName(context));
    }

    static String fileName(LoadContext context) {
        return context.path().substring(context.path().lastIndexOf('/') + 1);
    }

    /** Returns what follows the {@code #} in the path of each level. */
    public List<String> labels() {
        return levels.stream().map(Level::label).toList();
    }

    /** Finds a level by identifier or iid. */
    @Nullable
    Level level(String label) {
        return byLabel.get(label);
    }

    /** Before LDtk 1.0 levels had no iid. */
    @Nullable
    Level levelByUid(String uid) {
        return byUid.get(uid);
    }

    /** Returns the definition of a layer or an entity, or a blank one. */
    Node definitionOf(Node instance) {
        Node definition = definitions.get(
                instance.is("layerInstances")
                        ? "layers" + instance.string("layerDefUid", "")
                        : "entities" + instance.string("defUid", ""));
        return definition != null ? definition : instance.childOrBlank("definition");
    }

    private void addLevels(Node world, String worldName) throws BadFileException {
        String layout = world.string("worldLayout", "");
        boolean inRow = layout.equals("LinearHorizontal");
        boolean inColumn = layout.equals("LinearVertical");
        double along = 0;
        for (Node node : world.children("levels")) {
            int width = node.integer("pxWid", 0, Integer.MAX_VALUE);
            int height = node.integer("pxHei", 0, Integer.MAX_VALUE);
            Box area = inRow
                    ? new Box(along, 0, width, height)
                    : inColumn
                            ? new Box(0, along, width, height)
                            : new Box(node.integer("worldX", 0), node.integer("worldY", 0), width, height);
            along += inRow ? width : height;
            String name = node.string("identifier");
            String iid = node.string("iid", name);
            Level level = new Level(node, name, byLabel.containsKey(name) ? iid : name, worldName, area);
            levels.add(level);
            byLabel.putIfAbsent(name, level);
            byLabel.putIfAbsent(iid, level);
            byUid.put(node.string("uid", ""), level);
        }
    }
}

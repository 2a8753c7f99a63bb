package rgame.assets.tilemap.document;

/** Version 1 of the baked form has today's layout, but its trees leave some things out. */
public final class FirstVersion {
    private FirstVersion() {}

    /** Tells whether a tree has a place for enums, an embedded image, or the properties of a world or a collision group. */
    public static boolean mayLackContent(Node node) {
        return switch (node.tag()) {
            case "project", "world" -> true;
            case "tile" -> node.child("objectgroup") != null || anyBelow(node);
            case "image" -> node.child("data") != null;
            case "map", "template", "tileset", "group", "imagelayer" -> anyBelow(node);
            default -> false;
        };
    }

    private static boolean anyBelow(Node node) {
        return node.children().stream().anyMatch(FirstVersion::mayLackContent);
    }
}

package rgame.assets.tilemap.loader;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import rgame.assets.image.Image;
import rgame.assets.image.xml.Xml;
import rgame.assets.tilemap.Tilemap;
import rgame.assets.tilemap.document.Documents;
import rgame.assets.tilemap.document.Node;
import rgame.assets.tilemap.tiled.CustomTypes;
import rgame.assets.tilemap.tiled.WorldReader;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.spi.AssetFile;

/** A loader of one kind of Tiled's files, in XML or JSON. */
abstract class TiledLoader<T> extends DocumentLoader<T> {
    private static final List<String> KINDS = List.of("map", "tileset", "template", "world", "project");

    private final String kind;

    TiledLoader(Class<T> type, String name, String kind, String... extensions) {
        super(type, name, extensions);
        this.kind = kind;
    }

    @Override
    final Node parse(AssetFile file) throws IOException {
        return Documents.tiled(file);
    }

    /** Returns the root if it is of this loader's kind. */
    final Node checked(Node root) throws BadFileException {
        return checked(root, kind);
    }

    static Node checked(Node root, String kind) throws BadFileException {
        if (root.is(kind)) {
            return root;
        }
        String found = KINDS.contains(root.tag())
                ? "a Tiled " + root.tag()
                : root.is(Documents.OTHER_JSON) ? "other JSON" : "XML that starts with <" + root.tag() + ">";
        throw new BadFileException("the file is not a Tiled " + kind + " but " + found).at(root.line(), root.column());
    }

    @Override
    public final List<Limit> limits() {
        return List.of(
                Tilemap.CELLS,
                Limit.INFLATED_SIZE,
                Limit.NESTING,
                Xml.NAMES,
                CustomTypes.CLASS_MEMBERS,
                WorldReader.PATTERN_STEPS,
                Image.PIXELS,
                Image.SIDE);
    }

    @Override
    public final boolean recognizes(AssetFile file) throws IOException {
        String path = file.path().toLowerCase(Locale.ROOT);
        return !(path.endsWith(".json") || path.endsWith(".xml")) || Documents.looksLike(file, kind);
    }
}

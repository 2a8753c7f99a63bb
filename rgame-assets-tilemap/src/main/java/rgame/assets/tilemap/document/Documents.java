package rgame.assets.tilemap.document;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import rgame.core.BadFileException;
import rgame.core.Limits;
import rgame.core.json.Json;
import rgame.core.spi.AssetFile;

/** Reads a file as a tree, by its content. The root's tag says what it is. */
public final class Documents {
    /** The tag of JSON that is none of Tiled's. */
    public static final String OTHER_JSON = "json";

    private static final String LFS_POINTER = "version https://git-lfs.github.com/spec/";

    private Documents() {}

    /** Reads any of Tiled's files. */
    public static Node tiled(AssetFile file) throws IOException {
        return tiled(file.bytes(), file.limits());
    }

    /** Reads an LDtk project or level file. */
    public static Node ldtk(AssetFile file) throws IOException {
        return LdtkJson.convert(file.json(), file.limits());
    }

    /**
     * Tells whether a file of a shared extension is a Tiled file of a kind, or plainly meant as one. A file that has lost
     * its content could have been any, and must not pass unseen.
     */
    public static boolean looksLike(AssetFile file, String kind) throws IOException {
        byte[] bytes = file.bytes();
        // Only ASCII words are sought, which this finds in UTF-16 too.
        String text = new String(bytes, StandardCharsets.ISO_8859_1).replace("\0", "");
        if (bytes.length == 0 || text.startsWith(LFS_POINTER)) {
            return true;
        } else if (kind.equals(ObjectTypes.TAG)) {
            return text.contains("<objecttypes")
                    || file.path().toLowerCase(Locale.ROOT).endsWith("objecttypes.json");
        } else if (!text.contains(kind.equals("template") ? "template" : "tilewidth")
                && !text.contains("\"nextobjectid\"")) {
            return false;
        }
        try {
            Node root = tiled(bytes, file.limits());
            return root.is(kind) && (root.has("tilewidth") || root.child("object") != null);
        } catch (BadFileException e) {
            boolean isMap = text.contains("<map ") || text.contains("\"layers\"");
            return switch (kind) {
                case "map" -> isMap;
                case "tileset" -> !isMap && (text.contains("<tileset ") || text.contains("\"tilecount\""));
                default ->
                    !isMap
                            && (text.contains("<template>")
                                    || (text.contains("\"template\"") && text.contains("\"object\"")));
            };
        }
    }

    private static Node tiled(byte[] bytes, Limits limits) throws IOException {
        for (byte b : bytes) {
            // White space, a byte order mark and the zeros of UTF-16 are all below this, as signed bytes.
            if (b == '<') {
                Node root = TiledXml.parse(bytes, limits);
                return root.is(ObjectTypes.TAG) ? ObjectTypes.ofXml(root) : root;
            } else if (b == '{' || b == '[' || b == '/') {
                return TiledJson.convert(Json.parse(bytes, limits), limits);
            } else if (b > ' ') {
                break;
            }
        }
        throw new BadFileException("the file is neither XML nor JSON");
    }
}

package rgame.app.cli;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import rgame.core.AssetManager;
import rgame.core.spi.AssetFile;

/** Chooses a file's type where nobody has named one. */
public final class FileTypes {
    private static final String ANY_OTHER = "*";
    // Of the types that share files, what a game most likely means comes first. Other loaders follow those that are
    // known to look into a file before they claim it. Manifests are recognized by a guess.
    private static final List<String> PREFERRED = List.of(
            "world", "tilemap", "tileset", "sheet", "ui_atlas", "image", "sound", "song", ANY_OTHER, "manifest");
    private static final int BYTES_TO_SNIFF = 4096;

    private FileTypes() {}

    /** Returns the names of the types whose loaders recognize a file, best first. */
    public static List<String> of(AssetManager assets, String path) {
        List<String> types = new ArrayList<>(assets.tools().typesOf(path));
        if (types.size() < 2) {
            return types;
        }
        AssetFile file = assets.tools().file(path);
        types.sort((one, other) -> rank(one) - rank(other));
        if (types.contains("tilemap") && path.contains("#") && !file.path().contains("#")) {
            prefer("tilemap", "world", types);
        }
        if (types.contains("song") && Music.is(assets, file)) {
            prefer("song", "sound", types);
        }
        return types;
    }

    /** As {@link #of}, but a file that nothing recognizes is text, or else bytes. */
    public static List<String> orFallback(AssetManager assets, String path) {
        List<String> types = of(assets, path);
        return types.isEmpty() ? List.of(isText(assets.tools().file(path)) ? "text" : "bytes") : types;
    }

    /** Returns a type's place in the order of preference, in which wholes also come before their parts. */
    public static int rank(String type) {
        return PREFERRED.indexOf(PREFERRED.contains(type) ? type : ANY_OTHER);
    }

    private static void prefer(String type, String over, List<String> types) {
        int place = types.indexOf(over);
        if (place >= 0) {
            types.remove(type);
            types.add(place, type);
        }
    }

    private static boolean isText(AssetFile file) {
        try (InputStream content = file.open()) {
            byte[] start = content.readNBytes(BYTES_TO_SNIFF);
            boolean utf16 = start.length > 1 && (start[0] ^ start[1]) == 1 && (start[0] & 0xfe) == 0xfe;
            for (byte each : start) {
                if (each == 0) {
                    return utf16;
                }
            }
            return true;
        } catch (IOException leftToTheLoader) {
            return false;
        }
    }
}

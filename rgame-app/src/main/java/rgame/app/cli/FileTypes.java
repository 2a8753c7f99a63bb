package rgame.app.cli;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import rgame.core.AssetManager;
import rgame.core.spi.AssetFile;

/** Chooses a file's type where nobody has named one. */
public final class FileTypes {
    // Of the types that share files, what a game most likely means comes first. A name that is not here is a helper
    // if it has a prefix from the next list, and else a third party's, which knows its own files best.
    private static final List<String> PREFERRED =
            List.of("world", "tilemap", "tileset", "sheet", "ui_atlas", "image", "sound", "song", "manifest", "text");
    private static final List<String> HELPERS = List.of("tiled_", "ldtk_");
    private static final long LARGEST_SOUND = 512 << 10;
    private static final long LARGEST_UNCOMPRESSED_SOUND = 4 << 20;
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
        if (types.contains("song") && isMusic(file)) {
            prefer("song", "sound", types);
        }
        return types;
    }

    /** As {@link #of}, but a file that nothing recognizes is text, or else bytes. */
    static List<String> orFallback(AssetManager assets, String path) {
        List<String> types = of(assets, path);
        return types.isEmpty() ? List.of(isText(assets.tools().file(path)) ? "text" : "bytes") : types;
    }

    private static int rank(String type) {
        for (String prefix : HELPERS) {
            if (type.startsWith(prefix)) {
                return PREFERRED.size();
            }
        }
        return PREFERRED.indexOf(type);
    }

    private static void prefer(String type, String over, List<String> types) {
        int place = types.indexOf(over);
        if (place >= 0) {
            types.remove(type);
            types.add(place, type);
        }
    }

    /** Takes what is longer than about half a minute for music. */
    private static boolean isMusic(AssetFile file) {
        String path = file.path();
        boolean uncompressed = path.regionMatches(true, path.length() - 4, ".wav", 0, 4);
        try {
            return file.size() > (uncompressed ? LARGEST_UNCOMPRESSED_SOUND : LARGEST_SOUND);
        } catch (IOException bakedAsASound) {
            return false;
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

package rgame.core.path;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.core.spelling.Spelling;

/** The order in which the readings of a path are tried. Each reading goes through all layers before the next. */
final class Search {
    private Search() {}

    /** Searches the listings, and after a miss the sources themselves. */
    static @Nullable Location afresh(List<Layer> layers, String path, @Nullable List<String> extensions)
            throws IOException {
        Location found = inListings(layers, path, extensions);
        if (found != null) {
            return found;
        }
        for (Layer layer : layers) {
            layer.recheck(Spelling.folderOf(path));
        }
        return inListings(layers, path, extensions);
    }

    static @Nullable Location inListings(List<Layer> layers, String path, @Nullable List<String> extensions)
            throws IOException {
        Location found = splittingLabel(layers, path, null);
        return found != null || extensions == null ? found : splittingLabel(layers, path, extensions);
    }

    private static @Nullable Location splittingLabel(List<Layer> layers, String path, @Nullable List<String> extensions)
            throws IOException {
        for (int end = path.length(); end > 0; end = path.lastIndexOf('#', end - 1)) {
            for (Layer layer : layers) {
                String stored = layer.find(path.substring(0, end), extensions);
                if (stored != null) {
                    String label = end == path.length() ? null : path.substring(end + 1);
                    return new Location(layer, stored, Spelling.compose(stored), label);
                }
            }
        }
        return null;
    }
}

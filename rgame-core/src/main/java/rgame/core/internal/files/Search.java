package rgame.core.internal.files;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.core.internal.spelling.Spelling;

/** The order in which the readings of a path are tried. Each reading goes through all mounts before the next. */
final class Search {
    private Search() {}

    /** Searches the listings, and after a miss the sources themselves. */
    static @Nullable Location afresh(List<MountedSource> mounted, String path, @Nullable List<String> extensions)
            throws IOException {
        Location found = inListings(mounted, path, extensions);
        if (found != null) {
            return found;
        }
        for (MountedSource mount : mounted) {
            mount.recheck(Spelling.folderOf(path));
        }
        return inListings(mounted, path, extensions);
    }

    static @Nullable Location inListings(List<MountedSource> mounted, String path, @Nullable List<String> extensions)
            throws IOException {
        Location found = splittingLabel(mounted, path, null);
        return found != null || extensions == null ? found : splittingLabel(mounted, path, extensions);
    }

    private static @Nullable Location splittingLabel(
            List<MountedSource> mounted, String path, @Nullable List<String> extensions) throws IOException {
        for (int end = path.length(); end > 0; end = path.lastIndexOf('#', end - 1)) {
            for (MountedSource mount : mounted) {
                String stored = mount.find(path.substring(0, end), extensions);
                if (stored != null) {
                    String label = end == path.length() ? null : path.substring(end + 1);
                    return new Location(mount, stored, Spelling.compose(stored), label, Access.MOUNTS_ONLY);
                }
            }
        }
        return null;
    }
}

package rgame.core.path;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import rgame.core.source.Source;
import rgame.core.spelling.DiskNames;
import rgame.core.spelling.Spelling;

/** One mounted source, with the listings of the folders that were needed so far. */
public final class Layer {
    private final Source source;
    private final @Nullable Path disk;
    private final @Nullable Path realDisk;
    private final List<String> diskSpellings;
    private final Map<String, Listing> listings = new ConcurrentHashMap<>();

    /** Takes a source that is connected. */
    public Layer(Source source) {
        this.source = source;
        Path folder = source.folder().orElse(null);
        Path real = folder == null ? null : realPathOf(folder);
        this.disk = folder;
        this.realDisk = real;
        this.diskSpellings = folder == null || real == null
                ? List.of()
                : List.of(
                        Spelling.normalize(DiskNames.textOf(folder.toAbsolutePath())),
                        Spelling.normalize(DiskNames.textOf(real)));
    }

    private static Path realPathOf(Path folder) {
        try {
            return folder.toRealPath();
        } catch (IOException gone) {
            return folder.toAbsolutePath();
        }
    }

    /** Returns what is mounted. */
    public Source source() {
        return source;
    }

    /** Returns where a stored path is on disk, or null if this source is no folder. */
    public @Nullable Path onDisk(String stored) {
        return disk == null ? null : DiskNames.resolve(disk, stored);
    }

    /** Returns the absolute form of a path from this mount, or null if this source is no folder. */
    @Nullable
    String absolute(String path) {
        return diskSpellings.isEmpty() ? null : Spelling.normalize(Spelling.join(diskSpellings.get(0), path));
    }

    /** Returns an absolute path as a path from this mount, or null if it lies elsewhere. */
    @Nullable
    String relative(String absolute) {
        for (String root : diskSpellings) {
            String start = Spelling.join(root, "");
            if (absolute.startsWith(start) || absolute.equals(root)) {
                return absolute.substring(Math.min(start.length(), absolute.length()));
            }
        }
        return null;
    }

    boolean holdsRealPath(Path real) {
        return realDisk != null && real.startsWith(realDisk);
    }

    /**
     * Returns the stored path of the file that a path names: the exact match, else the only one in another letter case.
     *
     * @param extensions those to complete the name with, or null to take it whole
     */
    @Nullable
    String find(String path, @Nullable List<String> extensions) throws IOException {
        Listing known = extensions == null ? listings.get(Spelling.folderOf(path)) : null;
        return known != null && known.hasExactly(Spelling.nameOf(path)) ? path : search(path, extensions);
    }

    private @Nullable String search(String path, @Nullable List<String> extensions) throws IOException {
        String folder = Spelling.folderOf(path);
        String name = Spelling.nameOf(path);
        List<String> matches = new ArrayList<>();
        for (String stored : foldersNamed(folder)) {
            Listing listing = listing(stored);
            if (extensions == null && stored.equals(folder) && listing.hasExactly(name)) {
                return path;
            }
            for (String match : extensions == null ? listing.named(name) : listing.completing(name, extensions)) {
                matches.add(Spelling.join(stored, match));
            }
        }
        return matches.size() > 1 ? exactAmong(matches, path) : matches.isEmpty() ? null : matches.get(0);
    }

    private String exactAmong(List<String> matches, String path) throws PathException {
        List<String> exact = new ArrayList<>();
        for (String match : matches) {
            if (Spelling.compose(match).startsWith(path)) {
                exact.add(match);
            }
        }
        if (exact.size() == 1) {
            return exact.get(0);
        }
        Collections.sort(matches);
        throw new PathException(
                "\"" + path + "\" is ambiguous in " + source.name() + ": it could be " + String.join(" or ", matches),
                "Spell out the one you mean, or rename the other.");
    }

    /** Returns the stored paths of the folders that match in any letter case. */
    List<String> foldersNamed(String folder) throws IOException {
        List<String> found = List.of("");
        int start = 0;
        while (start < folder.length() && !found.isEmpty()) {
            int slash = folder.indexOf('/', start);
            int end = slash < 0 ? folder.length() : slash;
            List<String> deeper = new ArrayList<>();
            for (String parent : found) {
                for (String name : listing(parent).named(folder.substring(start, end) + "/")) {
                    deeper.add(Spelling.join(parent, name.substring(0, name.length() - 1)));
                }
            }
            found = deeper;
            start = end + 1;
        }
        return found;
    }

    Listing listing(String stored) throws IOException {
        Listing listing = listings.get(stored);
        return listing != null ? listing : listOnce(stored);
    }

    private synchronized Listing listOnce(String stored) throws IOException {
        Listing listing = listings.get(stored);
        if (listing == null) {
            listing = new Listing(source.version(stored), source.list(stored));
            listings.put(stored, listing);
        }
        return listing;
    }

    /** Forgets those listings on the way to a folder, its own included, that may be out of date. */
    void recheck(String folder) throws IOException {
        int end = 0;
        while (true) {
            List<String> level = foldersNamed(folder.substring(0, end));
            for (String stored : level) {
                Listing listing = listings.get(stored);
                if (listing != null
                        && (listing.version == Source.UNKNOWN || listing.version != source.version(stored))) {
                    listings.remove(stored, listing);
                }
            }
            if (level.isEmpty() || end == folder.length()) {
                return;
            }
            int slash = folder.indexOf('/', end + 1);
            end = slash < 0 ? folder.length() : slash;
        }
    }

    /** Forgets every listing. */
    public synchronized void forget() {
        listings.clear();
    }
}

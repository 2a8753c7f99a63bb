package rgame.core.internal.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import rgame.core.internal.spelling.DiskNames;
import rgame.core.internal.spelling.Spelling;
import rgame.core.source.Source;

/** One mounted source, with the listings of the folders that were needed so far. */
public final class MountedSource {
    private final Source source;
    private final @Nullable Path disk;
    private final @Nullable Path realDisk;
    private final List<String> diskSpellings;
    private final Map<String, Listing> listings = new ConcurrentHashMap<>();

    /** Takes a source that is connected. */
    public MountedSource(Source source) {
        this.source = source;
        Path folder = source.folder().orElse(null);
        Path real = folder == null ? null : realOrAbsolute(folder);
        this.disk = folder;
        this.realDisk = real;
        this.diskSpellings = folder == null || real == null
                ? List.of()
                : List.of(
                        Spelling.normalize(DiskNames.textOf(folder.toAbsolutePath())),
                        Spelling.normalize(DiskNames.textOf(real)));
    }

    private static Path realOrAbsolute(Path folder) {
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
            boolean below = absolute.length() == root.length() || absolute.startsWith("/", start.length() - 1);
            if (below && (absolute.startsWith(root) || isOtherCaseOf(root, absolute))) {
                return absolute.substring(Math.min(start.length(), absolute.length()));
            }
        }
        return null;
    }

    /** Windows and macOS take a folder's name in any letter case. Whether this disk does, only it can say. */
    private static boolean isOtherCaseOf(String root, String absolute) {
        if (!absolute.regionMatches(true, 0, root, 0, root.length())) {
            return false;
        }
        Path one = DiskNames.pathOf(root);
        Path other = DiskNames.pathOf(absolute.substring(0, root.length()));
        try {
            return one != null && other != null && Files.isSameFile(one, other);
        } catch (IOException missing) {
            return false;
        }
    }

    /** Returns where a stored path is once all links are followed, or null if it is gone or this source is no folder. */
    @Nullable
    Path realPathOf(String stored) throws IOException {
        Path path = onDisk(stored);
        try {
            return path == null ? null : path.toRealPath();
        } catch (NoSuchFileException gone) {
            return null;
        }
    }

    /** Tells whether a listed file is gone, and then forgets the listings. */
    boolean hasLost(String stored) throws IOException {
        try {
            source.size(stored);
            return false;
        } catch (NoSuchFileException gone) {
            forget();
            return true;
        }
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
        String folder = Spelling.folderOf(path);
        String name = Spelling.nameOf(path);
        Listing known = listings.get(folder);
        if (extensions == null && known != null && known.hasExactly(name)) {
            return path;
        }
        List<String> matches = new ArrayList<>();
        for (String stored : foldersNamed(folder)) {
            Listing listing = listing(stored);
            for (String match : extensions == null ? listing.named(name) : listing.completing(name, extensions)) {
                matches.add(Spelling.join(stored, match));
            }
        }
        return matches.size() > 1 ? exactAmong(matches, path) : matches.isEmpty() ? null : matches.get(0);
    }

    private String exactAmong(List<String> matches, String path) throws PathException {
        List<String> exact = new ArrayList<>();
        for (String match : matches) {
            if (match.equals(path)) {
                return match;
            } else if (Spelling.compose(match).startsWith(path)) {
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
        return foldersNamed(folder, null);
    }

    /** As {@link #foldersNamed(String)}, by {@link #listing(String, Set)}. */
    List<String> foldersNamed(String folder, @Nullable Set<Listing> upToDate) throws IOException {
        List<String> found = List.of("");
        int start = 0;
        while (start < folder.length() && !found.isEmpty()) {
            int slash = folder.indexOf('/', start);
            int end = slash < 0 ? folder.length() : slash;
            List<String> deeper = new ArrayList<>();
            for (String parent : found) {
                for (String name : listing(parent, upToDate).named(folder.substring(start, end) + "/")) {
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

    /** Given a set, lists a folder again if it may have changed, unless its listing is in that set; and puts it there. */
    Listing listing(String stored, @Nullable Set<Listing> upToDate) throws IOException {
        if (upToDate == null) {
            return listing(stored);
        }
        Listing known = listings.get(stored);
        if (known != null
                && !upToDate.contains(known)
                && (known.version == Source.UNKNOWN || known.version != source.version(stored))) {
            listings.remove(stored, known);
        }
        Listing listing = listing(stored);
        upToDate.add(listing);
        return listing;
    }

    boolean isListed(String stored) {
        return listings.containsKey(stored);
    }

    private synchronized Listing listOnce(String stored) throws IOException {
        Listing listing = listings.get(stored);
        if (listing == null) {
            listing = new Listing(source.version(stored), source.list(stored));
            listings.put(stored, listing);
        }
        return listing;
    }

    /** Brings the listings on the way to a folder up to date, and its own. */
    void recheck(String folder) throws IOException {
        Set<Listing> upToDate = new HashSet<>();
        for (String stored : foldersNamed(folder, upToDate)) {
            listing(stored, upToDate);
        }
    }

    /** Forgets every listing. */
    public synchronized void forget() {
        listings.clear();
    }
}

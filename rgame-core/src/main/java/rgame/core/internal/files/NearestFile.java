package rgame.core.internal.files;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import rgame.core.internal.spelling.NearMiss;
import rgame.core.internal.spelling.Spelling;

/** Guesses which file a missing one was meant to be. A miss must stay cheap, so it lists only a few folders for that. */
public final class NearestFile {
    private static final int MOST_NEW_LISTINGS = 8;
    private static final int MOST_NAMES = 2000;

    private final MountedSource source;
    private final String path;
    private final List<String> candidates;
    private final Set<String> seen = new HashSet<>();
    private int listings;
    private int names;

    private NearestFile(MountedSource source, String path, List<String> candidates) {
        this.source = source;
        this.path = path;
        this.candidates = candidates;
    }

    /** Returns the path of a file whose name is near that of a normal path. */
    public static Optional<String> to(String path, Mounts mounts) throws IOException {
        List<String> candidates = new ArrayList<>();
        for (MountedSource source : mounts.visible(false)) {
            new NearestFile(source, path, candidates).collect();
        }
        candidates.sort(null);
        return NearMiss.among(candidates, path);
    }

    private void collect() throws IOException {
        Deque<String> folders = new ArrayDeque<>(source.foldersNamed(Spelling.folderOf(path)));
        folders.addAll(likelyFolders());
        folders.add("");
        while (!folders.isEmpty() && names < MOST_NAMES) {
            String folder = folders.remove();
            if (seen.add(folder) && (source.isListed(folder) || ++listings <= MOST_NEW_LISTINGS)) {
                for (String name : source.listing(folder).names) {
                    if (++names > MOST_NAMES) {
                        break;
                    } else if (name.endsWith("/")) {
                        folders.add(Spelling.join(folder, name.substring(0, name.length() - 1)));
                    } else {
                        candidates.add(Spelling.compose(Spelling.join(folder, name)));
                    }
                }
            }
        }
    }

    /** Returns the folders on the way, and those in them that are named like the file's own: a slip, or a lost "../". */
    private List<String> likelyFolders() throws IOException {
        String own = Spelling.folderOf(path);
        List<String> likely = new ArrayList<>();
        for (String above = own; !above.equals(Spelling.folderOf(above)); ) {
            above = Spelling.folderOf(above);
            for (String stored : source.foldersNamed(above)) {
                List<String> children = new ArrayList<>();
                for (String name : source.listing(stored).names) {
                    if (name.endsWith("/")) {
                        children.add(Spelling.join(stored, name.substring(0, name.length() - 1)));
                    }
                }
                NearMiss.among(children, own).ifPresent(likely::add);
                likely.add(stored);
            }
        }
        return likely;
    }
}

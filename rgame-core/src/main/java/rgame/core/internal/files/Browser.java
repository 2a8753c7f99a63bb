package rgame.core.internal.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import rgame.core.internal.spelling.Glob;
import rgame.core.internal.spelling.Spelling;

/**
 * One look at the mounts as a merged tree, for one thread. It asks each source about each folder once, however many lists
 * and globs lead there.
 */
public final class Browser {
    // Links that branch and meet again can lead to one folder in more ways than a walk could ever take.
    private static final int MOST_LINKS = 10_000;

    private record Tree(String folder, boolean deep, boolean unlisted) {}

    /** A folder that a walk has entered, with its real place on disk if it has one. */
    private record Visit(
            String stored, @Nullable Path real, @Nullable Visit parent) {
        boolean isInside(Path folder) {
            return (real != null && real.startsWith(folder)) || (parent != null && parent.isInside(folder));
        }
    }

    private final Mounts mounts;
    private final Set<Listing> upToDate = new HashSet<>();
    private final Map<Tree, GlobIndex> trees = new HashMap<>();

    /** Browses these mounts, or their list in strict mode. */
    public Browser(Mounts mounts) {
        this.mounts = mounts;
    }

    /** Returns the sorted paths of the files in a normal folder, or of all below it. */
    public List<String> files(String folder, boolean deep, Access access) throws IOException {
        String inside = Spelling.climbs(folder) ? References.reentering(mounts.all(), folder) : folder;
        SortedSet<String> files = new TreeSet<>();
        if (Spelling.isAbsolute(inside)) {
            MountedSource holder = mounts.holding(Spelling.join(inside, "*"), access);
            String relative = holder == null ? null : holder.relative(inside);
            if (holder == null || relative == null) {
                throw PathException.outside(inside, Spelling.join(inside, "*"));
            }
            walk(holder, relative, deep).forEach(path -> files.add(String.valueOf(holder.absolute(path))));
            return List.copyOf(files);
        }
        Set<String> covered = new HashSet<>();
        for (MountedSource source : mounts.visible(access.unlisted())) {
            List<String> own = walk(source, inside, deep);
            own.removeIf(path -> covered.contains(Spelling.fold(path)));
            own.forEach(path -> covered.add(Spelling.fold(path)));
            files.addAll(own);
        }
        return List.copyOf(files);
    }

    /** Returns the sorted paths of the files that a normal pattern matches. */
    public List<String> matching(String pattern, boolean unlisted) throws IOException {
        Glob glob = new Glob(pattern);
        Tree tree = new Tree(glob.folder(), glob.isDeep(), unlisted);
        GlobIndex index = trees.get(tree);
        if (index == null) {
            index = new GlobIndex(files(tree.folder(), tree.deep(), new Access(unlisted, null)));
            trees.put(tree, index);
        }
        return index.matching(glob);
    }

    /** Tells whether a relative path with wildcards is also the plain name of a file, in the folders seen so far. */
    public boolean namesFile(String path, List<String> extensions, boolean unlisted) throws IOException {
        return Search.inListings(mounts.visible(unlisted), path, extensions) != null;
    }

    /** Returns the sorted names of a folder's files of one extension, from the listings as they are. */
    public List<String> namesWithExtension(String folder, String extension, Access access) throws IOException {
        boolean absolute = Spelling.isAbsolute(folder);
        MountedSource holder = absolute ? mounts.holding(Spelling.join(folder, "*"), access) : null;
        String inside = holder == null ? folder : holder.relative(folder);
        if (inside == null || (absolute && holder == null)) {
            return List.of();
        }
        SortedSet<String> names = new TreeSet<>();
        for (MountedSource source : holder == null ? mounts.visible(false) : List.of(holder)) {
            for (String stored : source.foldersNamed(inside)) {
                names.addAll(source.listing(stored).withExtension(extension));
            }
        }
        return List.copyOf(names);
    }

    private List<String> walk(MountedSource source, String top, boolean deep) throws IOException {
        List<String> files = new ArrayList<>();
        Deque<Visit> unvisited = new ArrayDeque<>();
        for (String stored : source.foldersNamed(top, upToDate)) {
            enter(source, stored, null, unvisited);
        }
        int links = 0;
        while (!unvisited.isEmpty()) {
            Visit visit = unvisited.remove();
            if (isLink(visit) && ++links > MOST_LINKS) {
                throw new PathException(
                        "a walk through " + source.source().name() + " meets over " + MOST_LINKS + " links to folders",
                        "Remove links that lead to one another's folders.");
            }
            for (String name : source.listing(visit.stored(), upToDate).names) {
                if (!name.endsWith("/")) {
                    files.add(Spelling.compose(Spelling.join(visit.stored(), name)));
                } else if (deep) {
                    enter(
                            source,
                            Spelling.join(visit.stored(), name.substring(0, name.length() - 1)),
                            visit,
                            unvisited);
                }
            }
        }
        return files;
    }

    /** Keeps a walk inside the mounts, and out of a link that leads back to where it has come from. */
    private void enter(MountedSource source, String stored, @Nullable Visit parent, Deque<Visit> unvisited)
            throws IOException {
        Path real = source.realPathOf(stored);
        if (real == null || (mounts.allows(source, real) && (parent == null || !parent.isInside(real)))) {
            unvisited.add(new Visit(stored, real, parent));
        }
    }

    private static boolean isLink(Visit visit) {
        Visit parent = visit.parent();
        return visit.real() != null
                && parent != null
                && !Objects.equals(visit.real().getParent(), parent.real());
    }
}

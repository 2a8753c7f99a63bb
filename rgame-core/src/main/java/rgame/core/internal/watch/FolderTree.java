package rgame.core.internal.watch;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import rgame.core.internal.spelling.DiskNames;
import rgame.core.internal.spelling.Spelling;

/**
 * What a tree of files looked like when it was last scanned. Events get lost and reordered, so they only say where to
 * scan again; the difference says what changed.
 *
 * <p>A folder behind a link is entered only once it is {@linkplain #use used}. A link may lead to a whole disk or round
 * in a circle, and only the manager knows whether it stays inside the mounts.
 */
final class FolderTree {
    private record Folder(Map<String, DiskEntry> children, boolean behindLink) {}

    private final Path root;
    private final Notifications notifications;
    // These two are read without the lock, so that listing a folder does not wait for a scan.
    private final Map<String, Folder> folders = new ConcurrentHashMap<>();
    private final Set<String> used = ConcurrentHashMap.newKeySet();
    private final Map<String, DiskEntry> links = new HashMap<>();
    private final Set<Object> changedInodes = new HashSet<>();
    private Set<String> changed = new HashSet<>();
    private DiskEntry rootEntry;

    FolderTree(Path root, Notifications notifications) {
        this.root = root;
        this.notifications = notifications;
        this.rootEntry = DiskEntry.at(root);
        enterSilently("", false);
    }

    boolean hasFolder(String path) {
        return folders.containsKey(path);
    }

    /** Returns what the last scan found at a path. */
    DiskEntry entryAt(String path) {
        Folder parent = folders.get(Spelling.folderOf(path));
        return DiskEntry.orMissing(parent == null ? null : parent.children().get(Spelling.nameOf(path)));
    }

    /** Notes that somebody reads a folder. Its later changes are found, even if it lies behind a link. */
    void use(String path) {
        used.add(path);
        if (hasFolder(path) || path.isEmpty()) {
            return;
        }
        use(Spelling.folderOf(path));
        synchronized (this) {
            if (!hasFolder(path) && entryAt(path).isFolder() && mayEnter(path, true)) {
                enterSilently(path, true);
            }
        }
    }

    /** Scans a known folder again. New folders in it are always entered, known ones only if deep. */
    synchronized void rescan(String path, boolean deep) {
        Folder known = folders.get(path);
        if (known != null) {
            scan(path, known.behindLink(), deep);
        }
    }

    void rescanUsed() {
        used.forEach(path -> rescan(path, false));
    }

    /** Nobody listens to the root's parent, so only a look tells that the root was replaced. */
    synchronized void checkRoot() {
        DiskEntry now = DiskEntry.at(root);
        if (!now.equals(rootEntry) || hasLostItsWatch("")) {
            rootEntry = now;
            rescan("", true);
        }
    }

    /** No event names a link when its target is saved, made or replaced. */
    synchronized void checkLinks() {
        for (String link : List.copyOf(links.keySet())) {
            if (!DiskEntry.at(DiskNames.resolve(root, link)).equals(links.get(link))) {
                rescan(Spelling.folderOf(link), false);
            } else if (hasLostItsWatch(link)) {
                rescan(link, true);
            }
        }
    }

    /** A folder that is deleted and made again often gets its old inode, and so looks the same. */
    private boolean hasLostItsWatch(String path) {
        return hasFolder(path) && !notifications.isListeningTo(path);
    }

    /** Returns the paths that scans have found changed since the last call. */
    synchronized Set<String> takeChanges() {
        rescanOtherNamesOfChangedFiles();
        Set<String> taken = changed;
        changed = new HashSet<>();
        return taken;
    }

    private void rescanOtherNamesOfChangedFiles() {
        for (String path : changedInodes.isEmpty() ? List.<String>of() : List.copyOf(folders.keySet())) {
            if (childrenOf(path).values().stream().anyMatch(file -> changedInodes.contains(file.identity()))) {
                rescan(path, false);
            }
        }
        changedInodes.clear();
    }

    private void enterSilently(String path, boolean behindLink) {
        Set<String> earlier = changed;
        changed = new HashSet<>();
        scan(path, behindLink, true);
        changed = earlier;
    }

    private void scan(String folder, boolean behindLink, boolean deep) {
        Path disk = DiskNames.resolve(root, folder);
        notifications.listenTo(folder, disk);
        Map<String, DiskEntry> before = childrenOf(folder);
        Map<String, DiskEntry> now = read(disk);
        folders.put(folder, new Folder(now, behindLink));
        before.forEach((name, was) -> {
            if (!now.containsKey(name)) {
                forget(Spelling.join(folder, name));
            }
        });
        now.forEach((name, is) -> {
            DiskEntry was = DiskEntry.orMissing(before.get(name));
            boolean differs = !is.equals(was);
            if (differs || is.isFolder()) {
                String path = Spelling.join(folder, name);
                if (differs) {
                    noteChange(path, was, is, behindLink);
                }
                boolean linked = behindLink || is.isLink();
                if (is.isFolder() && (deep || differs || !hasFolder(path)) && mayEnter(path, linked)) {
                    scan(path, linked, true);
                }
            }
        });
    }

    private void noteChange(String path, DiskEntry was, DiskEntry is, boolean behindLink) {
        // The files in a plain folder speak for it.
        if (!is.isFolder() || was.isFile() || is.isLink() || behindLink) {
            forget(path);
        }
        if (is.isLink()) {
            links.put(path, is);
        } else {
            links.remove(path);
        }
        if (was.isFile() && was.identity() != null) {
            changedInodes.add(was.identity());
        }
    }

    private void forget(String path) {
        changed.add(path);
        links.remove(path);
        Folder folder = folders.remove(path);
        if (folder != null) {
            notifications.ignore(path);
            folder.children().keySet().forEach(name -> forget(Spelling.join(path, name)));
        }
    }

    private boolean mayEnter(String path, boolean linked) {
        return !Spelling.nameOf(path).equals(".git") && (!linked || used.contains(path));
    }

    private Map<String, DiskEntry> childrenOf(String path) {
        Folder folder = folders.get(path);
        return folder == null ? Map.of() : folder.children();
    }

    private static Map<String, DiskEntry> read(Path folder) {
        try {
            return DiskEntry.allIn(folder);
        } catch (IOException unreadable) {
            return Map.of();
        }
    }
}

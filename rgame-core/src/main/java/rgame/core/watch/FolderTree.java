package rgame.core.watch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import rgame.core.spelling.DiskNames;
import rgame.core.spelling.Spelling;

/**
 * What a tree of files looked like when it was last scanned. Events get lost and reordered, so they only say where to
 * scan again; the difference says what changed.
 */
final class FolderTree {
    private final Path root;
    private final boolean followsLinks;
    private final BiConsumer<String, Path> beforeScan;
    private final Map<String, Map<String, BasicFileAttributes>> folders = new HashMap<>();
    private final Set<Object> changedFiles = new HashSet<>();

    FolderTree(Path root, boolean followsLinks, BiConsumer<String, Path> beforeScan) {
        this.root = root;
        this.followsLinks = followsLinks;
        this.beforeScan = beforeScan;
    }

    boolean isFolder(String path) {
        return folders.containsKey(path);
    }

    /** Adds the files that differ to {@code changed}. New folders are always entered, known ones only if deep. */
    void rescan(String folder, boolean deep, Set<String> changed) {
        Path disk = DiskNames.resolve(root, folder);
        beforeScan.accept(folder, disk);
        Map<String, BasicFileAttributes> now = scan(disk);
        Map<String, BasicFileAttributes> before = Objects.requireNonNullElse(folders.put(folder, now), Map.of());
        Set<String> names = new HashSet<>(before.keySet());
        names.addAll(now.keySet());
        for (String name : names) {
            String path = Spelling.join(folder, name);
            BasicFileAttributes was = before.get(name);
            BasicFileAttributes is = now.get(name);
            if (is != null && is.isDirectory()) {
                if ((deep || !isFolder(path)) && mayEnter(DiskNames.resolve(disk, name))) {
                    rescan(path, true, changed);
                }
            } else {
                forget(path, changed);
                if (was == null || is == null || differ(was, is)) {
                    changed.add(path);
                    if (was != null && was.fileKey() != null) {
                        changedFiles.add(was.fileKey());
                    }
                }
            }
        }
    }

    /** Rescans the folders that have a link to a file that has changed, since no event names the link. */
    void rescanLinks(Set<String> changed) {
        for (String folder : changedFiles.isEmpty() ? List.<String>of() : List.copyOf(folders.keySet())) {
            if (folders.getOrDefault(folder, Map.of()).values().stream()
                    .anyMatch(file -> changedFiles.contains(file.fileKey()))) {
                rescan(folder, false, changed);
            }
        }
        changedFiles.clear();
    }

    private void forget(String folder, Set<String> changed) {
        for (String name : Objects.requireNonNullElse(folders.remove(folder), Map.<String, Object>of())
                .keySet()) {
            changed.add(Spelling.join(folder, name));
            forget(Spelling.join(folder, name), changed);
        }
    }

    private boolean mayEnter(Path folder) {
        if (!Files.isSymbolicLink(folder)) {
            return !folder.endsWith(".git");
        }
        try {
            Path target = folder.toRealPath();
            for (Path above = folder.getParent(); above != null; above = above.getParent()) {
                if (above.toRealPath().startsWith(target)) {
                    return false;
                }
            }
            return followsLinks || target.startsWith(root.toRealPath());
        } catch (IOException gone) {
            return false;
        }
    }

    private static Map<String, BasicFileAttributes> scan(Path folder) {
        try {
            return FolderScan.of(folder);
        } catch (IOException unreadable) {
            return Map.of();
        }
    }

    private static boolean differ(BasicFileAttributes a, BasicFileAttributes b) {
        return a.size() != b.size()
                || !a.lastModifiedTime().equals(b.lastModifiedTime())
                || !Objects.equals(a.fileKey(), b.fileKey());
    }
}

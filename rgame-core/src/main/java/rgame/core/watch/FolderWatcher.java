package rgame.core.watch;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rgame.core.spelling.DiskNames;
import rgame.core.spelling.Spelling;

/**
 * Reports saved files below a folder. On Linux it listens. Elsewhere it scans twice a second, because the JDK's own
 * watcher takes up to 10 s on macOS, and on Windows keeps folders from being renamed.
 */
public final class FolderWatcher implements Closeable {
    private static final long SCAN_MILLIS = 500;
    private static final long ROOT_CHECK_MILLIS = 100;
    // A save is several events. Waiting for a pause makes them one change, and skips most half-written files.
    private static final long QUIET_MILLIS = 30;
    private static final long LONGEST_BATCH_MILLIS = 120;

    private final Path root;
    private final Consumer<Set<String>> listener;
    private final WatchService service;
    private final FolderTree tree;
    // A linked folder has one key under two paths.
    private final Map<WatchKey, Set<String>> watched = new HashMap<>();
    private final Thread thread = new Thread(this::run, "rgame-watcher");
    private boolean scanning;
    private @Nullable Object rootIdentity;

    private FolderWatcher(Path root, boolean followsLinks, boolean scanning, Consumer<Set<String>> listener)
            throws IOException {
        this.root = root;
        this.scanning = scanning;
        this.listener = listener;
        this.service = root.getFileSystem().newWatchService();
        this.tree = new FolderTree(root, followsLinks, this::listenTo);
    }

    /** Starts watching. Every change after this returns is reported, on a thread of the watcher's own. */
    public static FolderWatcher start(Path root, boolean followsLinks, Consumer<Set<String>> listener)
            throws IOException {
        return start(root, followsLinks, !"Linux".equals(System.getProperty("os.name")), listener);
    }

    static FolderWatcher start(Path root, boolean followsLinks, boolean scanning, Consumer<Set<String>> listener)
            throws IOException {
        FolderWatcher watcher = new FolderWatcher(root, followsLinks, scanning, listener);
        watcher.tree.rescan("", true, new HashSet<>());
        watcher.thread.setDaemon(true);
        watcher.thread.start();
        return watcher;
    }

    @Override
    public void close() throws IOException {
        service.close();
        try {
            thread.join(1000);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void run() {
        try {
            while (true) {
                Set<String> changed = nextChanges();
                if (!changed.isEmpty()) {
                    listener.accept(changed);
                }
            }
        } catch (ClosedWatchServiceException | InterruptedException closed) {
            watched.clear();
        }
    }

    private Set<String> nextChanges() throws InterruptedException {
        Set<String> changed = new HashSet<>();
        Map<String, Boolean> deepByFolder = new HashMap<>();
        WatchKey key = service.poll(scanning ? SCAN_MILLIS : ROOT_CHECK_MILLIS, MILLISECONDS);
        long deadline = System.nanoTime() + MILLISECONDS.toNanos(LONGEST_BATCH_MILLIS);
        while (key != null) {
            collect(key, deepByFolder, changed);
            key = System.nanoTime() < deadline ? service.poll(QUIET_MILLIS, MILLISECONDS) : null;
        }
        // Nobody listens to the root's parent, so only a look tells that the root was replaced.
        if (scanning || !Objects.equals(rootIdentity, identityOf(root))) {
            deepByFolder.put("", true);
        }
        deepByFolder.forEach((folder, deep) -> {
            if (tree.isFolder(folder)) {
                tree.rescan(folder, deep, changed);
            }
        });
        tree.rescanLinks(changed);
        return changed;
    }

    private void collect(WatchKey key, Map<String, Boolean> deepByFolder, Set<String> changed) {
        Set<String> folders = watched.getOrDefault(key, Set.of());
        for (WatchEvent<?> event : key.pollEvents()) {
            for (String folder : folders) {
                if (event.context() instanceof Path name) {
                    deepByFolder.putIfAbsent(folder, false);
                    String path = Spelling.join(folder, DiskNames.nameOf(root.resolve(name)));
                    if (tree.isFolder(path)) {
                        deepByFolder.put(path, true);
                    } else {
                        // A quick save of the same length may leave no trace for the scan.
                        changed.add(path);
                    }
                } else {
                    deepByFolder.put(folder, true); // Events overflowed.
                }
            }
        }
        if (!key.reset()) {
            folders.forEach(folder -> deepByFolder.put(folder, true));
            watched.remove(key);
        }
    }

    private void listenTo(String folder, Path disk) {
        if (folder.isEmpty()) {
            rootIdentity = identityOf(root);
        }
        try {
            if (!scanning) {
                WatchKey key = disk.register(service, ENTRY_CREATE, ENTRY_DELETE, ENTRY_MODIFY);
                Set<String> folders = watched.computeIfAbsent(key, unused -> new HashSet<>());
                folders.removeIf(known -> !Files.isDirectory(DiskNames.resolve(root, known)));
                folders.add(folder);
            }
        } catch (IOException e) {
            // Unless the folder has just gone, the system is out of watches.
            scanning = !(e instanceof NoSuchFileException) && Files.isReadable(disk);
        }
    }

    private static @Nullable Object identityOf(Path folder) {
        BasicFileAttributes attributes = FolderScan.attributesOf(folder);
        return attributes == null ? null : attributes.fileKey();
    }
}

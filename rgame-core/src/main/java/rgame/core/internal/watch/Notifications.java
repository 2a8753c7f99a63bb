package rgame.core.internal.watch;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.core.internal.log.Log;
import rgame.core.internal.spelling.DiskNames;

/** The system's word of where something has changed. Once it refuses one folder, all its watches are given back. */
class Notifications {
    /** Something happened to a name in a folder or, with no name, to anything below the folder. */
    record Hint(String folder, @Nullable String name) {}

    private final Path root;
    private final Map<String, WatchKey> keys = new HashMap<>();
    // A linked folder has one key under several paths.
    private final Map<WatchKey, Set<String>> folders = new HashMap<>();
    private volatile @Nullable WatchService service;

    /** Starts switched off. */
    Notifications(Path root) {
        this.root = root;
    }

    void switchOn() {
        try {
            service = root.getFileSystem().newWatchService();
        } catch (IOException e) {
            giveUp(e, "max_user_instances");
        }
    }

    boolean isOn() {
        return service != null;
    }

    synchronized boolean isListeningTo(String folder) {
        return keys.containsKey(folder);
    }

    synchronized void switchOff() {
        WatchService closing = service;
        service = null;
        keys.clear();
        folders.clear();
        try {
            if (closing != null) {
                closing.close();
            }
        } catch (IOException e) {
            Log.warn("The watches of " + root + " could not be given back", e);
        }
    }

    synchronized void listenTo(String folder, Path disk) {
        WatchService open = service;
        if (open == null) {
            return;
        }
        try {
            WatchKey key = register(disk, open);
            if (!key.equals(keys.get(folder))) {
                ignore(folder);
                keys.put(folder, key);
                folders.computeIfAbsent(key, unused -> new HashSet<>()).add(folder);
            }
        } catch (NoSuchFileException | NotDirectoryException | AccessDeniedException nothingToRead) {
            ignore(folder);
        } catch (IOException e) {
            giveUp(e, "max_user_watches");
        }
    }

    WatchKey register(Path disk, WatchService open) throws IOException {
        return disk.register(open, ENTRY_CREATE, ENTRY_DELETE, ENTRY_MODIFY);
    }

    synchronized void ignore(String folder) {
        WatchKey key = keys.remove(folder);
        Set<String> sharing = key == null ? null : folders.get(key);
        if (key != null && sharing != null && sharing.remove(folder) && sharing.isEmpty()) {
            folders.remove(key);
            key.cancel();
        }
    }

    /** Waits for the next events of one folder. Returns none if the time is up first, or this is switched off. */
    List<Hint> await(Duration longest) throws InterruptedException {
        WatchService open = service;
        try {
            WatchKey key = open == null ? null : open.poll(longest.toNanos(), NANOSECONDS);
            return key == null ? List.of() : hintsOf(key);
        } catch (ClosedWatchServiceException switchedOff) {
            return List.of();
        }
    }

    private synchronized List<Hint> hintsOf(WatchKey key) {
        List<WatchEvent<?>> events = key.pollEvents();
        boolean folderIsGone = !key.reset();
        List<Hint> hints = new ArrayList<>();
        for (String folder : folders.getOrDefault(key, Set.of())) {
            for (WatchEvent<?> event : events) {
                // An event with no name says that others were lost.
                String name = event.context() instanceof Path child ? DiskNames.nameOf(root.resolve(child)) : null;
                hints.add(new Hint(folder, name));
            }
            if (folderIsGone) {
                hints.add(new Hint(folder, null));
            }
        }
        return hints;
    }

    private void giveUp(IOException cause, String limit) {
        switchOff();
        Log.warn("Scanning " + root + " for saves, which is slower than listening: " + cause.getMessage()
                + ". Raise fs.inotify." + limit + " with sysctl.");
    }
}

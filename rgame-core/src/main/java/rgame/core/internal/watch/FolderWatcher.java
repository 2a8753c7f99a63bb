package rgame.core.internal.watch;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.Closeable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import java.util.function.Predicate;
import rgame.core.internal.log.Log;
import rgame.core.internal.spelling.Spelling;
import rgame.core.internal.watch.Notifications.Hint;

/**
 * Reports saved files below a folder. On Linux it listens, for as long as the system has watches to give. Otherwise it
 * scans, because the JDK's own watcher takes up to 10 s on macOS, and on Windows keeps folders from being renamed.
 */
public final class FolderWatcher implements Closeable {
    private static final Duration TICK = Duration.ofMillis(100);
    // A save is several events, and an export several files. Waiting for a pause makes them one change.
    private static final Duration PAUSE = Duration.ofMillis(30);
    private static final Duration LONGEST_BATCH = Duration.ofMillis(120);
    private static final Duration LOOK_EVERY = Duration.ofMillis(200);
    private static final int REST_PER_LOOK = 9;
    private static final Duration SCAN_ALL_EVERY = Duration.ofMillis(500);
    private static final int REST_PER_SCAN_OF_ALL = 49;
    private static final Duration LONGEST_CLOSE = Duration.ofSeconds(1);

    private final Consumer<Set<String>> listener;
    private final Notifications notifications;
    private final FolderTree tree;
    private final UnsettledFiles unsettled = new UnsettledFiles();
    private final Chore checkLinks;
    private final Chore scanUsed;
    private final Chore scanAll;
    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread thread = new Thread(this::run, "rgame-watcher");

    private FolderWatcher(Path root, Notifications notifications, Consumer<Set<String>> listener) {
        this.listener = listener;
        this.notifications = notifications;
        this.tree = new FolderTree(root, notifications);
        this.checkLinks = new Chore(tree::checkLinks, LOOK_EVERY, REST_PER_LOOK, System::nanoTime);
        this.scanUsed = new Chore(tree::rescanUsed, LOOK_EVERY, REST_PER_LOOK, System::nanoTime);
        this.scanAll = new Chore(() -> tree.rescan("", true), SCAN_ALL_EVERY, REST_PER_SCAN_OF_ALL, System::nanoTime);
    }

    /** Starts watching. Every change after this returns is reported, on a thread of the watcher's own. */
    public static FolderWatcher start(Path root, Consumer<Set<String>> listener) {
        Notifications notifications = new Notifications(root);
        if ("Linux".equals(System.getProperty("os.name"))) {
            notifications.switchOn();
        }
        return start(root, notifications, listener);
    }

    static FolderWatcher start(Path root, Notifications notifications, Consumer<Set<String>> listener) {
        FolderWatcher watcher = new FolderWatcher(root, notifications, listener);
        watcher.thread.setDaemon(true);
        watcher.thread.start();
        return watcher;
    }

    /** Notes that a folder is about to be read. It is then scanned ahead of the others, and watched behind a link too. */
    public void use(String folder) {
        tree.use(folder);
    }

    @Override
    public void close() {
        closed.countDown();
        notifications.switchOff();
        try {
            if (!thread.equals(Thread.currentThread())) {
                thread.join(LONGEST_CLOSE.toMillis());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void run() {
        try {
            while (closed.getCount() > 0) {
                Set<String> saved = notifications.isOn() ? listen() : scan();
                if (!saved.isEmpty() && closed.getCount() > 0) {
                    report(saved);
                }
            }
        } catch (InterruptedException stopped) {
            notifications.switchOff();
        }
    }

    private void report(Set<String> saved) {
        try {
            listener.accept(saved);
        } catch (RuntimeException e) {
            Log.warn("A save could not be followed", e);
        }
    }

    private Set<String> listen() throws InterruptedException {
        Map<String, Boolean> deepByFolder = new HashMap<>();
        Set<String> named = new HashSet<>();
        List<Hint> hints = notifications.await(unsettled.paths().isEmpty() ? TICK : PAUSE);
        long deadline = System.nanoTime() + LONGEST_BATCH.toNanos();
        while (!hints.isEmpty()) {
            hints.forEach(hint -> follow(hint, deepByFolder, named));
            hints = System.nanoTime() - deadline < 0 ? notifications.await(PAUSE) : List.of();
        }
        // Events that come during the scans are unheard yet, so that time is no pause.
        long heardUntil = System.nanoTime();
        deepByFolder.forEach(tree::rescan);
        rescanUnsettled(path -> tree.entryAt(path).isLink());
        tree.checkRoot();
        checkLinks.runIfDue();
        Set<String> found = tree.takeChanges();
        found.removeAll(named);
        return settle(found, heardUntil, PAUSE);
    }

    private void follow(Hint hint, Map<String, Boolean> deepByFolder, Set<String> named) {
        deepByFolder.merge(hint.folder(), hint.name() == null, Boolean::logicalOr);
        if (hint.name() == null) {
            return;
        }
        String path = Spelling.join(hint.folder(), hint.name());
        if (tree.hasFolder(path)) {
            deepByFolder.put(path, true);
        } else {
            // A quick save of the same length may leave no trace for the scan.
            named.add(path);
            unsettled.noteChange(path, System.nanoTime());
        }
    }

    private Set<String> scan() throws InterruptedException {
        if (closed.await(TICK.toNanos(), NANOSECONDS)) {
            return Set.of();
        }
        long start = System.nanoTime();
        rescanUnsettled(path -> true);
        scanUsed.runIfDue();
        scanAll.runIfDue();
        return settle(tree.takeChanges(), start, TICK);
    }

    /** Where no event would say that a writer goes on, only another look does. */
    private void rescanUnsettled(Predicate<String> hasNoEvents) {
        unsettled.paths().stream()
                .filter(hasNoEvents)
                .map(Spelling::folderOf)
                .distinct()
                .forEach(folder -> tree.rescan(folder, false));
    }

    private Set<String> settle(Set<String> found, long knownUntil, Duration pause) {
        long now = System.nanoTime();
        found.forEach(path -> unsettled.noteChange(path, now));
        return unsettled.takeSettled(knownUntil, pause, tree::entryAt);
    }
}

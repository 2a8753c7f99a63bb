package rgame.core.internal.watch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FolderWatcherTest {
    private final BlockingQueue<Set<String>> reports = new LinkedBlockingQueue<>();
    private final List<WatchKey> watches = new CopyOnWriteArrayList<>();
    private Path root;
    private Path elsewhere;
    private FolderWatcher watcher;

    @BeforeEach
    void makeTwoFolders(@TempDir Path temporary) throws IOException {
        root = Files.createDirectory(temporary.resolve("root"));
        elsewhere = Files.createDirectory(temporary.resolve("elsewhere"));
    }

    /** Starts on a system that has only so many watches to give. With none, it scans as on macOS and Windows. */
    private void watchWith(int mostWatches) {
        Notifications notifications = new Notifications(root) {
            @Override
            WatchKey register(Path disk, WatchService open) throws IOException {
                WatchKey key = super.register(disk, open);
                if (!watches.contains(key)) {
                    watches.add(key);
                }
                if (watches.size() > mostWatches) {
                    throw new IOException("User limit of inotify watches reached");
                }
                return key;
            }
        };
        if (mostWatches > 0 && OS.LINUX.isCurrentOs()) {
            notifications.switchOn();
        }
        watcher = FolderWatcher.start(root, notifications, reports::add);
    }

    @AfterEach
    void stop() {
        watcher.close();
        assertThat(watches).noneMatch(WatchKey::isValid);
    }

    private static Path write(Path folder, String path, String content) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        return Files.writeString(folder.resolve(path), content);
    }

    private Set<String> reportsUpTo(String... paths) throws InterruptedException {
        Set<String> changed = new HashSet<>();
        while (!changed.containsAll(List.of(paths))) {
            changed.addAll(reports.take());
        }
        return changed;
    }

    @Test
    void scanningReportsJustWhatChanged() throws Exception {
        write(root, "a/b/same.txt", "1");
        write(root, "a/b/saved.txt", "1");
        Path deleted = write(root, "a/b/deleted.txt", "1");
        watchWith(0);
        write(root, "a/b/saved.txt", "22");
        Files.delete(deleted);
        write(root, "new/made.txt", "1");
        assertThat(reportsUpTo("a/b/saved.txt", "a/b/deleted.txt", "new/made.txt"))
                .hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    @EnabledOnOs(value = OS.LINUX, disabledReason = "only Linux listens")
    void outOfWatchesAtTheStartOrLaterItGivesThemAllBackAndMissesNothing(int mostWatches) throws Exception {
        write(root, "a/b/saved.txt", "1");
        watchWith(mostWatches);
        write(root, "c/made.txt", "1");
        reportsUpTo("c/made.txt");
        assertThat(watches).hasSize(mostWatches + 1).noneMatch(WatchKey::isValid);
        write(root, "a/b/saved.txt", "22");
        reportsUpTo("a/b/saved.txt");
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "only Linux listens")
    void aFolderThatIsMovedAwayGivesItsWatchesBack() throws Exception {
        write(root, "a/b/file.txt", "1");
        watchWith(100);
        Files.move(root.resolve("a"), elsewhere.resolve("a"));
        reportsUpTo("a/b/file.txt");
        assertThat(watches).filteredOn(WatchKey::isValid).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 100})
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege")
    void aLinkedFolderIsWatchedOnlyOnceItIsUsed(int mostWatches) throws Exception {
        write(elsewhere, "used/file.txt", "1");
        write(elsewhere, "unused/file.txt", "1");
        Files.createSymbolicLink(root.resolve("link"), elsewhere);
        Files.createSymbolicLink(root.resolve("circle"), root);
        watchWith(mostWatches);
        watcher.use("link/used");
        write(elsewhere, "unused/file.txt", "22");
        write(elsewhere, "used/file.txt", "22");
        assertThat(reportsUpTo("link/used/file.txt")).hasSize(1);
    }

    @Test
    void aListenerThatThrowsHearsOfTheNextSave() throws Exception {
        watcher = FolderWatcher.start(root, saved -> {
            reports.add(saved);
            throw new IllegalStateException("thrown on purpose");
        });
        write(root, "first.txt", "1");
        reportsUpTo("first.txt");
        write(root, "second.txt", "1");
        assertThat(reportsUpTo("second.txt")).contains("second.txt");
    }
}

package rgame.core.watch;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderWatcherTest {
    @Test
    void scanningAsOnMacOsAndWindowsReportsJustWhatChanged(@TempDir Path folder) throws Exception {
        Path deep = Files.createDirectories(folder.resolve("a/b"));
        Files.writeString(deep.resolve("same.txt"), "1");
        Files.writeString(deep.resolve("saved.txt"), "1");
        Files.writeString(deep.resolve("deleted.txt"), "1");
        BlockingQueue<Set<String>> reports = new LinkedBlockingQueue<>();
        FolderWatcher watcher = FolderWatcher.start(folder, false, true, reports::add);
        try (watcher) {
            Files.writeString(deep.resolve("saved.txt"), "22");
            Files.delete(deep.resolve("deleted.txt"));
            Files.writeString(Files.createDirectory(folder.resolve("new")).resolve("made.txt"), "1");
            Set<String> changed = new HashSet<>();
            while (changed.size() < 3) {
                changed.addAll(reports.take());
            }
            assertThat(changed).containsOnly("a/b/saved.txt", "a/b/deleted.txt", "new/made.txt");
        }
    }
}

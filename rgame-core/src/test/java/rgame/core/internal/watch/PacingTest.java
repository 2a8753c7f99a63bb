package rgame.core.internal.watch;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** When the watcher scans and reports, by a clock of the test's own. */
class PacingTest {
    private static final long MILLISECOND = 1_000_000;

    private final UnsettledFiles files = new UnsettledFiles();

    private Set<String> settledAt(long millis, Map<String, Integer> sizes) {
        return files.takeSettled(
                millis * MILLISECOND,
                Duration.ofMillis(30),
                path -> new DiskEntry(DiskEntry.Kind.FILE, false, sizes.get(path), FileTime.fromMillis(0), null));
    }

    @Test
    void aFileIsHeldBackForAsLongAsItIsWrittenAndHoldsUpNoOther() {
        Map<String, Integer> sizes = Map.of("slow.png", 1001, "quick.txt", 7);
        files.noteChange("quick.txt", 0);
        for (long time = 0; time <= 5000; time += 20) {
            assertThat(settledAt(time, sizes)).isEqualTo(time == 40 ? Set.of("quick.txt") : Set.of());
            files.noteChange("slow.png", time * MILLISECOND);
        }
        assertThat(settledAt(5030, sizes)).containsExactly("slow.png");
        assertThat(files.paths()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 4096, 65_536})
    void aFileThatEndsWhereAWritersBufferDoesGetsALongerPause(int size) {
        files.noteChange("a.png", 0);
        assertThat(settledAt(499, Map.of("a.png", size))).isEmpty();
        assertThat(settledAt(500, Map.of("a.png", size))).containsExactly("a.png");
    }

    @ParameterizedTest
    @CsvSource({"1, 497", "3000, 4"})
    void aLongScanIsRepeatedLessOften(int scanMillis, int expectedScans) {
        AtomicLong clock = new AtomicLong();
        AtomicLong scans = new AtomicLong();
        Runnable scan = () -> {
            scans.incrementAndGet();
            clock.addAndGet(scanMillis * MILLISECOND);
        };
        Chore chore = new Chore(scan, Duration.ofMillis(200), 9, clock::get);
        while (clock.addAndGet(MILLISECOND) < 100_000 * MILLISECOND) {
            chore.runIfDue();
        }
        assertThat(scans).hasValue(expectedScans);
    }
}

package rgame.core.internal.watch;

import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Holds each changed file back until its writer seems to be done, since Java is not told when a file is closed. */
final class UnsettledFiles {
    // Writers empty a file first and then flush whole buffers, so a save that is under way mostly ends on a block.
    private static final int BLOCK_BYTES = 4096;
    private static final Duration PAUSE_ON_A_BLOCK = Duration.ofMillis(500);

    private final Map<String, Long> lastChanges = new HashMap<>();

    /** Takes the time as {@link System#nanoTime()} gives it. */
    void noteChange(String path, long time) {
        lastChanges.put(path, time);
    }

    Set<String> paths() {
        return lastChanges.keySet();
    }

    /** Returns, and forgets, the files that have been left alone for a pause. */
    Set<String> takeSettled(long now, Duration pause, Function<String, DiskEntry> entries) {
        Set<String> settled = new HashSet<>();
        lastChanges.forEach((path, time) -> {
            DiskEntry entry = entries.apply(path);
            boolean endsOnABlock = entry.isFile() && entry.size() % BLOCK_BYTES == 0;
            if (now - time >= (endsOnABlock ? PAUSE_ON_A_BLOCK : pause).toNanos()) {
                settled.add(path);
            }
        });
        lastChanges.keySet().removeAll(settled);
        return settled;
    }
}

package rgame.source.http.cache;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Holds the cache to its limit, by deleting what was used longest ago. It deletes no index, and no stranger's file. */
final class Eviction {
    private static final Pattern OURS = Pattern.compile("[0-9a-f]{64}\\.(content|partial)|[0-9a-f]{32}\\.temporary");
    /** A temporary file that has not grown for so long was left by a kill. */
    private static final Duration ABANDONED = Duration.ofMinutes(10);
    /** The folder is listed again after this share of the limit was written, to see what other processes have added. */
    private static final int LISTINGS_PER_LIMIT = 16;

    private record Found(File file, long size, long lastUsed) {}

    private final Path folder;
    private final long limit;
    private final Predicate<String> isInUse;
    private long roomUntilListing = -1;

    Eviction(Path folder, long limit, Predicate<String> isInUse) {
        this.folder = folder;
        this.limit = limit;
        this.isInUse = isInUse;
    }

    /** Returns what a full cache is cut down to. That is below the limit, or it would be listed after each download. */
    long goal() {
        return limit - limit / LISTINGS_PER_LIMIT;
    }

    synchronized void noteGrowth(long bytes) {
        roomUntilListing -= bytes;
    }

    synchronized void trim(String spared) {
        if (roomUntilListing >= 0) {
            return;
        }
        List<Found> files = list();
        long total = files.stream().mapToLong(Found::size).sum();
        long goal = total > limit ? goal() : limit;
        long abandonedBefore = System.currentTimeMillis() - ABANDONED.toMillis();
        for (Found found : files) {
            String name = found.file().getName();
            boolean goes = name.endsWith(WholeFile.TEMPORARY)
                    ? found.lastUsed() < abandonedBefore
                    : total > goal && !name.equals(spared) && !isInUse.test(name);
            if (goes && found.file().delete()) {
                total -= found.size();
            }
        }
        roomUntilListing = Math.min(limit - total, limit / LISTINGS_PER_LIMIT);
    }

    /** Returns our files, the one that was used longest ago first. */
    private List<Found> list() {
        List<Found> files = new ArrayList<>();
        for (File file : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
            if (OURS.matcher(file.getName()).matches()) {
                files.add(new Found(file, file.length(), file.lastModified()));
            }
        }
        files.sort(Comparator.comparingLong(Found::lastUsed));
        return files;
    }
}

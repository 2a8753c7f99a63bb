package rgame.app.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import rgame.core.web.Bundle;

/**
 * Decides which files share a download. Few requests want large bundles, and small patches want small ones.
 *
 * <p>The small files of one extension, in the order of their paths, are cut before the path with the highest hash, and
 * each side again until it fits. The cuts depend on the paths, not on a running sum of sizes, so a file that changes
 * leaves every bundle but its own as it was, with no memory of the last run.
 */
final class Bundling {
    private static final int MOST_BYTES = 64 << 10;
    private static final int MOST_FILES = 1024;

    private record Small(String path, long size, long rank) {}

    private Bundling() {}

    /** Takes the length of each file, and returns the paths of each bundle. */
    static List<List<String>> of(SortedMap<String, Long> sizes) {
        List<List<String>> bundles = new ArrayList<>();
        Map<String, List<Small>> byExtension = new TreeMap<>();
        sizes.forEach((path, size) -> {
            if (size > MOST_BYTES / 2) {
                bundles.add(List.of(path));
            } else {
                long rank = ByteBuffer.wrap(Bundle.newDigest().digest(path.getBytes(UTF_8)))
                        .getLong();
                byExtension
                        .computeIfAbsent(extensionOf(path), any -> new ArrayList<>())
                        .add(new Small(path, size, rank));
            }
        });
        byExtension.values().forEach(files -> cut(files, bundles));
        return bundles;
    }

    private static void cut(List<Small> files, List<List<String>> bundles) {
        if (files.size() <= MOST_FILES && files.stream().mapToLong(Small::size).sum() <= MOST_BYTES) {
            bundles.add(files.stream().map(Small::path).toList());
            return;
        }
        int highest = 1;
        for (int i = 2; i < files.size(); i++) {
            highest = files.get(i).rank() > files.get(highest).rank() ? i : highest;
        }
        cut(files.subList(0, highest), bundles);
        cut(files.subList(highest, files.size()), bundles);
    }

    private static String extensionOf(String path) {
        int dot = path.lastIndexOf('.');
        return dot > path.lastIndexOf('/') ? path.substring(dot).toLowerCase(Locale.ROOT) : "";
    }
}

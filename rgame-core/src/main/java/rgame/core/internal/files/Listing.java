package rgame.core.internal.files;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import rgame.core.internal.spelling.Spelling;

/** The names in one folder, found in any letter case or Unicode form. That of a folder ends in a slash. */
final class Listing {
    final long version;
    final List<String> names;

    private final Set<String> exactNames;
    private final Map<String, List<String>> byExtension = new ConcurrentHashMap<>(2);

    // Made on demand, since most paths are spelled just as they are stored.
    private volatile @Nullable Map<String, List<String>> byFoldedName;
    private volatile @Nullable Map<String, List<String>> byFoldedStem;

    Listing(long version, List<String> names) {
        this.version = version;
        this.names = names;
        this.exactNames = new HashSet<>(names);
    }

    boolean hasExactly(String name) {
        return exactNames.contains(name);
    }

    List<String> named(String name) {
        Map<String, List<String>> index = byFoldedName;
        if (index == null) {
            index = new HashMap<>(2 * names.size());
            for (String stored : names) {
                add(index, Spelling.fold(Spelling.compose(stored)), stored);
            }
            byFoldedName = index;
        }
        return index.getOrDefault(Spelling.fold(name), List.of());
    }

    List<String> withExtension(String extension) {
        return byExtension.computeIfAbsent(extension, wanted -> {
            List<String> found = new ArrayList<>();
            for (String name : names) {
                if (Spelling.hasExtension(name, wanted)) {
                    found.add(Spelling.compose(name));
                }
            }
            return found;
        });
    }

    /** Returns the files that match once one of the extensions, or any if there is none, is added. */
    List<String> completing(String stem, List<String> extensions) {
        if (extensions.isEmpty()) {
            return byFoldedStem().getOrDefault(Spelling.fold(stem), List.of());
        }
        List<String> found = new ArrayList<>();
        for (String extension : extensions) {
            found.addAll(named(stem + "." + extension));
        }
        return found;
    }

    private Map<String, List<String>> byFoldedStem() {
        Map<String, List<String>> index = byFoldedStem;
        if (index == null) {
            index = new HashMap<>();
            for (String name : names) {
                int dot = name.lastIndexOf('.');
                if (dot >= 0 && !name.endsWith("/")) {
                    add(index, Spelling.fold(Spelling.compose(name.substring(0, dot))), name);
                }
            }
            byFoldedStem = index;
        }
        return index;
    }

    private static void add(Map<String, List<String>> index, String key, String name) {
        List<String> alike = index.put(key, List.of(name));
        if (alike != null) {
            List<String> all = new ArrayList<>(alike);
            all.add(name);
            index.put(key, all);
        }
    }
}

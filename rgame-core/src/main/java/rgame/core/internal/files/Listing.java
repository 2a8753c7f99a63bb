package rgame.core.internal.files;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import rgame.core.internal.spelling.Spelling;

/** The names in one folder, found in any letter case or Unicode form. That of a folder ends in a slash. */
final class Listing {
    final long version;
    final List<String> names;

    private final Map<String, List<String>> byFoldedName;
    private final Map<String, List<String>> byExtension = new ConcurrentHashMap<>(2);
    private volatile @Nullable Map<String, List<String>> byFoldedStem;

    Listing(long version, List<String> names) {
        this.version = version;
        this.names = names;
        this.byFoldedName = new HashMap<>(2 * names.size());
        for (String name : names) {
            add(byFoldedName, Spelling.fold(Spelling.compose(name)), name);
        }
    }

    List<String> named(String name) {
        return byFoldedName.getOrDefault(Spelling.fold(name), List.of());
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

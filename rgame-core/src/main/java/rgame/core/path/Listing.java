package rgame.core.path;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import rgame.core.spelling.Spelling;

/** The names in one folder, found in any letter case or Unicode form. */
final class Listing {
    final long version;
    final List<String> names;
    private final Set<String> exactNames;
    private final Map<String, List<String>> byExtension = new ConcurrentHashMap<>(2);

    /** Made on demand, since most paths are spelled just as they are stored. */
    private volatile @Nullable Map<String, List<String>> byFoldedName;

    Listing(long version, List<String> names) {
        this.version = version;
        this.names = names;
        this.exactNames = new HashSet<>(names);
    }

    boolean hasExactly(String name) {
        return exactNames.contains(name);
    }

    /** Returns the stored names that match. That of a folder ends in a slash. */
    List<String> named(String name) {
        return byFoldedName().getOrDefault(Spelling.fold(name), List.of());
    }

    List<String> withExtension(String extension) {
        List<String> found = byExtension.get(extension);
        if (found == null) {
            found = new ArrayList<>();
            for (String name : names) {
                if (Spelling.hasExtension(name, extension)) {
                    found.add(Spelling.compose(name));
                }
            }
            byExtension.put(extension, found);
        }
        return found;
    }

    /** Returns the stored names of files that match once one of the extensions, or any if there is none, is added. */
    List<String> completing(String stem, List<String> extensions) {
        List<String> found = new ArrayList<>();
        for (String extension : extensions) {
            found.addAll(named(stem + "." + extension));
        }
        if (extensions.isEmpty()) {
            String start = Spelling.fold(stem) + ".";
            for (Map.Entry<String, List<String>> entry : byFoldedName().entrySet()) {
                String name = entry.getKey();
                if (name.startsWith(start) && name.indexOf('.', start.length()) < 0 && !name.endsWith("/")) {
                    found.addAll(entry.getValue());
                }
            }
        }
        return found;
    }

    private Map<String, List<String>> byFoldedName() {
        Map<String, List<String>> index = byFoldedName;
        if (index == null) {
            index = new HashMap<>(2 * names.size());
            for (String name : names) {
                String folded = Spelling.fold(Spelling.compose(name));
                List<String> alike = index.put(folded, List.of(name));
                if (alike != null) {
                    List<String> all = new ArrayList<>(alike);
                    all.add(name);
                    index.put(folded, all);
                }
            }
            byFoldedName = index;
        }
        return index;
    }
}

package rgame.core.internal.loading;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import rgame.core.internal.loading.TypeLoaders.Candidate;
import rgame.core.internal.spelling.Spelling;
import rgame.core.spi.AssetLoader;

/** Finds the loaders that name a file's extension, without asking every type about every file. Immutable. */
final class ExtensionIndex {
    /** An extension of several words, such as {@code frag.glsl}, is filed under its last. */
    private final Map<String, Set<TypeLoaders>> byLastWord = new HashMap<>();

    ExtensionIndex(List<TypeLoaders> types) {
        for (TypeLoaders type : types) {
            for (Candidate candidate : type.candidates()) {
                file(type, candidate.extensions());
                file(type, candidate.borrowed());
            }
        }
    }

    private void file(TypeLoaders type, List<String> extensions) {
        for (String extension : extensions) {
            byLastWord
                    .computeIfAbsent(lastWordOf(extension), word -> new LinkedHashSet<>())
                    .add(type);
        }
    }

    /** Returns one loader for each such type, in the order that the types were given in. */
    List<AssetLoader<?>> loadersOf(String path) {
        List<AssetLoader<?>> loaders = new ArrayList<>();
        for (TypeLoaders type : byLastWord.getOrDefault(lastWordOf(path), Set.of())) {
            if (type.namesExtensionOf(path)) {
                loaders.add(type.loaderOf(path));
            }
        }
        return List.copyOf(loaders);
    }

    private static String lastWordOf(String name) {
        return Spelling.fold(name.substring(name.lastIndexOf('.') + 1));
    }
}

package rgame.core;

import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import rgame.core.spelling.NearMiss;
import rgame.core.spelling.Spelling;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoaderFamily;

/** One manager's loaders, by type. Safe from any thread. */
final class Loaders {
    // A provider list that cannot be read fails on every try.
    private static final int MOST_BROKEN_PROVIDERS = 100;

    /** A loader with its extensions in lower case and without dots. */
    private record Candidate(AssetLoader<?> loader, List<String> extensions, boolean added) {
        static Candidate of(AssetLoader<?> loader, boolean added) {
            Set<String> extensions = new LinkedHashSet<>();
            for (String extension : loader.extensions()) {
                extensions.add(Spelling.fold(extension.startsWith(".") ? extension.substring(1) : extension));
            }
            return new Candidate(loader, List.copyOf(extensions), added);
        }

        /** Returns the length of the longest extension that fits, 0 for a loader of any file, and else -1. */
        int fit(String path) {
            int longest = extensions.isEmpty() ? 0 : -1;
            for (String extension : loader.borrowedExtensions()) {
                longest = Spelling.hasExtension(path, extension) ? Math.max(longest, extension.length()) : longest;
            }
            for (String extension : extensions) {
                longest = Spelling.hasExtension(path, extension) ? Math.max(longest, extension.length()) : longest;
            }
            return longest;
        }
    }

    /** The loaders of one type, the latest added first. */
    static final class OfType {
        private final List<Candidate> candidates;
        private final String name;
        private final List<String> extensions;

        private OfType(List<Candidate> candidates) {
            this.candidates = candidates;
            this.name = candidates.get(0).loader().name();
            Set<String> all = new LinkedHashSet<>();
            for (Candidate candidate : candidates) {
                all.addAll(candidate.extensions());
            }
            this.extensions = List.copyOf(all);
        }

        String name() {
            return name;
        }

        /** Returns the extensions of all its loaders. */
        List<String> extensions() {
            return extensions;
        }

        List<AssetLoader<?>> loaders() {
            return candidates.stream().<AssetLoader<?>>map(Candidate::loader).toList();
        }

        /** Tells whether a loader names the path's extension, or, if allowed, takes any file. */
        boolean fits(String path, boolean anyFileCounts) {
            return candidates.stream().anyMatch(candidate -> candidate.fit(path) >= (anyFileCounts ? 0 : 1));
        }

        /** The extension only chooses: a type's one loader gets every file. */
        AssetLoader<?> loaderOf(String path) throws BadFileException {
            if (candidates.size() == 1) {
                return candidates.get(0).loader();
            }
            Candidate best = null;
            for (Candidate candidate : candidates) {
                int toBeat =
                        best == null ? -1 : best.added() && !candidate.added() ? Integer.MAX_VALUE : best.fit(path);
                best = candidate.fit(path) > toBeat ? candidate : best;
            }
            if (best == null) {
                throw new BadFileException("no loader of " + name + " takes this extension")
                        .suggest("They take ." + String.join(", .", extensions) + ".");
            }
            return best.loader();
        }
    }

    final List<LoaderFamily> families = new CopyOnWriteArrayList<>();
    private final Map<Class<?>, OfType> ofFamilies = new ConcurrentHashMap<>();
    private volatile Map<Class<?>, OfType> byType = Map.of();
    private volatile Map<String, Class<?>> byName = Map.of();

    /** Registers every provider that can be created. */
    @SuppressWarnings("rawtypes") // ServiceLoader takes a class literal.
    void discover(@Nullable ModuleLayer layer) {
        for (LoaderFamily family : layer == null
                ? ServiceLoader.load(LoaderFamily.class)
                : ServiceLoader.load(layer, LoaderFamily.class)) {
            families.add(family);
        }
        Iterator<AssetLoader> providers = (layer == null
                        ? ServiceLoader.load(AssetLoader.class)
                        : ServiceLoader.load(layer, AssetLoader.class))
                .iterator();
        for (int broken = 0; broken < MOST_BROKEN_PROVIDERS; ) {
            try {
                if (!providers.hasNext()) {
                    return;
                }
                AssetLoader<?> loader = providers.next();
                if (layer == null || layer.equals(loader.getClass().getModule().getLayer())) {
                    register(Candidate.of(loader, layer != null));
                }
            } catch (AssetException conflict) {
                throw conflict;
            } catch (ServiceConfigurationError | LinkageError | RuntimeException e) {
                broken++;
                Log.warn("Skipping a loader that cannot be created: " + e
                        + (e.getCause() == null ? "" : ", " + e.getCause()));
            }
        }
    }

    void add(AssetLoader<?> loader) {
        register(Candidate.of(loader, true));
    }

    private synchronized void register(Candidate candidate) {
        Class<?> type = candidate.loader().type();
        String name = candidate.loader().name();
        Class<?> named = byName.get(name);
        if (named != null && named != type && !candidate.added()) {
            throw conflict(of(named).candidates.get(0), candidate, "the type name \"" + name + "\"");
        }
        OfType known = byType.get(type);
        List<Candidate> candidates = new ArrayList<>(known == null ? List.of() : known.candidates);
        for (Candidate other : candidate.added() ? List.<Candidate>of() : candidates) {
            List<String> shared = new ArrayList<>(other.extensions());
            shared.retainAll(candidate.extensions());
            if (!shared.isEmpty()
                    || (other.extensions().isEmpty() && candidate.extensions().isEmpty())) {
                throw conflict(other, candidate, name + (shared.isEmpty() ? "" : " from ." + shared.get(0)));
            }
        }
        candidates.add(candidate.added() ? 0 : candidates.size(), candidate);
        Map<Class<?>, OfType> types = new HashMap<>(byType);
        types.put(type, new OfType(candidates));
        byType = types;
        Map<String, Class<?>> names = new HashMap<>(byName);
        names.put(name, type);
        byName = names;
    }

    private static AssetException conflict(Candidate one, Candidate other, String claim) {
        return new AssetException(
                List.of(),
                "two loaders claim " + claim + ": " + origin(one) + " and " + origin(other),
                "Remove one of them, or choose with discoverLoaders(false) and addLoader.",
                null);
    }

    private static String origin(Candidate candidate) {
        Class<?> code = candidate.loader().getClass();
        CodeSource jar = code.getProtectionDomain().getCodeSource();
        return code.getName() + " in "
                + (code.getModule().isNamed() || jar == null ? code.getModule() : jar.getLocation());
    }

    OfType of(Class<?> type) {
        OfType loaders = byType.get(type);
        loaders = loaders != null ? loaders : ofFamilies.get(type);
        for (int i = 0; loaders == null && i < families.size(); i++) {
            families.get(i)
                    .loaderFor(type)
                    .ifPresent(
                            loader -> ofFamilies.putIfAbsent(type, new OfType(List.of(Candidate.of(loader, false)))));
            loaders = ofFamilies.get(type);
        }
        if (loaders == null) {
            throw unknown(type.getName(), "Put its loader's module on the path, or call addLoader.");
        }
        return loaders;
    }

    Class<?> typeNamed(String name) {
        Class<?> type = byName.get(name);
        return type != null ? type : typeNamedInAnyCase(name);
    }

    private Class<?> typeNamedInAnyCase(String name) {
        for (String known : names()) {
            if (known.equalsIgnoreCase(name)) {
                return typeNamed(known);
            }
        }
        throw unknown(
                "\"" + name + "\"",
                NearMiss.among(names(), name)
                        .map(near -> "Did you mean " + near + "?")
                        .orElse(""));
    }

    Set<String> names() {
        Set<String> names = allNames();
        names.removeIf(name -> of(typeNamed(name)).loaders().get(0).isPartOnly());
        return Collections.unmodifiableSet(names);
    }

    Set<String> allNames() {
        return new TreeSet<>(byName.keySet());
    }

    private AssetException unknown(String type, String suggestion) {
        return new AssetException(
                List.of(), "unknown type " + type + ": there are loaders for " + names(), suggestion, null);
    }
}

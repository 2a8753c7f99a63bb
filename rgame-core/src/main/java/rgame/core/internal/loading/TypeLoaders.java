package rgame.core.internal.loading;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import rgame.core.internal.spelling.Spelling;
import rgame.core.spi.AssetLoader;

/** The loaders of one type, and which of them gets a file. Immutable. */
public final class TypeLoaders {
    /** A loader with its extensions in lower case and without dots. */
    record Candidate(AssetLoader<?> loader, List<String> extensions, List<String> borrowed, boolean added) {
        static Candidate of(AssetLoader<?> loader, boolean added) {
            return new Candidate(loader, folded(loader.extensions()), folded(loader.borrowedExtensions()), added);
        }

        private static List<String> folded(List<String> extensions) {
            Set<String> folded = new LinkedHashSet<>();
            for (String extension : extensions) {
                folded.add(Spelling.fold(extension.startsWith(".") ? extension.substring(1) : extension));
            }
            return List.copyOf(folded);
        }

        /** Returns the length of the longest extension that fits, 0 for a loader of any file, and else -1. */
        int fit(String path) {
            return Math.max(extensions.isEmpty() ? 0 : longest(extensions, path), longest(borrowed, path));
        }

        private static int longest(List<String> extensions, String path) {
            int longest = -1;
            for (String extension : extensions) {
                longest = Spelling.hasExtension(path, extension) ? Math.max(longest, extension.length()) : longest;
            }
            return longest;
        }
    }

    /** The added ones, the latest first, and then those that were discovered. */
    private final List<Candidate> candidates;

    private final AssetLoader<?> original;
    private final String name;
    private final List<String> extensions;

    TypeLoaders(Candidate first) {
        this(List.of(first), first.loader());
    }

    private TypeLoaders(List<Candidate> candidates, AssetLoader<?> original) {
        this.candidates = candidates;
        this.original = original;
        this.name = candidates.get(0).loader().name();
        Set<String> all = new LinkedHashSet<>();
        for (Candidate candidate : candidates) {
            all.addAll(candidate.extensions());
        }
        this.extensions = List.copyOf(all);
    }

    TypeLoaders with(Candidate another) {
        List<Candidate> more = new ArrayList<>(candidates);
        more.add(another.added() ? 0 : more.size(), another);
        // The path gives modules in no fixed order.
        boolean replacesOriginal = !another.added() && cameWithItsType(another.loader()) && !cameWithItsType(original);
        return new TypeLoaders(more, replacesOriginal ? another.loader() : original);
    }

    private static boolean cameWithItsType(AssetLoader<?> loader) {
        return loader.getClass().getName().startsWith(loader.type().getPackageName() + ".");
    }

    List<Candidate> candidates() {
        return candidates;
    }

    public String name() {
        return name;
    }

    /** Returns the extensions that complete a name. */
    public List<String> extensions() {
        return extensions;
    }

    public List<AssetLoader<?>> loaders() {
        return candidates.stream().<AssetLoader<?>>map(Candidate::loader).toList();
    }

    public boolean isPartOnly() {
        return original.isPartOnly();
    }

    /** Tells whether a loader names the path's extension. */
    boolean namesExtensionOf(String path) {
        for (Candidate candidate : candidates) {
            if (candidate.fit(path) > 0) {
                return true;
            }
        }
        return false;
    }

    /** Tells whether a glob that leaves the extension open should take a file. */
    boolean isUsuallyOfType(String path) {
        for (Candidate candidate : candidates) {
            if (candidate.extensions().isEmpty() || Candidate.longest(candidate.extensions(), path) > 0) {
                return true;
            }
        }
        return false;
    }

    /** The extension only chooses. A file that no loader names goes to the type's first, so that adding one breaks nothing. */
    public AssetLoader<?> loaderOf(String path) {
        Candidate best = null;
        int bestFit = -1;
        for (Candidate candidate : candidates) {
            int fit = candidate.fit(path);
            if (fit > bestFit && (best == null || candidate.added() || !best.added())) {
                best = candidate;
                bestFit = fit;
            }
        }
        return best == null ? original : best.loader();
    }
}

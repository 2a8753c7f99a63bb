package rgame.core.internal.loading;

import com.google.errorprone.annotations.concurrent.GuardedBy;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetException;
import rgame.core.Limit;
import rgame.core.internal.loading.TypeLoaders.Candidate;
import rgame.core.internal.spelling.NearMiss;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoaderFamily;

/** One manager's loaders, by type. Safe from any thread. */
public final class Loaders {
    private final Map<Class<?>, TypeLoaders> byType = new ConcurrentHashMap<>();
    private final Map<String, Class<?>> byName = new ConcurrentHashMap<>();
    private final Map<Class<?>, TypeLoaders> ofFamilies = new ConcurrentHashMap<>();

    /** Made when a tool first needs it. */
    private volatile @Nullable ExtensionIndex extensions;

    @GuardedBy("this")
    private final List<LoaderFamily> families = new ArrayList<>();

    /** Most games never need a family, so the path is searched for them only once one could matter. */
    @GuardedBy("this")
    private @Nullable ServiceLoader<LoaderFamily> undiscovered;

    /** Takes the loaders and families on the module path and the class path. */
    public synchronized void discover() {
        for (AssetLoader<?> loader : Providers.of(ServiceLoader.load(AssetLoader.class), null)) {
            Providers.skippingBroken(() -> register(Candidate.of(loader, false)));
        }
        undiscovered = ServiceLoader.load(LoaderFamily.class);
    }

    /** Adds those that a layer's own modules provide. */
    public void addAll(ModuleLayer layer) {
        Providers.of(ServiceLoader.load(layer, AssetLoader.class), layer).forEach(this::add);
        Providers.of(ServiceLoader.load(layer, LoaderFamily.class), layer).forEach(this::addFamily);
    }

    public void add(AssetLoader<?> loader) {
        register(Candidate.of(loader, true));
    }

    public synchronized void addFamily(LoaderFamily family) {
        families.add(0, family);
    }

    private synchronized void register(Candidate candidate) {
        Class<?> type = candidate.loader().type();
        String name = candidate.loader().name();
        if (!candidate.added()) {
            refuseRivals(candidate, type, name);
        }
        TypeLoaders known = byType.get(type);
        byType.put(type, known == null ? new TypeLoaders(candidate) : known.with(candidate));
        byName.put(name, type);
        extensions = null;
    }

    private void refuseRivals(Candidate candidate, Class<?> type, String name) {
        Class<?> named = byName.get(name);
        if (named != null && named != type) {
            throw conflict(of(named).candidates().get(0), candidate, "the type name \"" + name + "\"");
        }
        TypeLoaders known = byType.get(type);
        for (Candidate other : known == null ? List.<Candidate>of() : known.candidates()) {
            List<String> shared = new ArrayList<>(other.extensions());
            shared.retainAll(candidate.extensions());
            if (!shared.isEmpty()
                    || (other.extensions().isEmpty() && candidate.extensions().isEmpty())) {
                throw conflict(other, candidate, name + (shared.isEmpty() ? "" : " from ." + shared.get(0)));
            }
        }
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

    /**
     * Returns the loaders of a class.
     *
     * @throws AssetException if there are none
     */
    public TypeLoaders of(Class<?> type) {
        TypeLoaders loaders = byType.get(type);
        loaders = loaders != null ? loaders : ofFamilies.get(type);
        return loaders != null ? loaders : askFamilies(type);
    }

    private TypeLoaders askFamilies(Class<?> type) {
        for (LoaderFamily family : families()) {
            AssetLoader<?> loader = family.loaderFor(type).orElse(null);
            if (loader != null) {
                ofFamilies.putIfAbsent(type, new TypeLoaders(Candidate.of(loader, false)));
                return of(type);
            }
        }
        throw unknown(type.getName(), "Put its loader's module on the path, or call addLoader.");
    }

    private synchronized List<LoaderFamily> families() {
        if (undiscovered != null) {
            families.addAll(Providers.of(undiscovered, null));
            undiscovered = null;
        }
        return List.copyOf(families);
    }

    public Class<?> typeNamed(String name) {
        Class<?> type = byName.get(name);
        if (type != null) {
            return type;
        }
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

    /** Returns the sorted names of the types that a game can ask for. */
    public Set<String> names() {
        Set<String> names = new TreeSet<>(byName.keySet());
        names.removeIf(name -> of(typeNamed(name)).isPartOnly());
        return Collections.unmodifiableSet(names);
    }

    /** Returns, in the order of the types' names, the loader of each type that names a path's extension. */
    public List<AssetLoader<?>> byExtension(String path) {
        ExtensionIndex index = extensions;
        return (index != null ? index : indexExtensions()).loadersOf(path);
    }

    private synchronized ExtensionIndex indexExtensions() {
        ExtensionIndex index = new ExtensionIndex(types());
        extensions = index;
        return index;
    }

    /** Returns every type that has a name, in the order of the names. */
    private List<TypeLoaders> types() {
        return new TreeMap<>(byName).values().stream().distinct().map(this::of).toList();
    }

    /** Returns what each loader and each family lists as its limits. */
    public List<List<Limit>> declaredLimits() {
        List<List<Limit>> declared = new ArrayList<>();
        types().forEach(type -> type.loaders().forEach(loader -> declared.add(loader.limits())));
        families().forEach(family -> declared.add(family.limits()));
        return declared;
    }

    private AssetException unknown(String type, String suggestion) {
        return new AssetException(
                List.of(), "unknown type " + type + ": there are loaders for " + names(), suggestion, null);
    }
}

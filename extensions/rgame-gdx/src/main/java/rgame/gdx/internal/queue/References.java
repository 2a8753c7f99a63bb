package rgame.gdx.internal.queue;

import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.utils.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Which assets depend on which. As in libGDX, each reference to an asset also counts for all that it depends on, directly
 * or not. The counts themselves are kept by libGDX's class.
 */
public final class References {
    private final AssetManager manager;
    private final Host host;
    private final Map<String, Array<String>> dependencies = new HashMap<>();
    private Consumer<String> whenGone = name -> {};

    public References(AssetManager manager, Host host) {
        this.manager = manager;
        this.host = host;
    }

    /** Sets what hears of each asset that has been disposed. */
    public void whenGone(Consumer<String> listener) {
        whenGone = listener;
    }

    public @Nullable Array<String> dependenciesOf(String fileName) {
        return dependencies.get(fileName);
    }

    /** Returns a copy, since libGDX's arrays cannot be iterated within an iteration. */
    public List<String> of(String fileName) {
        Array<String> names = dependencies.get(fileName);
        List<String> copy = new ArrayList<>();
        for (int i = 0; names != null && i < names.size; i++) {
            copy.add(names.get(i));
        }
        return copy;
    }

    void link(String parent, String dependency) {
        dependencies.computeIfAbsent(parent, name -> new Array<>()).add(dependency);
    }

    void unlink(String parent, String dependency) {
        dependencies.computeIfPresent(parent, (name, names) -> {
            names.removeValue(dependency, false);
            return names.isEmpty() ? null : names;
        });
    }

    boolean leadsTo(String from, String to) {
        return from.equals(to) || of(from).stream().anyMatch(next -> manager.isLoaded(next) && leadsTo(next, to));
    }

    void retain(String fileName) {
        if (manager.isLoaded(fileName)) {
            manager.setReferenceCount(fileName, manager.getReferenceCount(fileName) + 1);
            of(fileName).forEach(this::retain);
        }
    }

    /** Gives back one reference, and throws if the asset is not loaded. */
    void release(String fileName) {
        host.decrement(fileName);
        List<String> names = of(fileName);
        if (!manager.isLoaded(fileName)) {
            dependencies.remove(fileName);
            whenGone.accept(fileName);
        }
        unloadEach(names);
    }

    /** Goes through the manager's method, which a game may override. */
    void unloadEach(Collection<String> fileNames) {
        for (String fileName : fileNames) {
            if (manager.isLoaded(fileName)) {
                manager.unload(fileName);
            }
        }
    }

    /** Unloads everything, each asset before those that it depends on. */
    public void unloadAll() {
        while (manager.getLoadedAssets() > 0) {
            Array<String> loaded = manager.getAssetNames();
            Set<String> needed = new HashSet<>();
            loaded.forEach(name -> needed.addAll(of(name)));
            List<String> roots = new ArrayList<>();
            loaded.forEach(roots::add);
            roots.removeAll(needed);
            unloadEach(roots);
        }
    }
}

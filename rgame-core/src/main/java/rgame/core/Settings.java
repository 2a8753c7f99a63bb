package rgame.core;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.core.source.Source;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadListener;
import rgame.core.spi.LoaderFamily;

/** What a builder has collected, starting from the defaults. */
final class Settings {
    final List<Source> sources = new ArrayList<>();
    final List<AssetLoader<?>> loaders = new ArrayList<>();
    final Map<Class<?>, Object> services = new HashMap<>();
    final Set<Class<?>> lazyTypes = new HashSet<>();
    final List<LoadListener> listeners = new ArrayList<>();
    final List<LoaderFamily> families = new ArrayList<>();
    boolean discoverLoaders = true;
    boolean watch;
    // One core is left to the game, but a stuck read must not stop all loading.
    int workers = Math.max(2, Math.min(Runtime.getRuntime().availableProcessors() - 1, 8));
    // Beside the JIT's two threads, a third worker speeds up a cold load. While the game runs it would cost frames.
    int workersWhileBlocked = Math.max(3, workers);
    long memoryBudget = 256L << 20;
    Limits limits = Limits.DEFAULT;

    @Nullable
    Thread mainThread;

    @Nullable
    AssetManifest assetList;
}

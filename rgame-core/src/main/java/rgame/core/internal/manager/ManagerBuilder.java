package rgame.core.internal.manager;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetManager;
import rgame.core.AssetManifest;
import rgame.core.Limits;
import rgame.core.internal.loading.FunctionLoader;
import rgame.core.source.Source;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadFunction;
import rgame.core.spi.LoadListener;
import rgame.core.spi.LoaderFamily;

/** Collects a manager's settings, starting from the defaults. It is the one hidden class that the API names. */
public final class ManagerBuilder implements AssetManager.Builder {
    // A decoder may hold an image twice on the heap, which for 2048x2048 is half of this.
    private static final long HEAP_BYTES_A_WORKER = 64L << 20;

    private final List<Source> sources = new ArrayList<>();
    private final List<AssetLoader<?>> loaders = new ArrayList<>();
    private final List<LoaderFamily> families = new ArrayList<>();
    private final List<LoadListener> listeners = new ArrayList<>();
    private final Map<Class<?>, Object> services = new HashMap<>();
    private final Set<Class<?>> lazyTypes = new HashSet<>();
    private boolean discoverLoaders = true;
    private boolean watch;

    private int workers = defaultWorkers(Runtime.getRuntime());
    private long memoryBudget = 256L << 20;
    private Limits limits = Limits.DEFAULT;
    private @Nullable Thread mainThread;
    private @Nullable AssetManifest assetList;

    @Override
    public AssetManager.Builder mount(Source source) {
        sources.add(source);
        return this;
    }

    @Override
    public <S> AssetManager.Builder service(Class<S> type, S service) {
        services.put(type, type.cast(service));
        return this;
    }

    @Override
    public AssetManager.Builder addLoader(AssetLoader<?> loader) {
        loaders.add(loader);
        return this;
    }

    @Override
    public <T> AssetManager.Builder addLoader(Class<T> type, String name, LoadFunction<T> function) {
        return addLoader(new FunctionLoader<>(type, name, function));
    }

    @Override
    public AssetManager.Builder addLoaders(LoaderFamily family) {
        families.add(family);
        return this;
    }

    @Override
    public AssetManager.Builder listener(LoadListener listener) {
        listeners.add(listener);
        return this;
    }

    @Override
    public AssetManager.Builder discoverLoaders(boolean discover) {
        discoverLoaders = discover;
        return this;
    }

    @Override
    public AssetManager.Builder workers(int count) {
        if (count < 1) {
            throw new IllegalArgumentException("a manager needs at least one worker, not " + count);
        }
        workers = count;
        return this;
    }

    @Override
    public AssetManager.Builder mainThread(Thread thread) {
        mainThread = thread;
        return this;
    }

    @Override
    public AssetManager.Builder memoryBudget(long bytes) {
        if (bytes < 0) {
            throw new IllegalArgumentException("a memory budget cannot be negative: " + bytes);
        }
        memoryBudget = bytes;
        return this;
    }

    @Override
    public AssetManager.Builder lazy(Class<?> type) {
        lazyTypes.add(type);
        return this;
    }

    @Override
    public AssetManager.Builder strict(AssetManifest list) {
        assetList = list;
        return this;
    }

    @Override
    public AssetManager.Builder watch(boolean follow) {
        watch = follow;
        return this;
    }

    @Override
    public AssetManager.Builder limits(Limits ceilings) {
        limits = ceilings;
        return this;
    }

    @Override
    public AssetManager build() {
        return Manager.start(new Settings(
                List.copyOf(sources),
                List.copyOf(loaders),
                List.copyOf(families),
                List.copyOf(listeners),
                Map.copyOf(services),
                Set.copyOf(lazyTypes),
                discoverLoaders,
                watch,
                workers,
                memoryBudget,
                limits,
                mainThread == null ? Thread.currentThread() : mainThread,
                assetList));
    }

    /** One core is left to the game, but a stuck read must not stop all loading. */
    private static int defaultWorkers(Runtime jvm) {
        long room = Math.min(jvm.availableProcessors() - 1, jvm.maxMemory() / HEAP_BYTES_A_WORKER - 1);
        return (int) Math.max(2, Math.min(room, 8));
    }
}

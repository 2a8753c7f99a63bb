package rgame.core.internal.manager;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetManifest;
import rgame.core.Limits;
import rgame.core.source.Source;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadListener;
import rgame.core.spi.LoaderFamily;

/** What a builder has collected. */
record Settings(
        List<Source> sources,
        List<AssetLoader<?>> loaders,
        List<LoaderFamily> families,
        List<LoadListener> listeners,
        Map<Class<?>, Object> services,
        Set<Class<?>> lazyTypes,
        boolean discoverLoaders,
        boolean watch,
        int workers,
        long memoryBudget,
        Limits limits,
        Thread mainThread,
        @Nullable AssetManifest assetList) {}

package rgame.gdx.internal.jobs;

import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.AssetLoader;
import com.badlogic.gdx.assets.loaders.PixmapLoader;
import com.badlogic.gdx.assets.loaders.SoundLoader;
import com.badlogic.gdx.assets.loaders.TextureAtlasLoader;
import com.badlogic.gdx.assets.loaders.TextureLoader;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.utils.async.AsyncExecutor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rgame.gdx.internal.files.Overlay;
import rgame.gdx.internal.files.Reading;

/**
 * Makes the job for each asset, and starts those that stand in for stock loaders ahead of their turn. Nothing that is
 * done ahead can be seen by the game: at its turn a job is checked against what would be started then, and dropped if it
 * differs. All calls but {@link #close} are made under the manager's lock.
 */
public final class Jobs {
    private static final long NOW = -1;

    private final Workshop shop;
    private final Function<AssetDescriptor<?>, @Nullable AssetLoader<?, ?>> loaders;
    private final Tilesets tilesets = new Tilesets();
    private final Map<String, Decoding<?>> ahead = new HashMap<>();
    private final Queue<Decoding<?>> parsed = new ConcurrentLinkedQueue<>();
    private final Map<String, List<Decoding<?>>> waitingFor = new HashMap<>();
    private final List<Decoding<?>> abandoned = new ArrayList<>();

    public Jobs(
            AssetManager manager,
            Overlay overlay,
            Reading reading,
            Bell bell,
            Function<AssetDescriptor<?>, @Nullable AssetLoader<?, ?>> loaders) {
        this.shop = new Workshop(manager, overlay, reading, new Workers(), new AsyncExecutor(1, "AssetManager"), bell);
        this.loaders = loaders;
    }

    /** Starts decoding an asset whose turn is still to come, if it has a stock loader. Lower ranks go first. */
    public void startAhead(AssetDescriptor<?> asset, long rank) {
        if (ahead.containsKey(asset.fileName) || shop.manager().isLoaded(asset.fileName)) {
            return;
        }
        AssetLoader<?, ?> loader = loaders.apply(asset);
        Decoding<?> job = loader == null ? null : start(asset, loader, rank);
        if (job != null) {
            ahead.put(asset.fileName, job);
        }
    }

    /** As {@link #startAhead}, for a dependency of the asset that is being loaded. */
    public void startSoon(AssetDescriptor<?> asset) {
        startAhead(asset, NOW);
    }

    /** Returns the job of an asset whose turn has come. */
    public Job jobFor(AssetDescriptor<?> asset, AssetLoader<?, ?> loader) {
        Decoding<?> early = ahead.remove(asset.fileName);
        if (early != null) {
            if (isStillRight(early, asset, loader)) {
                early.asset = asset;
                return early;
            }
            abandon(early);
        }
        Job job = start(asset, loader, NOW);
        return job == null ? adapterFor(asset, loader) : job;
    }

    /** Returns a job that runs the loader itself. */
    public Job adapterFor(AssetDescriptor<?> asset, AssetLoader<?, ?> loader) {
        return new LoaderAdapter<>(shop, loader, asset);
    }

    /** Words a fault in an asset's dependencies as libGDX would. */
    public static RuntimeException inDependencies(AssetLoader<?, ?> loader, String fileName, RuntimeException fault) {
        return LoaderAdapter.inDependencies(loader, fileName, fault);
    }

    private boolean isStillRight(Decoding<?> early, AssetDescriptor<?> asset, AssetLoader<?, ?> loader) {
        try {
            return early.isStillRight(loader, asset, fileOf(asset, loader));
        } catch (RuntimeException leftForTheLoader) {
            return false;
        }
    }

    private @Nullable Decoding<?> start(AssetDescriptor<?> asset, AssetLoader<?, ?> loader, long rank) {
        try {
            Decoding<?> job = shop.workers().isClosed() ? null : standIn(asset, loader);
            if (job == null || !job.suits(asset.params)) {
                return null;
            }
            job.start(rank, () -> noteParsed(job));
            return job;
        } catch (RuntimeException | LinkageError leftForTheLoader) {
            return null;
        }
    }

    /** A subclass of a stock loader may do anything, so it gets no stand-in. */
    private @Nullable Decoding<?> standIn(AssetDescriptor<?> asset, AssetLoader<?, ?> loader) {
        Class<?> kind = loader.getClass();
        if (kind == TextureLoader.class) {
            return new TextureDecoding(shop, loader, asset, fileOf(asset, loader));
        } else if (kind == PixmapLoader.class) {
            return new PixmapDecoding(shop, loader, asset, fileOf(asset, loader));
        } else if (kind == SoundLoader.class) {
            return new SoundDecoding(shop, loader, asset, fileOf(asset, loader));
        } else if (kind == TextureAtlasLoader.class) {
            return new AtlasDecoding(shop, loader, asset, fileOf(asset, loader));
        } else if (kind == TmxMapLoader.class) {
            return new MapDecoding(shop, loader, asset, fileOf(asset, loader), tilesets);
        }
        return null;
    }

    private FileHandle fileOf(AssetDescriptor<?> asset, AssetLoader<?, ?> loader) {
        return Objects.requireNonNull(shop.fileOf(asset, loader));
    }

    /** Is called on a worker. */
    private void noteParsed(Decoding<?> job) {
        if (!job.dependencies().isEmpty()) {
            parsed.add(job);
            shop.bell().ring();
        }
    }

    /** Starts the images of the maps and atlases that were parsed meanwhile, and frees what was decoded in vain. */
    public void catchUp() {
        for (Decoding<?> job = parsed.poll(); job != null; job = parsed.poll()) {
            if (isAhead(job)) {
                for (AssetDescriptor<?> dependency : job.dependencies()) {
                    startAhead(dependency, job.rank());
                }
                continueOrWait(job);
            }
        }
        if (!abandoned.isEmpty()) {
            abandoned.removeIf(Decoding::freeIfEnded);
        }
    }

    /** Lets the jobs go on that were waiting for an asset. */
    public void loaded(String fileName) {
        for (Decoding<?> job : Objects.requireNonNullElse(waitingFor.remove(fileName), List.<Decoding<?>>of())) {
            if (isAhead(job)) {
                continueOrWait(job);
            }
        }
    }

    private boolean isAhead(Decoding<?> job) {
        return ahead.get(job.asset.fileName) == job;
    }

    private void continueOrWait(Decoding<?> job) {
        for (AssetDescriptor<?> dependency : job.dependencies()) {
            if (!shop.manager().isLoaded(dependency.fileName)) {
                waitingFor
                        .computeIfAbsent(dependency.fileName, name -> new ArrayList<>())
                        .add(job);
                return;
            }
        }
        job.continueAhead();
    }

    /** Drops what was started for an asset that will not get its turn. */
    public void drop(String fileName) {
        Decoding<?> job = ahead.remove(fileName);
        if (job != null) {
            abandon(job);
        }
    }

    /** Drops a job, with what was started for its sake. */
    public void abandon(Job job) {
        job.abandon();
        if (job instanceof Decoding<?> decoding) {
            abandoned.add(decoding);
            decoding.dependencies().forEach(dependency -> drop(dependency.fileName));
        }
    }

    /** Drops all that was started ahead, because it is not needed or because files have changed. */
    public void dropAll() {
        List.copyOf(ahead.keySet()).forEach(this::drop);
        waitingFor.clear();
        tilesets.clear();
        catchUp();
    }

    /** Waits for the threads to end. Loaders may call the manager meanwhile, so its lock must be free. */
    public void close() {
        shop.workers().close();
        shop.loaderThread().dispose();
    }
}

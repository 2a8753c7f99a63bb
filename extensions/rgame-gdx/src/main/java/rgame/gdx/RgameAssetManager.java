package rgame.gdx;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.AssetErrorListener;
import com.badlogic.gdx.assets.AssetLoaderParameters;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.AssetLoader;
import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.assets.loaders.resolvers.InternalFileHandleResolver;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TmjMapLoader;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.GdxRuntimeException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetException;
import rgame.core.source.Mount;
import rgame.core.source.Source;
import rgame.gdx.internal.errors.Explanations;
import rgame.gdx.internal.files.Overlay;
import rgame.gdx.internal.files.Reading;
import rgame.gdx.internal.jobs.Bell;
import rgame.gdx.internal.jobs.Jobs;
import rgame.gdx.internal.queue.Host;
import rgame.gdx.internal.queue.Loading;
import rgame.gdx.internal.queue.References;
import rgame.gdx.internal.queue.Task;
import rgame.gdx.internal.reload.Mounts;
import rgame.gdx.internal.reload.Reloads;

/**
 * libGDX's {@link AssetManager} for the desktop, which decodes on all cores. Write {@code new RgameAssetManager()} in place of
 * {@code new AssetManager()}: assets, callbacks, counts of references and exceptions stay the same, and come in the same
 * order. {@link #watch}, {@link #mount}, {@link #group} and {@link #explain} are new.
 *
 * <p>Textures, pixmaps, atlases, sounds and Tiled maps are decoded ahead of their turn while libGDX's own loader is set for
 * them. Any other loader, and a subclass of one of those, runs as it does in libGDX, one asset at a time.
 */
@SuppressWarnings("rawtypes") // libGDX's signatures have raw types, and an override must too.
public class RgameAssetManager extends AssetManager {
    /** How long {@link #update()} goes on with assets that are ready: a quarter of a frame at 60 Hz. */
    private static final long SLICE_NANOS = 4_000_000;

    private final Overlay overlay;
    private final boolean hasDefaultLoaders;
    private final Reading reading = new Reading(this);
    private final Bell bell = new Bell();
    private final Jobs jobs;
    private final References references;
    private final Loading loading;
    private final Reloads reloads;
    private final Mounts mounts;
    private final Map<String, LoadGroup> groups = new HashMap<>();
    private @Nullable AssetLoader<?, ?> defaultMapLoader;
    private @Nullable AssetErrorListener errorListener;
    private ReloadListener reloadListener = (fileName, asset) -> {};
    private boolean isStepping;

    /** Creates one with libGDX's default loaders, for internal files. */
    public RgameAssetManager() {
        this(new InternalFileHandleResolver());
    }

    /** Creates one with libGDX's default loaders. */
    public RgameAssetManager(FileHandleResolver resolver) {
        this(resolver, true);
    }

    /** Creates one with libGDX's default loaders, or with none. */
    public RgameAssetManager(FileHandleResolver resolver, boolean defaultLoaders) {
        super(new Overlay(resolver), defaultLoaders);
        overlay = (Overlay) super.getFileHandleResolver();
        hasDefaultLoaders = defaultLoaders;
        Inside inside = new Inside();
        jobs = new Jobs(this, overlay, reading, bell, inside::loaderFor);
        references = new References(this, inside);
        reloads = new Reloads(this, inside, references);
        references.whenGone(reloads::removed);
        loading = new Loading(this, inside, jobs, references, reloads::added, inside::explain);
        mounts = new Mounts(overlay, inside::changed, inside::changedNow);
    }

    /**
     * Lays a folder, a zip or a pack over the game's files and all earlier mounts. A file in it replaces the one whose handle
     * has the same path. Assets that are loaded already take the new content before the next frame, and the old one again
     * once the mount is closed.
     *
     * @throws AssetException if the source is missing or unreadable
     */
    public Mount mount(Source source) {
        return mounts.mount(source);
    }

    /**
     * Mounts a folder, and reloads assets whenever one of their files is saved in it. Textures and atlases change inside the
     * objects that the game holds; for other types see {@link #setReloadListener}. Call it before loading, so that the
     * copies from {@code TextureAtlas.findRegions} follow too.
     *
     * @throws AssetException if the folder is missing or unreadable
     */
    public Mount watch(Path folder) {
        return mounts.watch(Source.directoryFollowingLinks(folder));
    }

    /** Sets what hears of reloads. An asset that it is given in place of another stays valid until it is unloaded. */
    public synchronized void setReloadListener(ReloadListener listener) {
        reloadListener = Objects.requireNonNull(listener);
    }

    /** Returns the group of this name, the same each time. */
    public synchronized LoadGroup group(String name) {
        return groups.computeIfAbsent(name, absent -> new LoadGroup(this, loading));
    }

    /** Returns the game's resolver with the mounts over it, for files that the game or its loaders open themselves. */
    public FileHandleResolver getMountedResolver() {
        return overlay;
    }

    /** Returns the files, the line and the remedy behind what {@code update} threw or a listener was given. */
    public static Optional<AssetException> explain(Throwable failure) {
        return Explanations.find(failure);
    }

    @Override
    public FileHandleResolver getFileHandleResolver() {
        return overlay.game();
    }

    @Override
    public synchronized <T> void load(String fileName, Class<T> type, @Nullable AssetLoaderParameters<T> parameter) {
        loading.enqueue(new AssetDescriptor<>(fileName, type, parameter));
    }

    @Override
    public synchronized void unload(String fileName) {
        loading.unload(fileName);
    }

    @Override
    public synchronized boolean contains(String fileName) {
        return loading.isPending(fileName, any -> true) || isLoaded(fileName);
    }

    @Override
    public synchronized boolean contains(String fileName, Class type) {
        return loading.isPending(fileName, pending -> pending == type) || isLoaded(fileName, type);
    }

    @Override
    public synchronized <T> boolean containsAsset(T asset) {
        return super.containsAsset(asset) || (Reloads.isLive(asset) && getAssetFileName(asset) != null);
    }

    /** Finishes as many of the assets that are decoded as it can in 4 ms, or does one step of another loader. */
    @Override
    public synchronized boolean update() {
        reloads.apply(loading);
        long end = System.nanoTime() + SLICE_NANOS;
        return loading.update(() -> !isStepping && System.nanoTime() < end);
    }

    @Override
    public boolean update(int millis) {
        long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
        while (!step()) {
            if (System.nanoTime() > end) {
                return false;
            }
            pauseIfWaiting();
        }
        return true;
    }

    @Override
    public void finishLoading() {
        getLogger().debug("Waiting for loading to complete...");
        while (!step()) {
            pauseIfWaiting();
        }
        getLogger().debug("Loading complete.");
    }

    /** Throws if the queue runs out without the asset, where libGDX would wait for ever. */
    @Override
    @SuppressWarnings("TypeParameterUnusedInFormals") // The signature is libGDX's.
    public <T> T finishLoadingAsset(String fileName) {
        getLogger().debug("Waiting for asset to be loaded: " + fileName);
        while (true) {
            synchronized (this) {
                if (isLoaded(fileName) || step()) {
                    T asset = super.get(fileName, true);
                    getLogger().debug("Asset loaded: " + fileName);
                    return asset;
                }
            }
            pauseIfWaiting();
        }
    }

    /** Goes through {@link #update()}, which a game may override. */
    private synchronized boolean step() {
        boolean wasStepping = isStepping;
        isStepping = true;
        try {
            return update();
        } finally {
            isStepping = wasStepping;
        }
    }

    private void pauseIfWaiting() {
        synchronized (this) {
            if (!loading.isWaiting()) {
                return;
            }
        }
        pause();
    }

    /** Inside a callback the lock is held, and a loader on its thread may need it. */
    @SuppressWarnings("WaitNotInLoop") // Every caller asks again.
    private void pause() {
        if (!Thread.holdsLock(this)) {
            bell.await();
            return;
        }
        try {
            wait(1);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public synchronized boolean isFinished() {
        return loading.isFinished();
    }

    @Override
    public synchronized int getQueuedAssets() {
        return loading.size();
    }

    /** Counts an asset that has failed as done, and never goes back. */
    @Override
    public synchronized float getProgress() {
        return loading.progress();
    }

    @Override
    public synchronized void setErrorListener(@Nullable AssetErrorListener listener) {
        errorListener = listener;
    }

    @Override
    public synchronized @Nullable Array<String> getDependencies(String fileName) {
        return references.dependenciesOf(fileName);
    }

    @Override
    public synchronized String getDiagnostics() {
        List<String> lines = new ArrayList<>();
        for (String name : super.getAssetNames()) {
            List<String> dependencies = references.of(name);
            lines.add(
                    name + ", " + super.getAssetType(name).getSimpleName() + ", refs: " + super.getReferenceCount(name)
                            + (dependencies.isEmpty() ? "" : ", deps: [" + String.join(",", dependencies) + ",]"));
        }
        return String.join("\n", lines);
    }

    @Override
    public void clear() {
        synchronized (this) {
            loading.withdrawQueued();
        }
        finishLoading();
        synchronized (this) {
            references.unloadAll();
            groups.values().forEach(LoadGroup::forget);
            super.clear();
        }
    }

    /** Also closes the mounts. */
    @Override
    public void dispose() {
        super.dispose();
        jobs.close();
        synchronized (this) {
            loading.restartAhead();
        }
        mounts.closeAll();
    }

    /** What the hidden parts may do, without its becoming public. */
    private final class Inside implements Host, Reloads.Host {
        @Override
        public @Nullable AssetLoader<?, ?> loaderFor(AssetDescriptor<?> asset) {
            AssetLoader<?, ?> loader = getLoader(asset.type, asset.fileName);
            if (loader != null || asset.type != TiledMap.class || !hasDefaultLoaders) {
                return loader;
            }
            if (defaultMapLoader == null) {
                defaultMapLoader = new TmxMapLoader(overlay);
            }
            return asset.fileName.endsWith(".tmj") ? new TmjMapLoader(overlay) : defaultMapLoader;
        }

        @Override
        public void add(AssetDescriptor<?> asset, Object value) {
            addAsset(asset.fileName, typeOf(asset), mounts.isWatching() ? Reloads.live(value) : value);
        }

        @Override
        public void replace(AssetDescriptor<?> asset, Object value) {
            int count = getReferenceCount(asset.fileName);
            addAsset(asset.fileName, typeOf(asset), value);
            setReferenceCount(asset.fileName, count);
        }

        @SuppressWarnings("unchecked") // libGDX does not check that a loader's value is of the type either.
        private Class<Object> typeOf(AssetDescriptor<?> asset) {
            return (Class<Object>) asset.type;
        }

        @Override
        public void decrement(String fileName) {
            RgameAssetManager.super.unload(fileName);
        }

        @Override
        public void taskFailed(AssetDescriptor<?> asset, RuntimeException failure) {
            RgameAssetManager.this.taskFailed(asset, failure);
        }

        @Override
        public void report(AssetDescriptor<?> asset, Throwable failure) {
            if (errorListener == null) {
                throw new GdxRuntimeException(failure);
            }
            errorListener.error(asset, failure);
        }

        void explain(Task task, Throwable failure) {
            Explanations.attach(task, failure, reading);
        }

        @Override
        public void reloaded(String fileName, Object value) {
            reloadListener.reloaded(fileName, value);
        }

        @Override
        public void failed(String fileName, Task task, Throwable failure) {
            explain(task, failure);
            reloadListener.failed(fileName, failure);
        }

        @Override
        public void pause() {
            RgameAssetManager.this.pause();
        }

        /** Many games stop calling {@code update} once all is loaded. */
        void changed(Predicate<FileHandle> files) {
            reloads.changed(files);
            Application application = Gdx.app;
            if (application != null) {
                application.postRunnable(() -> {
                    synchronized (RgameAssetManager.this) {
                        reloads.apply(loading);
                    }
                });
            }
        }

        void changedNow(Predicate<FileHandle> files) {
            synchronized (RgameAssetManager.this) {
                changed(files);
                reloads.collect(loading);
            }
        }
    }
}

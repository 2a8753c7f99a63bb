package rgame.gdx.internal.jobs;

import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.AssetLoaderParameters;
import com.badlogic.gdx.assets.loaders.AssetLoader;
import com.badlogic.gdx.assets.loaders.AsynchronousAssetLoader;
import com.badlogic.gdx.assets.loaders.SynchronousAssetLoader;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.GdxRuntimeException;
import com.badlogic.gdx.utils.async.AsyncResult;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs any loader of libGDX's kind, with the calls, threads and exceptions that libGDX's manager would. */
final class LoaderAdapter<T, P extends AssetLoaderParameters<T>> implements Job {
    private static final String FIRST_CALL_FAILED = "Couldn't load dependencies of asset: ";
    private static final String SECOND_CALL_FAILED = "Couldn't load asset: ";

    private enum Stage {
        NEW,
        ASKING_FOR_DEPENDENCIES,
        HAS_DEPENDENCIES,
        LOADING,
        FINISHING
    }

    private final Workshop shop;
    private final AssetLoader<T, P> loader;
    private final AssetDescriptor<?> asset;
    private final P parameters;
    private final List<FileHandle> files = new CopyOnWriteArrayList<>();
    private Stage stage = Stage.NEW;
    private @Nullable AsyncResult<Optional<Step.Needs>> call;
    private volatile boolean callEnded;
    private volatile boolean cancelled;

    @SuppressWarnings("unchecked") // Parameters of another class fail inside the loader, as they do in libGDX.
    LoaderAdapter(Workshop shop, AssetLoader<T, P> loader, AssetDescriptor<?> asset) {
        this.shop = shop;
        this.loader = loader;
        this.asset = asset;
        this.parameters = (P) asset.params;
    }

    @Override
    public Step advance() {
        return loader instanceof SynchronousAssetLoader<T, P> synchronous
                ? advance(synchronous)
                : advance((AsynchronousAssetLoader<T, P>) loader);
    }

    private Step advance(SynchronousAssetLoader<T, P> synchronous) {
        if (stage == Stage.NEW) {
            stage = Stage.FINISHING;
            Optional<Step.Needs> needs = dependencies();
            if (needs.isPresent()) {
                return needs.get();
            }
        }
        return result(reading(() -> synchronous.load(shop.manager(), asset.fileName, file(), parameters)));
    }

    private Step advance(AsynchronousAssetLoader<T, P> asynchronous) {
        if (stage == Stage.NEW) {
            resolveHere();
            return start(Stage.ASKING_FOR_DEPENDENCIES, () -> {
                Optional<Step.Needs> needs = dependencies();
                return needs.isPresent() ? needs : loadAsync(asynchronous);
            });
        }
        if (stage == Stage.HAS_DEPENDENCIES) {
            return start(Stage.LOADING, () -> loadAsync(asynchronous));
        }
        if (stage != Stage.FINISHING) {
            if (!callEnded) {
                return Step.Pending.WAITING;
            }
            Optional<Step.Needs> needs = resultOfCall();
            if (needs.isPresent()) {
                stage = Stage.HAS_DEPENDENCIES;
                return needs.get();
            }
            stage = Stage.FINISHING;
        }
        return result(reading(() -> asynchronous.loadSync(shop.manager(), asset.fileName, file(), parameters)));
    }

    private Optional<Step.Needs> dependencies() {
        Array<?> dependencies = reading(() -> loader.getDependencies(asset.fileName, file(), parameters));
        return Optional.ofNullable(dependencies).map(Step.Needs::of);
    }

    private Optional<Step.Needs> loadAsync(AsynchronousAssetLoader<T, P> asynchronous) {
        return reading(() -> {
            asynchronous.loadAsync(shop.manager(), asset.fileName, file(), parameters);
            return Optional.empty();
        });
    }

    private Step start(Stage next, Supplier<Optional<Step.Needs>> work) {
        stage = next;
        callEnded = false;
        call = shop.loaderThread().submit(() -> {
            try {
                return cancelled ? Optional.empty() : work.get();
            } finally {
                callEnded = true;
                shop.bell().ring();
            }
        });
        return Step.Pending.WAITING;
    }

    private Optional<Step.Needs> resultOfCall() {
        AsyncResult<Optional<Step.Needs>> ended = Objects.requireNonNull(call);
        // It may have rung a moment before its result was stored, and get() gives null to an interrupted thread.
        while (!ended.isDone()) {
            LockSupport.parkNanos(1000);
        }
        try {
            return ended.get();
        } catch (GdxRuntimeException e) {
            String what = stage == Stage.LOADING ? SECOND_CALL_FAILED : FIRST_CALL_FAILED;
            throw new GdxRuntimeException(what + asset.fileName, e);
        }
    }

    /** Words a fault in an asset's dependencies as if its loader had met it. */
    static RuntimeException inDependencies(AssetLoader<?, ?> loader, String fileName, RuntimeException fault) {
        return loader instanceof SynchronousAssetLoader
                ? fault
                : new GdxRuntimeException(FIRST_CALL_FAILED + fileName, new GdxRuntimeException(fault));
    }

    /** A loader that gives null is asked again, which lets it spread its work over frames. */
    private static Step result(@Nullable Object value) {
        return value == null ? Step.Pending.AGAIN : new Step.Done(value);
    }

    /** The game's resolver is never called from two threads, and files are resolved ahead on this one. */
    private void resolveHere() {
        try {
            asset.file = file();
        } catch (RuntimeException e) {
            throw inDependencies(loader, asset.fileName, e);
        }
    }

    private FileHandle file() {
        asset.file = shop.fileOf(asset, loader);
        return asset.file;
    }

    private <R> R reading(Supplier<R> loaderCall) {
        FileHandle file = file();
        return file == null ? loaderCall.get() : shop.reading().of(file, files, loaderCall);
    }

    @Override
    public void cancel() {
        cancelled = true;
        if (loader instanceof AsynchronousAssetLoader<T, P> asynchronous) {
            asynchronous.unloadAsync(shop.manager(), asset.fileName, file(), parameters);
        }
    }

    @Override
    public void abandon() {
        cancelled = true;
    }

    @Override
    public boolean runsLoader() {
        return true;
    }

    @Override
    public List<FileHandle> files() {
        return files;
    }
}

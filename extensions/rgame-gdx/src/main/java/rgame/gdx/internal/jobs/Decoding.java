package rgame.gdx.internal.jobs;

import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.loaders.AssetLoader;
import com.badlogic.gdx.files.FileHandle;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rgame.gdx.internal.files.Reading;

/**
 * A job that stands in for one of libGDX's stock loaders. Its first piece of work needs nothing but the file, so it can
 * start long before the asset's turn. Only at that turn does it touch the manager or OpenGL.
 *
 * @param <D> what that first work gives
 */
abstract class Decoding<D> implements Job {
    final Workshop shop;
    final AssetLoader<?, ?> stock;
    final FileHandle file;
    AssetDescriptor<?> asset;

    private final List<FileHandle> files = Collections.synchronizedList(new ArrayList<>(1));
    private final List<Work<?>> works = new ArrayList<>(1);
    private @Nullable Work<D> first;
    private long rank;
    private volatile long stamp;
    private volatile boolean awaited;
    private boolean abandoned;

    Decoding(Workshop shop, AssetLoader<?, ?> stock, AssetDescriptor<?> asset, FileHandle file) {
        this.shop = shop;
        this.stock = stock;
        this.asset = asset;
        this.file = file;
    }

    /** Runs on a worker. */
    abstract D decode() throws IOException;

    /** Goes on at the asset's turn. Unless it returns {@link Step.Done} it is called again. */
    abstract Step proceed(D decoded);

    /** Returns the bytes that a result holds and that its asset will not. */
    long weigh(D decoded) {
        return 0;
    }

    /** Frees a result that no asset is made of. */
    void free(D decoded) {}

    /** Returns the assets that it will need, once that is known. */
    List<AssetDescriptor<?>> dependencies() {
        return List.of();
    }

    /** Tells whether parameters that the game may have changed meanwhile still give what was decoded. */
    boolean suits(@Nullable Object parameters) {
        return true;
    }

    /** Starts further work, now that the dependencies are loaded although it is not yet the asset's turn. */
    void continueAhead() {}

    final void start(long rank, Runnable whenDecoded) {
        this.rank = rank;
        Callable<D> task = () -> {
            stamp = Reading.stamp(file);
            return decode();
        };
        first = submit(new Work<>(rank, task, this::weigh, () -> {
            whenDecoded.run();
            ringIfAwaited();
        }));
    }

    final <T> Work<T> startFurther(Callable<T> task) {
        return submit(new Work<>(rank, task, result -> 0, this::ringIfAwaited));
    }

    private <T> Work<T> submit(Work<T> work) {
        works.add(work);
        shop.workers().submit(work);
        return work;
    }

    private void ringIfAwaited() {
        if (awaited) {
            shop.bell().ring();
        }
    }

    final long rank() {
        return rank;
    }

    final @Nullable D decoded() {
        return first == null ? null : first.result();
    }

    /** Tells whether starting it now would give the same as starting it when it was. */
    final boolean isStillRight(AssetLoader<?, ?> loader, AssetDescriptor<?> wanted, FileHandle resolved) {
        return loader == stock
                && suits(wanted.params)
                && resolved.getClass() == file.getClass()
                && resolved.equals(file)
                && (decoded() == null || stamp == Reading.stamp(file));
    }

    @Override
    public final Step advance() {
        Work<D> work = Objects.requireNonNull(first);
        if (mustWaitFor(work)) {
            return Step.Pending.WAITING;
        }
        shop.workers().release(work);
        D decoded = work.result();
        asset.file = file;
        if (decoded == null) {
            return Step.Pending.GIVEN_UP;
        }
        return proceed(decoded);
    }

    final boolean mustWaitFor(Work<?> work) {
        awaited = true;
        if (!work.isDone()) {
            shop.workers().urge(work);
        }
        return !work.isDone();
    }

    final <T> T reading(FileHandle read, Supplier<T> reader) {
        return shop.reading().of(read, files, reader);
    }

    final byte[] bytesOf(FileHandle read) {
        return reading(read, () -> Reading.bytesOf(read));
    }

    @Override
    public final void cancel() {}

    @Override
    public final void abandon() {
        if (!abandoned) {
            abandoned = true;
            works.forEach(shop.workers()::withdraw);
        }
    }

    /** Frees what an abandoned job has decoded, and returns false if a worker is still at it. */
    final boolean freeIfEnded() {
        if (!works.stream().allMatch(Work::isDone)) {
            return false;
        }
        works.forEach(shop.workers()::release);
        D decoded = decoded();
        if (decoded != null) {
            free(decoded);
        }
        return true;
    }

    @Override
    public final boolean runsLoader() {
        return false;
    }

    @Override
    public final List<FileHandle> files() {
        return files;
    }
}

package rgame.core.spi;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import rgame.core.AssetKey;
import rgame.core.AssetOption;
import rgame.core.Handle;

/**
 * What a loader has while it loads one asset: the file, the parts, the game's services and the asset's lifetime. It
 * serves until {@link AssetLoader#load} returns; only {@link #onDispose} may also be called from a main-thread step.
 */
public interface LoadContext extends AssetFile, Parts {
    /** Returns the asset's identity. Its path includes the label. */
    AssetKey<?> key();

    /** Returns the piece asked for in {@code file#label}. If a loader never asks, a label is an error. */
    Optional<String> label();

    /** Returns the key's option of one class, unless it is left at its default. */
    default <O extends AssetOption> Optional<O> option(Class<O> kind) {
        return key().option(kind);
    }

    /** Returns the file on its own, to keep for streaming after the load. */
    AssetFile file();

    /** Returns the parts again, for a reference at a place in this file that errors then name. Both count from 1. */
    Parts at(int line, int column);

    /**
     * Returns the sorted names of the files in a folder that is given relative to this file; {@code "."} is its own. A
     * change of the answer reloads this asset.
     */
    List<String> list(String folder);

    /**
     * As {@link #list(String)}, for the files of one extension, at a cost that does not grow with the folder. A folder
     * outside the mounts has none.
     */
    List<String> list(String folder, String extension);

    /** Returns a handle to the placeholder of a type, for use in this loader's own placeholder. */
    <P> Handle<P> placeholder(Class<P> type);

    /** Returns what the game gave to {@link rgame.core.AssetManager.Builder#service}, such as a device. */
    <S> Optional<S> service(Class<S> type);

    /**
     * Returns this manager's one object of a class, such as a pool, and makes it on first use. One that is
     * {@link AutoCloseable} is closed with the manager, after the last dispose action.
     */
    <S> S shared(Class<S> type, Supplier<S> factory);

    /**
     * Adds a step, such as an upload, that runs on the main thread before the asset is ready and after its parts are.
     * Steps run in order, and a frame's budget is checked between them, so split long work into steps of a fraction of
     * a millisecond. Steps still to come are dropped if the load fails or is cancelled.
     */
    void onMainThread(Runnable step);

    /** As {@link #onMainThread(Runnable)}, for a step that runs within one of a device's runs. */
    void onMainThread(Device device, Runnable step);

    /**
     * Adds an action that runs exactly once when this value is unloaded, replaced, failed or cancelled, the latest
     * added first. It runs on the main thread if the asset has a main-thread step, and never while a step is running.
     */
    void onDispose(Runnable action);

    /** As {@link #onDispose(Runnable)}, for an action that runs on the main thread, within one of a device's runs. */
    void onDispose(Device device, Runnable action);

    /**
     * Keeps the memory budget from evicting the value while it is in use without its handle being asked, as music is
     * while it plays. The question is put in an update, and only when the asset has no owner and memory is short.
     */
    void keepWhile(BooleanSupplier inUse);

    /** Says how much memory the value holds, on a device or not, without its parts. The default is the bytes read. */
    void weight(long bytes);

    /**
     * Returns the way from this value, once it is disposed, to the one that took its place.
     *
     * @param type the type being loaded
     */
    <T> Successor<T> successor(Class<T> type);
}

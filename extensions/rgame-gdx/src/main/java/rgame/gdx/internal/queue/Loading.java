package rgame.gdx.internal.queue;

import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.utils.GdxRuntimeException;
import com.badlogic.gdx.utils.Logger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import rgame.gdx.internal.jobs.Jobs;

/**
 * The queue of requests. They take their turns strictly in order, so callbacks, counts and errors come as libGDX's do,
 * while {@link Jobs} decodes for those further back. All calls are made under the manager's lock.
 */
public final class Loading {
    private final AssetManager manager;
    private final Host host;
    private final Jobs jobs;
    private final References references;
    private final BiConsumer<Task, Throwable> explainer;
    private final Requests queue = new Requests();
    private final Progress progress = new Progress();
    private final Tasks tasks;
    private @Nullable Request current;
    private @Nullable Request newest;
    private long nextRank;
    private boolean isWaiting;

    public Loading(
            AssetManager manager,
            Host host,
            Jobs jobs,
            References references,
            Consumer<Task> whenAdded,
            BiConsumer<Task, Throwable> explainer) {
        this.manager = manager;
        this.host = host;
        this.jobs = jobs;
        this.references = references;
        this.explainer = explainer;
        this.tasks = new Tasks(manager, host, jobs, references, progress, whenAdded);
    }

    public void enqueue(AssetDescriptor<?> asset) {
        if (host.loaderFor(asset) == null) {
            throw noLoaderFor(asset.type);
        }
        if (queue.isEmpty()) {
            progress.restart(current != null);
        }
        refuseOtherType(asset);
        progress.requested();
        newest = new Request(asset);
        queue.add(newest);
        if (manager.getLogger().getLevel() >= Logger.DEBUG) {
            manager.getLogger().debug("Queued: " + asset);
        }
    }

    /** Runs a call of {@code load}, and returns the request that it made for a group. */
    public Optional<Request> enqueueForGroup(Runnable load) {
        newest = null;
        load.run();
        Optional<Request> made = Optional.ofNullable(newest);
        made.ifPresent(request -> request.isGrouped = true);
        return made;
    }

    private void refuseOtherType(AssetDescriptor<?> asset) {
        Iterator<Request> queued = queue.named(asset.fileName).iterator();
        if (queued.hasNext()) {
            refuseOtherType(asset, queued.next().asset.type, "in preload queue");
        }
        for (Task task : tasks.all()) {
            if (task.asset.fileName.equals(asset.fileName)) {
                refuseOtherType(asset, task.asset.type, "in task list");
            }
        }
        refuseOtherType(asset, manager.getAssetType(asset.fileName), "loaded");
    }

    private static void refuseOtherType(AssetDescriptor<?> asset, @Nullable Class<?> found, String where) {
        if (found != null && found != asset.type) {
            throw new GdxRuntimeException(String.format(
                    "Asset with name '%s' already %s, but has different type (expected: %s, found: %s)",
                    asset.fileName, where, asset.type.getSimpleName(), found.getSimpleName()));
        }
    }

    static GdxRuntimeException noLoaderFor(Class<?> type) {
        return new GdxRuntimeException("No loader for type: " + type.getSimpleName());
    }

    static void callBack(AssetManager manager, AssetDescriptor<?> asset) {
        if (asset.params != null && asset.params.loadedCallback != null) {
            asset.params.loadedCallback.finishedLoading(manager, asset.fileName, asset.type);
        }
    }

    /** Tells whether a name is queued or being loaded as a type that passes a test. */
    public boolean isPending(String fileName, Predicate<Class<?>> type) {
        return (current != null && current.asset.fileName.equals(fileName) && type.test(current.asset.type))
                || queue.named(fileName).stream().anyMatch(request -> type.test(request.asset.type));
    }

    /** Takes back one request for a name: the one being loaded, else a queued one, else one that was answered. */
    public void unload(String fileName) {
        List<Request> pending = new ArrayList<>(queue.named(fileName));
        if (current != null && current.asset.fileName.equals(fileName)) {
            pending.add(current.state == Request.State.DROPPED ? pending.size() : 0, current);
        }
        Optional<Request> own =
                pending.stream().filter(request -> !request.isGrouped).findFirst();
        if (own.isPresent()) {
            takeBack(own.get());
        } else if (pending.isEmpty() || manager.isLoaded(fileName)) {
            references.release(fileName);
        } else {
            takeBack(pending.get(0));
        }
    }

    /** Undoes a request, however far it has come. */
    public void takeBack(Request request) {
        String fileName = request.asset.fileName;
        Request.State state = request.state;
        request.state = Request.State.DROPPED;
        if (request == current) {
            manager.getLogger().info("Unload (from tasks): " + fileName);
            tasks.cancel();
        } else if (state == Request.State.QUEUED) {
            withdraw(request);
            manager.getLogger().info("Unload (from queue): " + fileName);
            if (manager.isLoaded(fileName)) {
                callBack(manager, request.asset);
            }
        } else if (state == Request.State.LOADED && manager.isLoaded(fileName)) {
            references.release(fileName);
        }
    }

    private void withdraw(Request request) {
        request.state = Request.State.DROPPED;
        queue.remove(request);
        progress.withdrawn();
        if (queue.named(request.asset.fileName).isEmpty()) {
            jobs.drop(request.asset.fileName);
        }
    }

    public void withdrawQueued() {
        while (!queue.isEmpty()) {
            withdraw(queue.poll());
        }
    }

    /** Starts decoding anew for all that is queued, because files have changed. */
    public void restartAhead() {
        jobs.dropAll();
        queue.restart();
    }

    /**
     * Does one step, as libGDX's manager would. Further steps follow while they are ready, run no loader, and a condition
     * holds. Returns whether all is done.
     */
    public boolean update(BooleanSupplier mayGoOn) {
        isWaiting = false;
        try {
            boolean isFirst = true;
            while (hasTask() && (isFirst || !tasks.isAtLoader())) {
                isFirst = false;
                boolean runsLoader = tasks.isAtLoader();
                isWaiting = !tasks.step();
                if (isWaiting || runsLoader || !mayGoOn.getAsBoolean()) {
                    break;
                }
            }
        } catch (Throwable failure) {
            fail(failure);
        }
        if (isFinished()) {
            jobs.dropAll();
        }
        return isFinished();
    }

    private boolean hasTask() {
        startAhead();
        while (tasks.isEmpty() && !queue.isEmpty()) {
            begin(queue.poll());
        }
        return !tasks.isEmpty();
    }

    private void startAhead() {
        for (Request next = queue.nextToStart(); next != null; next = queue.nextToStart()) {
            jobs.startAhead(next.asset, nextRank++);
        }
        jobs.catchUp();
    }

    private void begin(Request request) {
        AssetDescriptor<?> asset = request.asset;
        if (manager.isLoaded(asset.fileName)) {
            manager.getLogger().debug("Already loaded: " + asset);
            references.retain(asset.fileName);
            jobs.drop(asset.fileName);
            settle(request, Request.State.LOADED);
            callBack(manager, asset);
            return;
        }
        manager.getLogger().info("Loading: " + asset);
        tasks.begin(asset, new Answer(request));
        request.state = Request.State.LOADING;
        current = request;
    }

    private void settle(Request request, Request.State state) {
        request.state = state;
        current = null;
        progress.settled();
    }

    private void fail(Throwable failure) {
        manager.getLogger().error("Error loading asset.", failure);
        if (tasks.isEmpty()) {
            throw new GdxRuntimeException(failure);
        }
        tasks.fail(failure);
    }

    /** Loads an asset that is loaded once more, beside the queue, and waits for it. Nothing else may be under way. */
    public void loadAgain(AssetDescriptor<?> asset, Outcome outcome, Runnable pause) {
        tasks.begin(asset, outcome);
        while (!tasks.isEmpty() && current == null) {
            try {
                if (!tasks.step()) {
                    pause.run();
                }
            } catch (Throwable failure) {
                fail(failure);
            }
        }
        if (tasks.isEmpty()) {
            progress.forgetTasks();
        }
    }

    /** Gives the dependencies that a reloaded asset has gained a reference for each of its own. */
    public void shareReferences(Task reloaded) {
        for (int i = 1; i < manager.getReferenceCount(reloaded.asset.fileName); i++) {
            reloaded.held.forEach(references::retain);
        }
    }

    /** Gives back the dependencies that an asset has gained in a reload which is not used after all. */
    public void returnReferences(Task reloaded) {
        reloaded.held.forEach(name -> references.unlink(reloaded.asset.fileName, name));
        references.unloadEach(reloaded.held);
    }

    public boolean isBetweenAssets() {
        return tasks.isEmpty();
    }

    /** Tells whether the last update ended because it had to wait for another thread. */
    public boolean isWaiting() {
        return isWaiting;
    }

    public boolean isFinished() {
        return queue.isEmpty() && tasks.isEmpty();
    }

    public int size() {
        return queue.size() + tasks.size();
    }

    public float progress() {
        return progress.fraction();
    }

    private final class Answer implements Outcome {
        private final Request request;

        Answer(Request request) {
            this.request = request;
        }

        @Override
        public void made(Task task, Object value) {
            settle(request, Request.State.LOADED);
            tasks.add(task, value);
        }

        @Override
        public void dropped() {
            settle(request, Request.State.DROPPED);
        }

        @Override
        public void failed(Task task, Throwable failure) {
            explainer.accept(task, failure);
            host.report(task.asset, failure);
        }
    }
}

package rgame.gdx.internal.queue;

import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.AssetLoader;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.GdxRuntimeException;
import com.badlogic.gdx.utils.Logger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import rgame.gdx.internal.jobs.Job;
import rgame.gdx.internal.jobs.Jobs;
import rgame.gdx.internal.jobs.Step;

/**
 * Loads one asset with its dependencies, in libGDX's order: they go on a stack over the asset that named them, and only
 * the top one advances. So a loader never sees two assets at once, unless one depends on the other.
 */
final class Tasks {
    private final AssetManager manager;
    private final Host host;
    private final Jobs jobs;
    private final References references;
    private final Progress progress;
    private final Consumer<Task> whenAdded;
    private final Deque<Task> stack = new ArrayDeque<>();
    private @Nullable Outcome outcome;

    Tasks(
            AssetManager manager,
            Host host,
            Jobs jobs,
            References references,
            Progress progress,
            Consumer<Task> whenAdded) {
        this.manager = manager;
        this.host = host;
        this.jobs = jobs;
        this.references = references;
        this.progress = progress;
        this.whenAdded = whenAdded;
    }

    int size() {
        return stack.size();
    }

    boolean isEmpty() {
        return stack.isEmpty();
    }

    Task root() {
        return stack.getLast();
    }

    /** Returns the tasks from the bottom up. */
    Iterable<Task> all() {
        return stack::descendingIterator;
    }

    /** Starts on an empty stack. An asset that is loaded already keeps the dependencies that it has. */
    void begin(AssetDescriptor<?> asset, Outcome outcome) {
        Task task = new Task(asset, loaderOf(asset), null);
        task.named.addAll(references.of(asset.fileName));
        this.outcome = outcome;
        push(task);
    }

    private AssetLoader<?, ?> loaderOf(AssetDescriptor<?> asset) {
        AssetLoader<?, ?> loader = host.loaderFor(asset);
        if (loader == null) {
            throw Loading.noLoaderFor(asset.type);
        }
        return loader;
    }

    private void push(Task task) {
        stack.push(task);
        progress.taskAdded();
    }

    /** Tells whether the next step would run a loader that the game can observe. */
    boolean isAtLoader() {
        Task top = stack.element();
        return !top.isCancelled && !isLoadedMeanwhile(top) && jobOf(top).runsLoader();
    }

    /** Cancels the bottom task. Dependencies that are on the stack still load, and are then given back. */
    void cancel() {
        Task root = root();
        root.isCancelled = true;
        Job job = root.job == null ? jobs.adapterFor(root.asset, root.loader) : root.job;
        job.cancel();
    }

    /** Advances the top task by one step, and returns false if that waits for another thread. */
    boolean step() {
        Task task = stack.element();
        if (task.isCancelled) {
            discard(task);
        } else if (isLoadedMeanwhile(task)) {
            pop(task);
            references.retain(task.asset.fileName);
            Objects.requireNonNull(task.parent).held.add(task.asset.fileName);
            Loading.callBack(manager, task.asset);
        } else {
            return advance(task);
        }
        return true;
    }

    /** Two assets on the stack may name the same dependency before it is loaded. */
    private boolean isLoadedMeanwhile(Task task) {
        return task.parent != null && task.job == null && manager.isLoaded(task.asset.fileName);
    }

    private Job jobOf(Task task) {
        if (task.job == null) {
            task.job = jobs.jobFor(task.asset, task.loader);
        }
        return task.job;
    }

    private boolean advance(Task task) {
        Step step;
        try {
            step = jobOf(task).advance();
            if (step instanceof Step.Needs needs) {
                require(task, needs.dependencies());
            }
        } catch (RuntimeException failure) {
            task.isCancelled = true;
            host.taskFailed(task.asset, failure);
            discard(task);
            return true;
        }
        if (step instanceof Step.Done done) {
            complete(task, done.asset());
        } else if (step == Step.Pending.GIVEN_UP) {
            jobs.abandon(jobOf(task));
            task.replaceJob(jobs.adapterFor(task.asset, task.loader));
        }
        return step != Step.Pending.WAITING;
    }

    private void require(Task parent, List<AssetDescriptor<?>> dependencies) {
        List<Task> missing = new ArrayList<>();
        try {
            for (AssetDescriptor<?> dependency : dependencies) {
                if (!parent.named.contains(dependency.fileName)) {
                    require(parent, dependency).ifPresent(missing::add);
                }
            }
        } catch (RuntimeException fault) {
            throw Jobs.inDependencies(parent.loader, parent.asset.fileName, fault);
        }
        for (Task task : missing) {
            push(task);
            jobs.startSoon(task.asset);
        }
    }

    private Optional<Task> require(Task parent, AssetDescriptor<?> dependency) {
        refuseCycle(parent, dependency.fileName);
        boolean isLoaded = manager.isLoaded(dependency.fileName);
        Task task = isLoaded ? null : new Task(dependency, loaderOf(dependency), parent);
        parent.named.add(dependency.fileName);
        references.link(parent.asset.fileName, dependency.fileName);
        if (isLoaded) {
            manager.getLogger().debug("Dependency already loaded: " + dependency);
            references.retain(dependency.fileName);
            parent.held.add(dependency.fileName);
        } else {
            manager.getLogger().info("Loading dependency: " + dependency);
        }
        return Optional.ofNullable(task);
    }

    private void refuseCycle(Task parent, String dependency) {
        for (Task above = parent; above != null; above = above.parent) {
            String name = above.asset.fileName;
            if (name.equals(dependency) || (manager.isLoaded(dependency) && references.leadsTo(dependency, name))) {
                String chain =
                        parent.chain().stream().map(task -> task.asset.fileName).collect(Collectors.joining(" -> "));
                throw new GdxRuntimeException("Assets depend on each other in a cycle: " + chain + " -> " + dependency);
            }
        }
    }

    private void complete(Task task, Object value) {
        pop(task);
        if (task.isCancelled) {
            // The loader itself has unloaded it, in its last call.
            letGo(task);
            if (value instanceof Disposable disposable) {
                disposable.dispose();
            }
        } else if (task.parent == null) {
            takeOutcome().made(task, value);
        } else {
            task.parent.held.add(task.asset.fileName);
            add(task, value);
        }
    }

    /** Hands a new asset to the manager, and tells the game. */
    void add(Task task, Object value) {
        host.add(task.asset, value);
        whenAdded.accept(task);
        jobs.loaded(task.asset.fileName);
        Loading.callBack(manager, task.asset);
        if (manager.getLogger().getLevel() >= Logger.DEBUG) {
            manager.getLogger().debug("Loaded: " + (System.nanoTime() - task.startNanos) / 1e6f + "ms " + task.asset);
        }
    }

    /** Drops the whole stack with all that it holds, and reports the failure as that of its top task. */
    void fail(Throwable failure) {
        Task top = stack.element();
        Outcome dropped = Objects.requireNonNull(outcome);
        while (!stack.isEmpty()) {
            discard(stack.element());
        }
        dropped.failed(top, failure);
    }

    private void discard(Task task) {
        pop(task);
        if (task.job == null) {
            jobs.drop(task.asset.fileName);
        } else {
            jobs.abandon(task.job);
        }
        letGo(task);
    }

    private void letGo(Task task) {
        for (String dependency : task.held) {
            references.unlink(task.asset.fileName, dependency);
        }
        if (task.parent == null) {
            takeOutcome().dropped();
        } else {
            references.unlink(task.parent.asset.fileName, task.asset.fileName);
        }
        if (!manager.isLoaded(task.asset.fileName)) {
            references.of(task.asset.fileName).forEach(name -> references.unlink(task.asset.fileName, name));
        }
        references.unloadEach(task.held);
    }

    private void pop(Task task) {
        stack.remove(task);
        progress.taskEnded(stack.size());
    }

    private Outcome takeOutcome() {
        Outcome taken = Objects.requireNonNull(outcome);
        outcome = null;
        return taken;
    }
}

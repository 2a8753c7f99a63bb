package rgame.gdx.internal.queue;

import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.loaders.AssetLoader;
import com.badlogic.gdx.files.FileHandle;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import rgame.gdx.internal.jobs.Job;

/** One asset on the stack of those that are being loaded. */
public final class Task {
    final AssetDescriptor<?> asset;
    final AssetLoader<?, ?> loader;
    final @Nullable Task parent;
    final long startNanos = System.nanoTime();
    /** The dependencies that it has named. */
    final Set<String> named = new LinkedHashSet<>();
    /** The dependencies that it holds a reference to. */
    final List<String> held = new ArrayList<>(0);

    private final List<FileHandle> filesOfEarlierJob = new ArrayList<>(0);

    @Nullable
    Job job;

    boolean isCancelled;

    Task(AssetDescriptor<?> asset, AssetLoader<?, ?> loader, @Nullable Task parent) {
        this.asset = asset;
        this.loader = loader;
        this.parent = parent;
    }

    public AssetDescriptor<?> asset() {
        return asset;
    }

    /** Returns the files that were read for it, in order. */
    public List<FileHandle> files() {
        List<FileHandle> files = new ArrayList<>(filesOfEarlierJob);
        if (job != null) {
            files.addAll(job.files());
        }
        return files;
    }

    /** Returns the tasks from the one that was asked for down to this one. */
    public List<Task> chain() {
        List<Task> chain = parent == null ? new ArrayList<>() : parent.chain();
        chain.add(this);
        return chain;
    }

    void replaceJob(Job next) {
        filesOfEarlierJob.addAll(Objects.requireNonNull(job).files());
        job = next;
    }
}

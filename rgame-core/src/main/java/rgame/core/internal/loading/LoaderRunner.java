package rgame.core.internal.loading;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetException;
import rgame.core.AssetKey;
import rgame.core.Priority;
import rgame.core.internal.files.Location;
import rgame.core.internal.files.Mounts;
import rgame.core.internal.files.PathException;
import rgame.core.internal.graph.ChainErrors;
import rgame.core.internal.graph.Load;
import rgame.core.internal.graph.Urgency;
import rgame.core.internal.log.Log;
import rgame.core.internal.log.Recording;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.Baker;
import rgame.core.spi.LoadListener;
import rgame.core.spi.LoadReport;
import rgame.core.spi.Remark;

/** Runs a load's own code on the calling thread: its loader, or one of its steps. Safe from any thread. */
public final class LoaderRunner {
    private final Loaders loaders;
    private final Environment environment;

    public LoaderRunner(Loaders loaders, Environment environment) {
        this.loaders = loaders;
        this.environment = environment;
    }

    /**
     * Finds a load's file and runs its loader, which leaves a {@link LoaderOutput} with the load.
     *
     * @return null; or, if the file is not here yet and nothing was run, its arrival
     * @throws AssetException for whatever goes wrong
     */
    public @Nullable CompletableFuture<?> runLoader(Load load, PartHost host) {
        LoaderOutput output = LoaderOutput.of(load);
        if (output == null) {
            output = new LoaderOutput(load.entry().isReady() ? Recording.ofReload() : Recording.NONE);
            load.attach(output);
        }
        AssetKey<?> key = load.entry().key();
        Recording recording = Recording.ofLoad();
        AssetException failure = null;
        long start = System.nanoTime();
        output.enterLoader();
        try {
            return findAndLoad(load, output, host);
        } catch (Throwable thrown) {
            if (!(thrown instanceof AssetException)) {
                output.seen().noteSourceFailure();
            }
            failure = thrown instanceof AssetException worded
                    ? worded
                    : thrown instanceof PathException refused
                            ? Failures.refused(refused)
                            : Failures.of(key.path(), thrown);
            throw failure;
        } finally {
            output.leave(System.nanoTime() - start);
            recording.end(key.type(), key.path(), output.weight(), failure);
        }
    }

    /**
     * Has one step run.
     *
     * @throws AssetException if it throws anything
     */
    public void runStep(Load load, int number, Consumer<Task> mainThread) {
        LoaderOutput output = Objects.requireNonNull(LoaderOutput.of(load));
        Task step = output.step(number);
        AssetKey<?> key = load.entry().key();
        Recording recording = Recording.ofUpload();
        AssetException failure = null;
        long start = System.nanoTime();
        output.enterStep(number);
        try {
            mainThread.accept(step);
        } catch (Throwable thrown) {
            failure = Failures.of(key.path(), thrown);
            throw failure;
        } finally {
            output.leave(System.nanoTime() - start);
            recording.end(key.type(), key.path(), output.weight(), failure);
        }
    }

    private @Nullable CompletableFuture<?> findAndLoad(Load load, LoaderOutput output, PartHost host)
            throws IOException {
        AssetKey<?> key = load.entry().key();
        AssetException tooDeep = ChainErrors.ifTooDeep(load.entry(), load.depth(), environment.limits());
        if (tooDeep != null) {
            throw tooDeep;
        }
        if (load.entry().isPlaceholder()) {
            makePlaceholder(new LoaderRun(environment, host, load, output, Location.ofNothing(key.path())));
            return null;
        }
        MountedFile file = find(key, output.seen());
        CompletableFuture<?> arrival = fetch(file.location(), Urgency.priorityOf(load.urgency()), output);
        if (arrival == null) {
            LoaderRun run = new LoaderRun(environment, host, load, output, file.location());
            decode(loaders.of(key.type()).loaderOf(file.path()), run, file);
        }
        return arrival;
    }

    private MountedFile find(AssetKey<?> key, Observations seen) throws IOException {
        Mounts mounts = environment.mounts();
        Location gone = null;
        while (true) {
            int changes = mounts.changes();
            Location location = null;
            try {
                location = environment.locator().locate(key);
            } finally {
                seen.found(location);
            }
            if (changes != mounts.changes()) {
                continue; // The search for outdated loads may have passed this one by.
            }
            if (location == null || (gone != null && location.isSameFile(gone))) {
                throw MissingFiles.error(loaders.of(key.type()).name(), key.path(), key.isUnlisted(), mounts);
            }
            try {
                mounts.checkConfined(location);
                MountedFile file = new MountedFile(location, environment.limits());
                file.storedSize();
                mounts.noteUse(location);
                return file;
            } catch (NoSuchFileException deletedSinceListed) {
                location.mount().forget();
                gone = location;
            }
        }
    }

    /** Returns the arrival of a file that is still on its way, and throws the failure of one that will not come. */
    private static @Nullable CompletableFuture<?> fetch(Location file, Priority priority, LoaderOutput output)
            throws IOException {
        if (output.arrival() == null || output.expectsLessUrgently(priority)) {
            CompletableFuture<?> begun =
                    file.mount().source().fetch(file.stored(), priority).orElse(null);
            if (begun != null) {
                output.expect(begun, priority);
            }
        }
        CompletableFuture<?> arrival = output.arrival();
        if (arrival == null || !arrival.isDone()) {
            return arrival;
        }
        arrival.join();
        return null;
    }

    private <T> void decode(AssetLoader<T> loader, LoaderRun run, MountedFile file) {
        Context context = new Context(run, file);
        file.beginJob();
        List<Remark> remarks = List.of();
        AssetException failure = null;
        try {
            Baker<T> baker = loader.baker().orElse(null);
            BakedEntry baked = baker == null ? null : file.baked();
            T value = baker != null && baked != null && baked.format().equals(baker.format())
                    ? baker.load(baked.payloadUpTo(baker.version()), baked.version(), context)
                    : loader.load(context);
            context.accept(value);
            if (run.references != null && environment.listeners().stream().anyMatch(LoadListener::wantsRemarks)) {
                remarks = loader.review(value, context);
            }
        } catch (Throwable thrown) {
            if (file.readFailed()) {
                run.output.seen().noteSourceFailure();
            }
            failure = run.failureFrom(thrown);
        }
        file.endJob();
        if (run.references != null) {
            LoadReport report = new LoadReport(
                    run.key(),
                    file.path(),
                    file.bytesRead(),
                    failure == null ? run.output.weight() : 0,
                    run.references.toList(),
                    remarks,
                    context.isFileKept(),
                    run.output.stepCount() > 0,
                    Optional.ofNullable(failure));
            environment
                    .listeners()
                    .forEach(listener -> Log.ifThrows("A listener failed", () -> listener.loaderRan(report)));
        }
        if (failure != null) {
            throw failure;
        }
    }

    private void makePlaceholder(LoaderRun run) throws IOException {
        Context context = new Context(run, new MountedFile(run.file, environment.limits()));
        TypeLoaders type = loaders.of(run.key().type());
        for (AssetLoader<?> loader : type.loaders()) {
            Optional<?> value = loader.placeholder(context);
            if (value.isPresent()) {
                context.accept(value.get());
                return;
            }
        }
        throw new AssetException("the type " + type.name() + " has no placeholder");
    }
}

package rgame.core.internal.loading;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetKey;
import rgame.core.Priority;
import rgame.core.internal.graph.Lists;
import rgame.core.internal.graph.Load;
import rgame.core.internal.graph.Product;
import rgame.core.internal.log.Recording;

/**
 * All that one load has made: its value, its steps, and how to dispose of it. Only the thread that has claimed the load
 * writes here, and after that the one that disposes of it.
 */
public final class LoaderOutput implements Product {
    private enum Stage {
        IDLE,
        IN_LOADER,
        IN_STEP,
        DISPOSED
    }

    private final Observations seen = new Observations();
    private volatile Stage stage = Stage.IDLE;
    private volatile @Nullable BooleanSupplier inUse;
    private volatile long nanos;
    private @Nullable Object value;
    private long weight;
    private List<Task> steps = List.of();
    private int stepCount;
    private List<Task> disposers = List.of();
    private boolean needsMainThread;
    private @Nullable CompletableFuture<?> arrival;
    private Priority arrivalPriority = Priority.LOW;
    private final Recording reload;

    LoaderOutput(Recording reload) {
        this.reload = reload;
    }

    /** Returns the output of a load, once a thread has begun it. */
    public static @Nullable LoaderOutput of(@Nullable Load load) {
        return load == null ? null : (LoaderOutput) load.product();
    }

    public Observations seen() {
        return seen;
    }

    @Override
    public @Nullable Object value() {
        return value;
    }

    @Override
    public long weight() {
        return weight;
    }

    @Override
    public int stepCount() {
        return stepCount;
    }

    public boolean needsMainThread() {
        return needsMainThread;
    }

    /** Returns what its loader and its steps have taken. */
    public Duration time() {
        return Duration.ofNanos(nanos);
    }

    /** Returns the span that ends when a reload is shown. */
    public Recording reload() {
        return reload;
    }

    /** Tells whether its loader has given a way to ask {@link #isInUse}. */
    public boolean mayBeKept() {
        return inUse != null;
    }

    /** Asks the loader's code whether the value is in use, though nobody has asked its handle. */
    public boolean isInUse() {
        BooleanSupplier question = inUse;
        return question != null && question.getAsBoolean();
    }

    public Task step(int number) {
        return steps.get(number);
    }

    /** Lets go of the value, and returns the dispose actions in the order to run them in. */
    public List<Task> dispose() {
        List<Task> actions = new ArrayList<>(disposers);
        Collections.reverse(actions);
        stage = Stage.DISPOSED;
        disposers = List.of();
        steps = List.of();
        value = null;
        inUse = null;
        return actions;
    }

    boolean isDisposed() {
        return stage == Stage.DISPOSED;
    }

    @Nullable
    CompletableFuture<?> arrival() {
        return arrival;
    }

    /** Tells whether the file is still on its way, and was asked for at a lower priority. */
    boolean expectsLessUrgently(Priority priority) {
        return arrival != null && !arrival.isDone() && arrivalPriority.compareTo(priority) < 0;
    }

    void expect(CompletableFuture<?> file, Priority priority) {
        arrival = file;
        arrivalPriority = priority;
        addDisposer(new Task(null, () -> file.cancel(false)));
    }

    void enterLoader() {
        stage = Stage.IN_LOADER;
    }

    void enterStep(int number) {
        stage = Stage.IN_STEP;
        if (number == stepCount - 1) {
            steps = List.of(); // They hold the decoded data.
        }
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // One thread at a time has claimed the load.
    void leave(long spentNanos) {
        stage = Stage.IDLE;
        nanos += spentNanos;
    }

    void accept(Object made, long bytes) {
        value = made;
        weight = bytes;
    }

    void checkInLoader(String call, AssetKey<?> key) {
        if (stage != Stage.IN_LOADER) {
            throw new IllegalStateException(call + " serves only until the loader of " + key + " returns");
        }
    }

    boolean isRunning() {
        return stage == Stage.IN_LOADER || stage == Stage.IN_STEP;
    }

    void addStep(Task step) {
        steps = Lists.with(steps, step);
        stepCount++;
        needsMainThread = true;
    }

    void addDisposer(Task action) {
        disposers = Lists.with(disposers, action);
        needsMainThread |= action.device() != null;
    }

    void keepWhile(BooleanSupplier question) {
        inUse = Objects.requireNonNull(question);
    }
}

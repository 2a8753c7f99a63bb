package rgame.core.internal.loading;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import rgame.core.AssetKey;
import rgame.core.BadFileException;
import rgame.core.Handle;
import rgame.core.Limits;
import rgame.core.internal.files.Access;
import rgame.core.internal.files.Browser;
import rgame.core.internal.files.Mounts;
import rgame.core.internal.spelling.Spelling;
import rgame.core.json.Json;
import rgame.core.source.KeptFile;
import rgame.core.spi.AssetFile;
import rgame.core.spi.Device;
import rgame.core.spi.LoadContext;
import rgame.core.spi.Parts;
import rgame.core.spi.Successor;

/** What one run of a loader sees. */
final class Context implements LoadContext {
    private final LoaderRun run;
    private final MountedFile file;
    private final PartFinder parts;
    private boolean labelRead;
    private boolean fileKept;
    private long weight = -1;

    Context(LoaderRun run, MountedFile file) {
        this.run = run;
        this.file = file;
        this.parts = new PartFinder(run, 0, 0);
    }

    /** Checks what the loader gave back, and records it with its weight. */
    void accept(@Nullable Object value) throws BadFileException {
        if (!key().type().isInstance(value)) {
            throw new BadFileException("its loader returned " + (value == null ? "null" : "a " + value.getClass()));
        }
        if (run.file.label() != null && !labelRead) {
            throw new BadFileException("this kind of file has no piece named \"#" + run.file.label() + "\"")
                    .suggest("Leave the label out.");
        }
        run.output.accept(Objects.requireNonNull(value), weight >= 0 ? weight : file.bytesRead());
    }

    boolean isFileKept() {
        return fileKept;
    }

    @Override
    public String path() {
        return file.path();
    }

    @Override
    public long size() throws IOException {
        return file.size();
    }

    @Override
    public byte[] bytes() throws IOException {
        return file.bytes();
    }

    @Override
    public String text() throws IOException {
        return file.text();
    }

    @Override
    public String lenientText() throws IOException {
        return file.lenientText();
    }

    @Override
    public Json json() throws IOException {
        return file.json();
    }

    @Override
    public InputStream open() throws IOException {
        return file.open();
    }

    @Override
    public Limits limits() {
        return file.limits();
    }

    @Override
    public AssetFile file() {
        fileKept = true;
        try {
            KeptFile kept = run.output.isRunning() ? file.keep().orElse(null) : null;
            if (kept != null) {
                onDispose(() -> IOUtils.closeQuietly(kept));
            }
            return new MountedFile(run.file, limits(), kept);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public AssetKey<?> key() {
        return run.key();
    }

    @Override
    public Optional<String> label() {
        labelRead = true;
        return Optional.ofNullable(run.file.label());
    }

    @Override
    public <P> P get(AssetKey<P> key) {
        return parts.get(key);
    }

    @Override
    public <P> Handle<P> request(AssetKey<P> key) {
        return parts.request(key);
    }

    @Override
    public <P> Handle<P> optional(AssetKey<P> key) {
        return parts.optional(key);
    }

    @Override
    public <P> Handle<P> link(AssetKey<P> key) {
        return parts.link(key);
    }

    @Override
    public Parts at(int line, int column) {
        return new PartFinder(run, line, column);
    }

    @Override
    public Parts fromRoot() {
        return parts.fromRoot();
    }

    @Override
    public <P> Handle<P> placeholder(Class<P> type) {
        return parts.placeholder(type);
    }

    @Override
    public String resolve(String reference) {
        return parts.resolve(reference);
    }

    @Override
    public boolean exists(String reference) {
        return parts.exists(reference);
    }

    @Override
    public boolean exists(Class<?> type, String reference) {
        return parts.exists(type, reference);
    }

    @Override
    public List<String> list(String folder) {
        Mounts mounts = run.environment.mounts();
        String path = parts.pathOf(folder);
        Access access = parts.access(false);
        return run.output
                .seen()
                .remember(() -> new Browser(mounts)
                        .files(path, false, access).stream()
                                .map(Spelling::nameOf)
                                .toList());
    }

    @Override
    public List<String> list(String folder, String extension) {
        Mounts mounts = run.environment.mounts();
        String path = parts.pathOf(folder);
        Access access = parts.access(false);
        return run.output.seen().remember(() -> new Browser(mounts).namesWithExtension(path, extension, access));
    }

    @Override
    public <S> Optional<S> service(Class<S> type) {
        return Optional.ofNullable(type.cast(run.environment.services().get(type)));
    }

    @Override
    public <S> S shared(Class<S> type, Supplier<S> factory) {
        return run.environment.shared().get(type, factory);
    }

    @Override
    public void onMainThread(Runnable step) {
        addStep(new Task(null, step));
    }

    @Override
    public void onMainThread(Device device, Runnable step) {
        addStep(new Task(device, step));
    }

    @Override
    public void onDispose(Runnable action) {
        addDisposer(new Task(null, action));
    }

    @Override
    public void onDispose(Device device, Runnable action) {
        addDisposer(new Task(device, action));
    }

    @Override
    public void keepWhile(BooleanSupplier inUse) {
        run.output.checkInLoader("keepWhile", key());
        run.output.keepWhile(inUse);
    }

    @Override
    public void weight(long bytes) {
        if (bytes < 0) {
            throw new IllegalArgumentException("a weight cannot be negative: " + bytes);
        }
        weight = bytes;
    }

    @Override
    public <T> Successor<T> successor(Class<T> type) {
        return new Heir<>(run.load, run.output, type);
    }

    private void addStep(Task step) {
        run.output.checkInLoader("onMainThread", key());
        run.output.addStep(step);
    }

    private void addDisposer(Task action) {
        if (!run.output.isRunning()) {
            throw new IllegalStateException("onDispose serves only in the loader of " + key() + " and in its steps");
        }
        run.output.addDisposer(action);
    }
}

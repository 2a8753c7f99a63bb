package rgame.core;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rgame.core.json.Json;
import rgame.core.spelling.Spelling;
import rgame.core.spi.AssetFile;
import rgame.core.spi.Device;
import rgame.core.spi.LoadContext;
import rgame.core.spi.LoadReport;
import rgame.core.spi.Parts;
import rgame.core.spi.Remark;
import rgame.core.spi.Successor;

/** What one run of a loader sees. */
final class Context implements LoadContext {
    private final Engine engine;
    private final Load load;
    private final MountedFile file;
    private final PartFinder parts;
    private final Set<LoadReport.Reference> references = new LinkedHashSet<>();
    List<Remark> remarks = List.of();
    private boolean streams;
    private boolean labelRead;
    private long weight = -1;

    Context(Engine engine, Load load, MountedFile file) {
        this.engine = engine;
        this.load = load;
        this.file = file;
        this.parts = new PartFinder(engine, load, file.location, 0, 0, false, references);
    }

    /** Checks what the loader gave back, and records its weight. */
    Object accept(@Nullable Object value) throws BadFileException {
        if (!load.entry.key.type().isInstance(value)) {
            throw new BadFileException("its loader returned " + (value == null ? "null" : "a " + value.getClass()));
        }
        if (file.location.label() != null && !labelRead) {
            throw new BadFileException("this kind of file has no piece named \"#" + file.location.label() + "\"")
                    .suggest("Leave the label out.");
        }
        load.weight = weight >= 0 ? weight : file.bytesRead();
        return Objects.requireNonNull(value);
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
    public Json json() throws IOException {
        return file.json();
    }

    @Override
    public InputStream open() throws IOException {
        return file.open();
    }

    @Override
    public Limits limits() {
        return engine.limits;
    }

    @Override
    public AssetFile file() {
        streams = true;
        return new MountedFile(file.location, engine.limits);
    }

    @Override
    public AssetKey<?> key() {
        return load.entry.key;
    }

    @Override
    public Optional<String> label() {
        labelRead = true;
        return Optional.ofNullable(file.location.label());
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
        return new PartFinder(engine, load, file.location, line, column, false, references);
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
    public List<String> list(String folder) {
        String path = parts.resolveOrRefused(folder);
        Engine browsed = engine;
        return remember(() -> browsed.browser.files(path, false).stream()
                .map(Spelling::nameOf)
                .toList());
    }

    @Override
    public List<String> list(String folder, String extension) {
        return remember(new NamesOfExtension(engine, parts.resolveOrRefused(folder), extension));
    }

    private record NamesOfExtension(Engine engine, String folder, String extension)
            implements Observations.Look<List<String>> {
        @Override
        public List<String> take() throws IOException {
            return engine.browser.namesWithExtension(folder, extension);
        }
    }

    record Exists(Engine engine, String path, boolean unlisted) implements Observations.Look<Boolean> {
        @Override
        public Boolean take() throws IOException {
            return engine.browser.exists(path, unlisted);
        }
    }

    private <A> A remember(Observations.Look<A> look) {
        try {
            return load.seen.remember(look);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public <S> Optional<S> service(Class<S> type) {
        return Optional.ofNullable(type.cast(engine.services.get(type)));
    }

    @Override
    public void onMainThread(Runnable step) {
        load.checkDecoding("onMainThread");
        load.steps = Lists.with(load.steps, Objects.requireNonNull(step));
        load.stepCount++;
    }

    @Override
    public void onDispose(Runnable action) {
        if (!load.busy) {
            throw new IllegalStateException("onDispose serves only in the loader of " + key() + " and in its steps");
        }
        load.disposers = Lists.with(load.disposers, Objects.requireNonNull(action));
    }

    @Override
    public void keepWhile(BooleanSupplier inUse) {
        load.checkDecoding("keepWhile");
        load.inUse = Objects.requireNonNull(inUse);
    }

    @Override
    public void weight(long bytes) {
        if (bytes < 0) {
            throw new IllegalArgumentException("a weight cannot be negative: " + bytes);
        }
        weight = bytes;
    }

    @Override
    public Parts fromRoot() {
        return parts.fromRoot();
    }

    @Override
    public <S> S shared(Class<S> type, Supplier<S> factory) {
        synchronized (engine.shared) {
            if (!engine.shared.containsKey(type)) {
                engine.shared.put(type, factory.get());
            }
            return type.cast(Objects.requireNonNull(engine.shared.get(type)));
        }
    }

    @Override
    public void onMainThread(Device device, Runnable step) {
        onMainThread(within(device, step));
    }

    @Override
    public void onDispose(Device device, Runnable action) {
        onDispose(within(device, action));
    }

    private static Runnable within(Device device, Runnable work) {
        return () -> {
            device.beginRun();
            try {
                work.run();
            } finally {
                device.endRun();
            }
        };
    }

    LoadReport report(@Nullable AssetException error) {
        Set<String> followed = new LinkedHashSet<>();
        references.stream().filter(each -> each.target().isPresent()).forEach(each -> followed.add(each.path()));
        references.removeIf(each -> each.target().isEmpty() && followed.contains(each.path()));
        return new LoadReport(
                key(),
                path(),
                file.bytesRead(),
                load.weight,
                List.copyOf(references),
                remarks,
                streams,
                load.stepCount > 0,
                Optional.ofNullable(error));
    }

    @Override
    public <T> Successor<T> successor(Class<T> type) {
        return new Heir<>(load.entry, load.entry.releases(), type, load.disposed);
    }

    private record Heir<T>(Entry<?> entry, int releases, Class<T> type, AtomicBoolean disposed)
            implements Successor<T> {
        @Override
        public boolean isDue() {
            return disposed.get();
        }

        @Override
        public @Nullable T find() {
            try {
                return isDue() ? get() : null;
            } catch (IllegalStateException | AssetException gone) {
                return null;
            }
        }

        @Override
        public T get() {
            if (entry.releases() != releases) {
                throw new IllegalStateException(entry.key
                        + " was released. Keep its group or lease open, or keep the handle and ask it again.");
            }
            return type.cast(entry.get());
        }
    }
}

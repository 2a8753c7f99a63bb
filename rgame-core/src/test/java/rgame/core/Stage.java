package rgame.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import rgame.core.source.Source;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;

/** Files in memory and a loader that does what each file's script says, so that tests of races need no sleep. */
final class Stage implements AssetLoader<Note>, AutoCloseable {
    static final Duration FRAME = Duration.ofSeconds(10);

    final Map<String, byte[]> files = new ConcurrentHashMap<>();
    final Queue<Note> made = new ConcurrentLinkedQueue<>();
    private final Map<String, CompletableFuture<Void>> signals = new ConcurrentHashMap<>();
    private AssetManager assets;

    /** Takes a script of commands between semicolons: see {@link #run}. */
    Stage file(String path, String script) {
        files.put(path, script.getBytes(UTF_8));
        return this;
    }

    AssetManager open() {
        return open(builder -> builder);
    }

    AssetManager open(UnaryOperator<AssetManager.Builder> settings) {
        assets = settings.apply(
                        AssetManager.builder().mount(Source.memory(files)).addLoader(this))
                .build();
        return assets;
    }

    void awaitArrival(String gate) {
        signal("at " + gate).join();
    }

    void openGate(String gate) {
        signal(gate).complete(null);
    }

    List<String> loadOrder() {
        return made.stream().map(note -> note.path).toList();
    }

    List<String> loaded() {
        return assets.snapshot().stream()
                .filter(info -> info.status() == Status.READY || info.status() == Status.LOADED)
                .map(info -> info.key().path())
                .toList();
    }

    void settle() {
        until(() -> assets.update(FRAME));
    }

    void updateUntil(BooleanSupplier condition) {
        until(() -> {
            assets.update(FRAME);
            return condition.getAsBoolean();
        });
    }

    static void until(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            if (Thread.interrupted()) {
                throw new AssertionError("the condition never came true");
            }
            LockSupport.parkNanos(50_000);
        }
    }

    static <T> FutureTask<T> inBackground(Callable<T> call) {
        FutureTask<T> task = new FutureTask<>(call);
        Thread thread = new Thread(task);
        thread.setDaemon(true);
        thread.start();
        return task;
    }

    @Override
    public Class<Note> type() {
        return Note.class;
    }

    @Override
    public String name() {
        return "note";
    }

    @Override
    public List<String> extensions() {
        return List.of("note", "memo");
    }

    @Override
    public Optional<Note> placeholder(LoadContext context) {
        Note note = begin(context);
        note.words = "?";
        return Optional.of(note);
    }

    @Override
    public Note load(LoadContext context) throws IOException {
        Note note = begin(context);
        int line = 0;
        for (String command : context.text().split(";", -1)) {
            String[] words = command.strip().split(" ", 2);
            if (words[0].equals("null")) {
                return null;
            }
            run(words[0], words.length > 1 ? words[1] : "", ++line, note, context);
        }
        return note;
    }

    private Note begin(LoadContext context) {
        Note note = new Note(context.path());
        made.add(note);
        note.successor = context.successor(Note.class);
        context.onDispose(() -> {
            note.disposedOn = Thread.currentThread();
            note.disposals.incrementAndGet();
        });
        return note;
    }

    private void run(String verb, String argument, int line, Note note, LoadContext context) throws IOException {
        switch (verb) {
            case "get" -> note.inputs.add(context.at(line, 1).get(Note.class, argument));
            case "request" -> note.handles.add(context.at(line, 1).request(Note.class, argument));
            case "optional" -> note.handles.add(context.optional(Note.class, argument));
            case "link" -> note.handles.add(context.link(Note.class, argument));
            case "try" -> tryGet(argument, note, context);
            case "follow" -> note.inputs.add(context.link(Note.class, argument).get());
            case "manager" -> note.inputs.add(assets.get(Note.class, argument).get());
            case "evict" -> assets.evict(Note.class, argument);
            case "clear" -> assets.clear();
            case "keep" -> context.keepWhile(() -> !signal(argument).isDone());
            case "say" -> note.words += argument;
            case "label" -> note.words += context.label().orElse("-");
            case "resolve" -> note.words += context.resolve(argument);
            case "exists" -> note.words += context.exists(argument);
            case "list" -> note.words += context.list(argument, "memo");
            case "weight" -> context.weight(Long.parseLong(argument));
            case "upload" ->
                context.onMainThread(() -> {
                    note.uploadedOn = Thread.currentThread();
                    note.uploads.incrementAndGet();
                });
            case "bad-upload" -> context.onMainThread(Stage::explode);
            case "bad-dispose" -> context.onDispose(Stage::explode);
            case "gate" -> {
                CompletableFuture<Void> gate = signal(argument); // Before the arrival, so that close() opens it.
                signal("at " + argument).complete(null);
                gate.join();
            }
            case "slow" -> LockSupport.parkNanos(50_000);
            case "error" -> explode();
            case "" -> {}
            default -> throw new BadFileException("no such command: " + verb).at(line, 1);
        }
    }

    private static void tryGet(String path, Note note, LoadContext context) {
        try {
            note.inputs.add(context.get(Note.class, path));
        } catch (AssetException missing) {
            note.words += "without";
        }
    }

    private static void explode() {
        throw new LinkageError("boom");
    }

    private CompletableFuture<Void> signal(String name) {
        return signals.computeIfAbsent(name, unused -> new CompletableFuture<>());
    }

    @Override
    public void close() {
        signals.values().forEach(signal -> signal.complete(null));
        if (assets != null) {
            assets.close();
        }
    }
}

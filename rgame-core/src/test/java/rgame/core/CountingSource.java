package rgame.core;

import java.io.Closeable;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import rgame.core.source.KeptFile;
import rgame.core.source.Source;

/** A source of the least that one must write, which records its calls and can be told to misbehave. */
final class CountingSource implements Source {
    final Queue<String> listed = new ConcurrentLinkedQueue<>();
    final Queue<String> opened = new ConcurrentLinkedQueue<>();
    final Set<Thread> callers = ConcurrentHashMap.newKeySet();
    final Set<String> locked = ConcurrentHashMap.newKeySet();
    final Map<String, CompletableFuture<Void>> remote = new ConcurrentHashMap<>();
    final Map<String, Priority> fetched = new ConcurrentHashMap<>();
    final Map<String, KeptFile> kept = new ConcurrentHashMap<>();
    final AtomicInteger stillOpen = new AtomicInteger();
    volatile boolean knowsSizes;
    volatile boolean hasReleases;
    volatile Consumer<Set<String>> saves;

    private final Source files;

    CountingSource(Map<String, byte[]> files) {
        this.files = Source.memory(files);
    }

    @Override
    public String name() {
        return "counted";
    }

    @Override
    public List<String> list(String folder) throws IOException {
        listed.add(folder);
        callers.add(Thread.currentThread());
        return files.list(folder);
    }

    @Override
    public InputStream open(String path) throws IOException {
        opened.add(path);
        callers.add(Thread.currentThread());
        if (locked.contains(path)) {
            throw new FileSystemException(path, null, "another process has locked it");
        }
        InputStream content = files.open(path);
        stillOpen.incrementAndGet();
        return new FilterInputStream(content) {
            @Override
            public void close() {
                stillOpen.decrementAndGet();
            }
        };
    }

    @Override
    public long size(String path) throws IOException {
        return knowsSizes ? files.size(path) : UNKNOWN;
    }

    @Override
    public Optional<CompletableFuture<?>> fetch(String path, Priority priority) {
        fetched.put(path, priority);
        return Optional.ofNullable(remote.get(path));
    }

    @Override
    public Optional<KeptFile> keep(String path) {
        return Optional.ofNullable(kept.get(path));
    }

    @Override
    public boolean hasReleases() {
        return hasReleases;
    }

    @Override
    public Closeable watch(Consumer<Set<String>> changed) {
        saves = changed;
        return () -> {};
    }
}

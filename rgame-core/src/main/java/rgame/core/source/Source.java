package rgame.core.source;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import rgame.core.Priority;
import rgame.core.internal.sources.ArchiveSource;
import rgame.core.internal.sources.DirectorySource;
import rgame.core.internal.sources.MemorySource;
import rgame.core.internal.sources.ResourceSource;

/**
 * A tree of files to mount. A game's own source writes {@link #name}, {@link #list} and {@link #open}, and is called
 * from many threads at once. The manager settles spellings first: it passes only paths made of names that
 * {@code list} gave, joined by {@code /}.
 */
public interface Source {
    /** What {@link #size} and {@link #version} return when they cannot tell. */
    long UNKNOWN = -1;

    /** Returns the files below a folder. A symbolic link that leads outside the mounts is refused. */
    static Source directory(Path folder) {
        return new DirectorySource(folder, false);
    }

    /** Returns the files below a folder, wherever its symbolic links lead. Not for folders from strangers. */
    static Source directoryFollowingLinks(Path folder) {
        return new DirectorySource(folder, true);
    }

    /** Returns the entries of a zip, a jar or a pack. The file is open while it is mounted. */
    static Source archive(Path file) {
        return new ArchiveSource(file, "");
    }

    /** Returns the resources below a folder of the class path or the module path, such as {@code "assets"}. */
    static Source resources(String folder) {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        return resources(loader == null ? ClassLoader.getSystemClassLoader() : loader, folder);
    }

    /** As {@link #resources(String)}, for the class loader of one of the game's classes. */
    static Source resources(Class<?> neighbour, String folder) {
        ModuleLayer layer = neighbour.getModule().getLayer();
        return new ResourceSource(neighbour.getClassLoader(), layer == null ? ModuleLayer.boot() : layer, folder);
    }

    /** As {@link #resources(String)}, for one class loader. */
    static Source resources(ClassLoader loader, String folder) {
        return new ResourceSource(loader, ModuleLayer.boot(), folder);
    }

    /** Returns a view of a map from paths to contents. To change files while it is mounted, give a concurrent map. */
    static Source memory(Map<String, byte[]> files) {
        return new MemorySource(files);
    }

    /**
     * Returns the source at a URI, from the {@link SourceProvider} of its scheme.
     *
     * @param cacheFolder where the source may keep what it fetches
     * @throws IllegalArgumentException if no provider on the path serves it
     */
    static Source of(URI uri, Path cacheFolder) {
        String scheme = String.valueOf(uri.getScheme()).toLowerCase(Locale.ROOT);
        for (SourceProvider provider : ServiceLoader.load(SourceProvider.class)) {
            if (provider.schemes().contains(scheme)) {
                return provider.sourceOf(uri, cacheFolder);
            }
        }
        throw new IllegalArgumentException("no module on the path provides sources for " + scheme + ": URIs");
    }

    /** Returns what to call this source in messages. */
    String name();

    /**
     * Returns the names in a folder, in any order, with a {@code /} after those of folders. The top folder is
     * {@code ""}. A folder that is not there is empty.
     */
    List<String> list(String folder) throws IOException;

    /**
     * Opens a file.
     *
     * @throws java.nio.file.NoSuchFileException if it is gone
     */
    InputStream open(String path) throws IOException;

    /** Returns a file's length, so that one past the limit is refused unread. */
    default long size(String path) throws IOException {
        return UNKNOWN;
    }

    /**
     * Starts to get a file that is far away, and returns at once. Its load then waits without taking up a thread, and
     * cancels the result if it is no longer wanted. {@link #open} must work without this call too, by blocking.
     *
     * @param priority that of the load. It is high for one that a thread is blocked on. If it rises, this is called again.
     * @return a future of this caller's own, which ends when the file can be opened or with the {@link IOException} that
     *     says why it cannot; or nothing, if the file is at hand
     */
    default Optional<CompletableFuture<?>> fetch(String path, Priority priority) throws IOException {
        return Optional.empty();
    }

    /**
     * Is called for a file that an asset goes on reading after its load, as a song does. A source that might evict or
     * replace it returns the file as it is now, and has that at hand until the asset is freed and closes it.
     */
    default Optional<KeptFile> keep(String path) throws IOException {
        return Optional.empty();
    }

    /** Returns a number that changes whenever a folder's names do. It spares a second listing after a miss. */
    default long version(String folder) throws IOException {
        return UNKNOWN;
    }

    /** Is called on each mount, which fails if this throws. The result is closed when that mount is. */
    default Closeable connect() throws IOException {
        return InputStream.nullInputStream();
    }

    /**
     * Is called on each mount by a manager that watches, or if it {@link #hasReleases}. Reports the paths of files that were saved, made or deleted,
     * from any thread, until the result is closed.
     */
    default Closeable watch(Consumer<Set<String>> changed) throws IOException {
        return InputStream.nullInputStream();
    }

    /**
     * Tells whether its files change only from one release to the next, when the game says so. Every manager then calls
     * {@link #watch}, and the assets of the paths in one report swap together.
     */
    default boolean hasReleases() {
        return false;
    }

    /** Returns the folder on disk that holds the files, if one does. Absolute paths below it name these files. */
    default Optional<Path> folder() {
        return Optional.empty();
    }

    /** Tells whether symbolic links in {@link #folder()} may lead outside the mounts. */
    default boolean followsLinks() {
        return false;
    }
}

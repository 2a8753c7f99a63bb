package rgame.core.internal.sources;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import rgame.core.internal.log.Log;
import rgame.core.internal.spelling.DiskNames;
import rgame.core.internal.spelling.Spelling;
import rgame.core.internal.watch.DiskEntry;
import rgame.core.internal.watch.FolderWatcher;
import rgame.core.source.Source;

/** The files below a folder. */
public final class DirectorySource implements Source {
    // The coarsest clock of a common file system (FAT). A folder changed since then may change again unseen.
    private static final long CLOCK_TICK_MILLIS = 2000;
    private static final boolean OPEN_FILES_BLOCK_SAVES = File.separatorChar == '\\';

    private final String name;
    private final Path root;
    private final boolean followsLinks;
    private final Set<FolderWatcher> watchers = new CopyOnWriteArraySet<>();
    private final Set<String> warnedOf = ConcurrentHashMap.newKeySet();

    /** Touches no disk yet. */
    public DirectorySource(Path folder, boolean followsLinks) {
        this.root = folder.toAbsolutePath().normalize();
        this.name = folder.normalize().toString().isEmpty() ? root.toString() : folder.toString();
        this.followsLinks = followsLinks;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Closeable connect() throws IOException {
        if (!Files.isDirectory(root)) {
            throw new IOException(
                    Files.exists(root)
                            ? "it is a file, not a folder; a zip or a pack takes Source.archive"
                            : "there is no folder " + root);
        }
        return Source.super.connect();
    }

    @Override
    public List<String> list(String folder) throws IOException {
        for (FolderWatcher watcher : watchers) {
            watcher.use(folder);
        }
        List<String> names = new ArrayList<>();
        DiskEntry.allIn(DiskNames.resolve(root, folder)).forEach((child, entry) -> {
            if ((entry.isFile() || entry.isFolder()) && canBeNamed(folder, child)) {
                names.add(entry.isFolder() ? child + "/" : child);
            }
        });
        return names;
    }

    private boolean canBeNamed(String folder, String child) {
        String fault;
        if (child.indexOf('\\') >= 0) {
            fault = "has a backslash, which in a path stands between folders";
        } else if (child.indexOf('\uFFFD') >= 0
                && !Files.exists(DiskNames.resolve(root, Spelling.join(folder, child)))) {
            fault = "is not UTF-8";
        } else {
            return true;
        }
        String path = Spelling.join(folder, child);
        if (warnedOf.add(path)) {
            Log.warn("\"" + path + "\" in " + name + " is left out: its name " + fault + ". Rename it.");
        }
        return false;
    }

    @Override
    public InputStream open(String path) throws IOException {
        Path file = DiskNames.resolve(root, path);
        return OPEN_FILES_BLOCK_SAVES && DiskNames.isOnDisk(file)
                ? new ReopeningStream(file, fileAt(path))
                : Files.newInputStream(file);
    }

    @Override
    public long size(String path) throws IOException {
        return fileAt(path).size();
    }

    /** A listed file may since have become a folder or a pipe. A load asks for its size before it opens it. */
    private DiskEntry fileAt(String path) throws NoSuchFileException {
        DiskEntry entry = DiskEntry.at(DiskNames.resolve(root, path));
        if (!entry.isFile()) {
            throw new NoSuchFileException(path);
        }
        return entry;
    }

    @Override
    public long version(String folder) {
        try {
            FileTime changed = Files.getLastModifiedTime(DiskNames.resolve(root, folder));
            // An unpacked archive can date a folder in the future, which any change would bring back to the present.
            boolean settled = Math.abs(System.currentTimeMillis() - changed.toMillis()) > CLOCK_TICK_MILLIS;
            return settled ? changed.to(TimeUnit.NANOSECONDS) : UNKNOWN;
        } catch (IOException gone) {
            return UNKNOWN;
        }
    }

    @Override
    public Closeable watch(Consumer<Set<String>> changed) throws IOException {
        if (!DiskNames.isOnDisk(root)) {
            return Source.super.watch(changed);
        }
        FolderWatcher watcher = FolderWatcher.start(root, changed);
        watchers.add(watcher);
        return () -> {
            watchers.remove(watcher);
            watcher.close();
        };
    }

    @Override
    public Optional<Path> folder() {
        return Optional.of(root);
    }

    @Override
    public boolean followsLinks() {
        return followsLinks;
    }
}

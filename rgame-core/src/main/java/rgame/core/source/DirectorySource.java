package rgame.core.source;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import rgame.core.spelling.DiskNames;
import rgame.core.watch.FolderScan;
import rgame.core.watch.FolderWatcher;

/** The files below a folder. */
final class DirectorySource implements Source {
    // The coarsest clock of a common file system (FAT). A folder changed since then may change again unseen.
    private static final long CLOCK_TICK_MILLIS = 2000;

    private final String name;
    private final Path root;
    private final PlainFolder plain;
    private final boolean followsLinks;

    DirectorySource(Path folder, boolean followsLinks) {
        this.root = folder.toAbsolutePath().normalize();
        this.name = folder.normalize().toString().isEmpty() ? root.toString() : folder.toString();
        this.plain = new PlainFolder(root);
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
        List<String> names = plain.list(folder);
        return names != null ? names : scan(folder);
    }

    private List<String> scan(String folder) throws IOException {
        List<String> names = new ArrayList<>();
        for (Map.Entry<String, BasicFileAttributes> child :
                FolderScan.of(DiskNames.resolve(root, folder)).entrySet()) {
            names.add(child.getValue().isDirectory() ? child.getKey() + "/" : child.getKey());
        }
        return names;
    }

    @Override
    public InputStream open(String path) throws IOException {
        InputStream stream = plain.open(path);
        if (stream != null) {
            return stream;
        }
        Path file = DiskNames.resolve(root, path);
        if (!Files.isRegularFile(file)) {
            throw new NoSuchFileException(path);
        }
        return Files.newInputStream(file);
    }

    @Override
    public long size(String path) throws IOException {
        Long size = plain.size(path);
        return size != null ? size : Files.size(DiskNames.resolve(root, path));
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
        return DiskNames.isOnDisk(root)
                ? FolderWatcher.start(root, followsLinks, changed)
                : Source.super.watch(changed);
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

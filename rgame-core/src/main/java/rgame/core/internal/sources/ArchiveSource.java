package rgame.core.internal.sources;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.core.source.Source;

/** The entries of a zip file, or of one folder in it. The file is open for as long as it has a mount. */
public final class ArchiveSource implements Source {
    private final Path file;
    private final String prefix;
    private int mounts;
    private volatile @Nullable OpenArchive archive;

    /** Takes the folder {@code ""} for the whole archive. */
    public ArchiveSource(Path file, String folder) {
        this.file = file;
        this.prefix = folder.isEmpty() ? "" : folder + "/";
    }

    @Override
    public String name() {
        return file.toString();
    }

    @Override
    public synchronized Closeable connect() throws IOException {
        if (mounts == 0) {
            archive = OpenArchive.of(file, prefix);
        }
        mounts++;
        return this::disconnect;
    }

    private synchronized void disconnect() throws IOException {
        OpenArchive closing = archive;
        if (closing != null && --mounts == 0) {
            archive = null;
            closing.close();
        }
    }

    @Override
    public List<String> list(String folder) throws IOException {
        return mounted().list(folder);
    }

    @Override
    public InputStream open(String path) throws IOException {
        return mounted().open(path);
    }

    @Override
    public long size(String path) throws IOException {
        return mounted().size(path);
    }

    @Override
    public long version(String folder) {
        return 0;
    }

    private OpenArchive mounted() throws IOException {
        OpenArchive open = archive;
        if (open == null) {
            throw new IOException(name() + " is not mounted");
        }
        return open;
    }
}

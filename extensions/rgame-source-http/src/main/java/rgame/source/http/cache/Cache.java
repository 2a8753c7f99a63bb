package rgame.source.http.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import rgame.core.web.Bundle;
import rgame.core.web.WebIndex;

/**
 * The inflated bundles, the unfinished downloads and the last index of each site. Safe from any thread.
 *
 * <p>There is no lock and no table of contents for a kill to leave behind. Each file is named by a hash, and all but
 * the unfinished downloads appear whole, by a rename. Any may vanish at any time, when another process makes room.
 */
public final class Cache implements Closeable {
    /** Writes a new file's bytes, and throws if they turn out wrong. */
    public interface Content {
        /** Writes all of it. */
        void writeTo(OutputStream out) throws IOException;
    }

    /** A bundle that is being read. */
    private static final class Use {
        final RandomAccessFile file;
        int count;

        Use(RandomAccessFile file) {
            this.file = file;
        }
    }

    private final Path folder;
    private final Eviction eviction;
    private final Map<String, Use> uses = new HashMap<>();
    private boolean closed;

    /** Keeps its files in a folder of their own below the one that is given. */
    public Cache(Path cacheFolder, long limit) {
        this.folder = cacheFolder.resolve("rgame-web-1");
        this.eviction = new Eviction(folder, limit, this::isInUse);
    }

    /** Refuses more bytes than it can keep together. */
    public void checkRoomFor(long bytes) throws IOException {
        if (bytes > eviction.goal()) {
            throw new IOException(bytes + " bytes do not fit the cache, which keeps " + eviction.goal()
                    + " when it makes room. Raise its cacheLimit.");
        }
    }

    /** Returns the index that was last saved for a site. */
    public Optional<byte[]> index(String site) {
        try (InputStream in = Files.newInputStream(indexOf(site))) {
            return Optional.of(in.readNBytes(WebIndex.MOST_BYTES));
        } catch (IOException none) {
            return Optional.empty();
        }
    }

    /** Saves an index. Only this goes to the disk at once: a bundle that a power cut spoils is fetched again. */
    public void saveIndex(String site, byte[] index) throws IOException {
        WholeFile.write(indexOf(site), true, out -> out.write(index));
    }

    /** Tells whether a bundle can be read now. Only reading shows whether it is sound. */
    public boolean has(Bundle bundle) {
        File file = contentOf(bundle).toFile();
        long size = bundle.contentSize();
        return isInUse(nameOf(bundle)) || (file.length() == size && (size > 0 || file.isFile()));
    }

    /** Returns how much of a bundle must still be downloaded. */
    public long bytesMissing(Bundle bundle) {
        return has(bundle)
                ? 0
                : Math.max(0, bundle.size() - partialOf(bundle).toFile().length());
    }

    /** Makes a bundle the last to be evicted. */
    public void touch(Bundle bundle) {
        contentOf(bundle).toFile().setLastModified(System.currentTimeMillis());
    }

    /** Opens a bundle's download, with what earlier tries have left of it. */
    public Partial resume(Bundle bundle) throws IOException {
        Files.createDirectories(folder);
        eviction.noteGrowth(bundle.size());
        return Partial.shared(partialOf(bundle));
    }

    /** Opens an empty download that no other process writes to. */
    public Partial startAlone() throws IOException {
        return Partial.alone(WholeFile.temporaryIn(folder));
    }

    /** Adds a bundle, and evicts others if they no longer fit. */
    public void add(Bundle bundle, Content content) throws IOException {
        try {
            WholeFile.write(contentOf(bundle), false, content);
        } catch (WholeFile.NotRenamed e) {
            // Windows replaces no file that is open, and whoever has it open has the same bytes.
            if (!has(bundle)) {
                throw e;
            }
        }
    }

    /** Evicts bundles if one that was added has left too little room. That one stays. */
    public void makeRoomAfter(Bundle bundle) {
        eviction.noteGrowth(bundle.contentSize());
        eviction.trim(nameOf(bundle));
    }

    /** Drops a bundle whose bytes are wrong. */
    public void discard(Bundle bundle) {
        synchronized (this) {
            uses.remove(nameOf(bundle));
        }
        contentOf(bundle).toFile().delete();
    }

    /**
     * Opens a bundle. It stays readable until the result is closed, whatever any process evicts: Windows deletes no file
     * that is open this way, and other systems keep it for those who have it open.
     *
     * @throws java.io.FileNotFoundException if it is not there
     */
    public synchronized OpenBundle open(Bundle bundle) throws IOException {
        if (closed) {
            throw new IOException("the source is no longer mounted");
        }
        String name = nameOf(bundle);
        Use known = uses.get(name);
        Use use = known != null
                ? known
                : new Use(new RandomAccessFile(contentOf(bundle).toFile(), "r"));
        uses.put(name, use);
        use.count++;
        return new OpenBundle(use.file, () -> release(name, use));
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        for (Use use : uses.values()) {
            use.file.close();
        }
        uses.clear();
    }

    private synchronized void release(String name, Use use) throws IOException {
        if (--use.count == 0) {
            uses.remove(name, use);
            use.file.close();
        }
    }

    private synchronized boolean isInUse(String name) {
        return uses.containsKey(name);
    }

    private Path contentOf(Bundle bundle) {
        return folder.resolve(nameOf(bundle));
    }

    private Path partialOf(Bundle bundle) {
        return folder.resolve(bundle.hash() + ".partial");
    }

    private Path indexOf(String site) {
        return folder.resolve(HexFormat.of().formatHex(Bundle.newDigest().digest(site.getBytes(UTF_8))) + ".index");
    }

    private static String nameOf(Bundle bundle) {
        return bundle.contentHash() + ".content";
    }
}

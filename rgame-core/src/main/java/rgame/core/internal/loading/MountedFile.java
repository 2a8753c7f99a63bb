package rgame.core.internal.loading;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.Limits;
import rgame.core.internal.files.Location;
import rgame.core.json.Json;
import rgame.core.source.KeptFile;
import rgame.core.source.Source;
import rgame.core.spi.AssetFile;

/** Reads a located file within the limits. Of a baked entry it gives the original, so loaders need not know of packs. */
public final class MountedFile implements AssetFile {
    private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 16;
    private static final int CHUNK_BYTES = 256 << 10;

    /** A file whose first bytes have been looked at and put back. */
    private record Opened(InputStream stream, boolean isBaked) {}

    private final Location location;
    private final Limits limits;
    private final @Nullable KeptFile kept;
    private volatile long storedSize = Source.UNKNOWN;
    private volatile long bytesRead;
    private volatile boolean readFailed;

    /** What {@link #baked} has opened or read, so that the loader need not do that again. */
    private final AtomicReference<@Nullable Opened> peeked = new AtomicReference<>();

    private volatile @Nullable BakedEntry baked;

    public MountedFile(Location location, Limits limits) {
        this(location, limits, null);
    }

    /** Reads what the source has kept of the file, if that is given. */
    MountedFile(Location location, Limits limits, @Nullable KeptFile kept) {
        this.location = location;
        this.limits = limits;
        this.kept = kept;
    }

    public Location location() {
        return location;
    }

    @Override
    public String path() {
        return location.path();
    }

    @Override
    public Limits limits() {
        return limits;
    }

    @Override
    public long size() throws IOException {
        if (baked != null || storedSize() == Source.UNKNOWN) {
            return bytes().length;
        }
        if (peeked.get() != null) {
            return storedSize();
        }
        Opened file = openStored();
        try (InputStream stream = file.stream()) {
            return file.isBaked() ? BakedEntry.parse(readAll(stream)).original(limits).length : storedSize();
        }
    }

    @Override
    public byte[] bytes() throws IOException {
        BakedEntry known = baked;
        if (known != null) {
            return known.original(limits);
        }
        checkSize(Math.max(storedSize(), 0));
        Opened ready = peeked.getAndSet(null);
        try (InputStream stream = ready != null ? ready.stream() : openAtSource()) {
            byte[] stored = readAll(stream);
            return BakedEntry.startsAt(stored) ? BakedEntry.parse(stored).original(limits) : stored;
        } catch (IOException e) {
            readFailed = true;
            throw e;
        }
    }

    @Override
    public String text() throws IOException {
        return Text.decode(bytes(), CodingErrorAction.REPORT);
    }

    @Override
    public String lenientText() throws IOException {
        return Text.decode(bytes(), CodingErrorAction.REPLACE);
    }

    @Override
    public Json json() throws IOException {
        return Json.parse(bytes(), limits);
    }

    @Override
    public InputStream open() throws IOException {
        Opened file = openStored();
        if (!file.isBaked()) {
            return file.stream();
        }
        try (InputStream stream = file.stream()) {
            return new ByteArrayInputStream(BakedEntry.parse(readAll(stream)).original(limits));
        }
    }

    /** Returns the baked entry that this file is, if it is one. The file may stay open until {@link #endLoad}. */
    public @Nullable BakedEntry baked() throws IOException {
        Opened file = openStored();
        if (!file.isBaked()) {
            peeked.set(file);
            return null;
        }
        try (InputStream stream = file.stream()) {
            baked = BakedEntry.parse(readAll(stream));
            return baked;
        }
    }

    /** A value may keep its context, which must keep neither the file open nor its content. */
    public void endLoad() {
        baked = null;
        Opened unread = peeked.getAndSet(null);
        try {
            if (unread != null) {
                unread.stream().close();
            }
        } catch (IOException nothingWasReadFromIt) {
            // The load does not depend on it.
        }
    }

    Optional<KeptFile> keep() throws IOException {
        return location.mount().source().keep(location.stored());
    }

    long bytesRead() {
        return bytesRead;
    }

    boolean readFailed() {
        return readFailed;
    }

    long storedSize() throws IOException {
        if (storedSize == Source.UNKNOWN) {
            storedSize = kept != null ? kept.size() : location.mount().source().size(location.stored());
        }
        return storedSize;
    }

    private Opened openStored() throws IOException {
        Opened ready = peeked.getAndSet(null);
        try {
            return ready != null ? ready : peekAt(openAtSource());
        } catch (IOException e) {
            readFailed = true;
            throw e;
        }
    }

    private InputStream openAtSource() throws IOException {
        return kept != null ? kept.open() : location.mount().source().open(location.stored());
    }

    private static Opened peekAt(InputStream content) throws IOException {
        PushbackInputStream stream = new PushbackInputStream(content, BakedEntry.SIGNATURE_LENGTH);
        try {
            byte[] start = stream.readNBytes(BakedEntry.SIGNATURE_LENGTH);
            stream.unread(start);
            return new Opened(stream, BakedEntry.startsAt(start));
        } catch (IOException | RuntimeException e) {
            stream.close();
            throw e;
        }
    }

    /** Allocates once where the size was right, and still holds the limit where it was unknown or the file has grown. */
    private byte[] readAll(InputStream stream) throws IOException {
        long expected = Math.max(storedSize(), 0);
        checkSize(expected);
        byte[] content = new byte[(int) expected];
        int length = 0;
        while (true) {
            if (length == content.length) {
                int next = stream.read();
                if (next < 0) {
                    break;
                }
                checkSize(length + 1L);
                long ceiling = Math.min(limits.of(Limit.FILE_SIZE), LARGEST_ARRAY);
                content = Arrays.copyOf(content, (int) Math.min(2L * length + 4096, ceiling));
                content[length++] = (byte) next;
                continue;
            }
            // The JDK copies each read through a native buffer of its size.
            int count = stream.read(content, length, Math.min(content.length - length, CHUNK_BYTES));
            if (count < 0) {
                break;
            }
            length += count;
        }
        bytesRead = length;
        return length == content.length ? content : Arrays.copyOf(content, length);
    }

    private void checkSize(long size) throws BadFileException {
        if (size > limits.of(Limit.FILE_SIZE)) {
            limits.check(Limit.FILE_SIZE, size, "a file of at least " + size + " bytes");
        }
        if (size > LARGEST_ARRAY) {
            throw new BadFileException("a file of " + size + " bytes cannot be read whole; it must be streamed");
        }
    }
}

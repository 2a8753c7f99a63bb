package rgame.core;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import rgame.core.json.Json;
import rgame.core.path.Location;
import rgame.core.source.Source;
import rgame.core.spi.AssetFile;

/** Reads a located file within the limits. Of a baked entry it gives the original, so loaders need not know of packs. */
final class MountedFile implements AssetFile {
    // Up to here, reading the whole of a file is cheaper than opening it twice.
    private static final int READ_AHEAD_BYTES = 256 << 10;
    private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 16;
    private static final int CHUNK_BYTES = 256 << 10;

    final Location location;
    private final Limits limits;
    private volatile long storedSize = Source.UNKNOWN;
    private volatile long bytesRead;
    private byte @Nullable [] readAhead;

    MountedFile(Location location, Limits limits) {
        this.location = location;
        this.limits = limits;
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
        if (!startsBaked() && storedSize() != Source.UNKNOWN) {
            return storedSize();
        }
        return bytes().length;
    }

    @Override
    public byte[] bytes() throws IOException {
        byte[] stored = stored();
        return BakedEntry.startsAt(stored) ? BakedEntry.parse(stored).original(limits) : stored;
    }

    @Override
    public String text() throws IOException {
        return Text.decode(bytes());
    }

    @Override
    public Json json() throws IOException {
        return Json.parse(bytes(), limits);
    }

    @Override
    public InputStream open() throws IOException {
        PushbackInputStream stream = new PushbackInputStream(openStored(), BakedEntry.SIGNATURE_LENGTH);
        try {
            byte[] start = stream.readNBytes(BakedEntry.SIGNATURE_LENGTH);
            if (!BakedEntry.startsAt(start)) {
                stream.unread(start);
                return stream;
            }
        } catch (IOException e) {
            stream.close();
            throw e;
        }
        stream.close();
        return new ByteArrayInputStream(bytes());
    }

    /** Returns the baked entry that this file is, if it is one. Only for the thread that loads it. */
    @Nullable
    BakedEntry baked() throws IOException {
        long size = storedSize();
        if (size > Math.min(READ_AHEAD_BYTES, limits.of(Limit.FILE_SIZE)) || size == Source.UNKNOWN) {
            return startsBaked() ? BakedEntry.parse(stored()) : null;
        }
        byte[] stored = stored();
        readAhead = stored;
        return BakedEntry.startsAt(stored) ? BakedEntry.parse(stored) : null;
    }

    /** A value may keep its context, which must not keep the file's content. */
    void dropReadAhead() {
        readAhead = null;
    }

    long bytesRead() {
        return bytesRead;
    }

    long storedSize() throws IOException {
        if (storedSize == Source.UNKNOWN) {
            storedSize = location.layer().source().size(location.stored());
        }
        return storedSize;
    }

    private boolean startsBaked() throws IOException {
        try (InputStream stream = openStored()) {
            return BakedEntry.startsAt(stream.readNBytes(BakedEntry.SIGNATURE_LENGTH));
        }
    }

    private InputStream openStored() throws IOException {
        return location.layer().source().open(location.stored());
    }

    private byte[] stored() throws IOException {
        byte[] content = readAhead;
        readAhead = null;
        if (content == null) {
            long size = Math.max(storedSize(), 0);
            checkSize(size);
            try (InputStream stream = openStored()) {
                content = readAll(stream, (int) size);
            }
        }
        bytesRead = content.length;
        return content;
    }

    /** Allocates once where the size was right, and still holds the limit where it was unknown or the file has grown. */
    private byte[] readAll(InputStream stream, int expected) throws IOException {
        byte[] content = new byte[expected];
        int length = 0;
        while (true) {
            if (length == content.length) {
                int next = stream.read();
                if (next < 0) {
                    return content;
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
                return Arrays.copyOf(content, length);
            }
            length += count;
        }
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

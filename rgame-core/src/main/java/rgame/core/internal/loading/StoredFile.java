package rgame.core.internal.loading;

import com.google.errorprone.annotations.concurrent.GuardedBy;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import rgame.core.BadFileException;
import rgame.core.Limit;
import rgame.core.Limits;
import rgame.core.internal.files.Location;
import rgame.core.source.KeptFile;
import rgame.core.source.Source;

/**
 * The bytes that a source has for a file. One job may look at a file many times, for a signature, a header and then its
 * content. So between {@link #hold} and {@link #letGo} a small file is read only once, and a look at the start
 * of a large one leaves it open for the next read.
 */
final class StoredFile {
    private static final int LARGEST_HELD = 64 << 10;
    private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 16;
    private static final int CHUNK_BYTES = 256 << 10;

    /** A file whose first bytes have been looked at and put back. */
    record Opened(InputStream stream, boolean isBaked) {}

    private final Location location;
    private final Limits limits;
    private final @Nullable KeptFile kept;
    private volatile long size = Source.UNKNOWN;
    private volatile boolean readFailed;
    private volatile boolean holding;
    private volatile byte @Nullable [] held;

    @GuardedBy("this")
    private @Nullable Opened peeked;

    /** Reads what the source has kept of the file, if that is given. */
    StoredFile(Location location, Limits limits, @Nullable KeptFile kept) {
        this.location = location;
        this.limits = limits;
        this.kept = kept;
    }

    void hold() {
        holding = true;
    }

    void letGo() {
        holding = false;
        held = null;
        Opened unread = swapPeeked(null);
        try {
            if (unread != null) {
                unread.stream().close();
            }
        } catch (IOException nothingWasReadFromIt) {
            // The job does not depend on it.
        }
    }

    boolean readFailed() {
        return readFailed;
    }

    /** Returns {@link Source#UNKNOWN} if the source cannot say. */
    long size() throws IOException {
        if (size == Source.UNKNOWN) {
            size = kept != null ? kept.size() : location.mount().source().size(location.stored());
        }
        return size;
    }

    /** Returns the whole content, in an array of the caller's own. */
    byte[] bytes() throws IOException {
        byte[] small = held();
        return small != null ? small.clone() : read();
    }

    boolean isBaked() throws IOException {
        byte[] small = held();
        if (small != null) {
            return BakedEntry.startsAt(small);
        }
        Opened file = open();
        Opened spare = holding ? swapPeeked(file) : file;
        if (spare != null) {
            spare.stream().close();
        }
        return file.isBaked();
    }

    Opened open() throws IOException {
        byte[] small = held();
        if (small != null) {
            return new Opened(new ByteArrayInputStream(small), BakedEntry.startsAt(small));
        }
        Opened ready = swapPeeked(null);
        try {
            return ready != null ? ready : peekAt(openAtSource());
        } catch (IOException e) {
            readFailed = true;
            throw e;
        }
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

    private synchronized @Nullable Opened swapPeeked(@Nullable Opened next) {
        Opened before = peeked;
        peeked = next;
        return before;
    }

    /** Reads and closes what {@link #open} gave. */
    byte[] readAndClose(Opened file) throws IOException {
        try (InputStream stream = file.stream()) {
            return readAll(stream, expectedSize());
        }
    }

    private byte @Nullable [] held() throws IOException {
        if (held == null
                && holding
                && size() != Source.UNKNOWN
                && size <= Math.min(LARGEST_HELD, limits.of(Limit.FILE_SIZE))) {
            held = read();
        }
        return held;
    }

    private byte[] read() throws IOException {
        int expected = expectedSize();
        Opened ready = swapPeeked(null);
        try (InputStream stream = ready != null ? ready.stream() : openAtSource()) {
            return readAll(stream, expected);
        } catch (IOException e) {
            readFailed = true;
            throw e;
        }
    }

    private int expectedSize() throws IOException {
        long expected = Math.max(size(), 0);
        checkSize(expected);
        return (int) expected;
    }

    private InputStream openAtSource() throws IOException {
        return kept != null ? kept.open() : location.mount().source().open(location.stored());
    }

    /** Allocates once where the size was right, and still holds the limit where it was unknown or the file has grown. */
    private byte[] readAll(InputStream stream, int expected) throws IOException {
        byte[] content = new byte[expected];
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
        return length == content.length ? content : Arrays.copyOf(content, length);
    }

    private void checkSize(long bytes) throws BadFileException {
        if (bytes > limits.of(Limit.FILE_SIZE)) {
            limits.check(Limit.FILE_SIZE, bytes, "a file of at least " + bytes + " bytes");
        }
        if (bytes > LARGEST_ARRAY) {
            throw new BadFileException("a file of " + bytes + " bytes cannot be read whole; it must be streamed");
        }
    }
}

package rgame.core.internal.sources;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import rgame.core.internal.watch.DiskEntry;

/**
 * Reads a file a stretch at a time, and keeps it closed in between. On Windows no file can be renamed over an open one,
 * however that is shared, and a song is read for minutes.
 */
final class ReopeningStream extends InputStream {
    // Many readers want only a header. Those who read on get longer stretches, since opening is slow there.
    private static final int FIRST_STRETCH_BYTES = 64 << 10;
    private static final int LONGEST_STRETCH_BYTES = 1 << 20;

    private final Path file;
    private final DiskEntry original;
    private byte[] stretch = new byte[0];
    private long stretchStart;
    private int stretchLength;
    private long position;
    private boolean closed;

    ReopeningStream(Path file, DiskEntry original) {
        this.file = file;
        this.original = original;
    }

    @Override
    public int read() throws IOException {
        return fill() ? stretch[(int) (position++ - stretchStart)] & 0xFF : -1;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, into.length);
        if (length == 0) {
            return 0;
        }
        if (!fill()) {
            return -1;
        }
        int from = (int) (position - stretchStart);
        int count = Math.min(length, stretchLength - from);
        System.arraycopy(stretch, from, into, offset, count);
        position += count;
        return count;
    }

    @Override
    public long skip(long count) {
        long skipped = Math.max(0, Math.min(count, original.size() - position));
        position += skipped;
        return skipped;
    }

    @Override
    public int available() {
        return (int) Math.min(original.size() - position, Integer.MAX_VALUE);
    }

    @Override
    public void close() {
        closed = true;
    }

    /** Returns false at the end of the file. */
    private boolean fill() throws IOException {
        if (closed) {
            throw new IOException("the stream is closed");
        }
        if (position == original.size()) {
            return false;
        }
        if (position >= stretchStart + stretchLength) {
            readStretch();
        }
        return true;
    }

    private void readStretch() throws IOException {
        int wanted = Math.max(FIRST_STRETCH_BYTES, Math.min(4 * stretch.length, LONGEST_STRETCH_BYTES));
        int length = Math.min(wanted, available());
        if (stretch.length < length) {
            stretch = new byte[length];
        }
        int count;
        try (InputStream content = Files.newInputStream(file)) {
            count = content.skip(position) == position ? content.readNBytes(stretch, 0, length) : 0;
        }
        // Half of one save and half of the next would be neither.
        if (count < length || !DiskEntry.at(file).equals(original)) {
            throw new IOException("the file changed while it was being read");
        }
        stretchStart = position;
        stretchLength = length;
    }
}

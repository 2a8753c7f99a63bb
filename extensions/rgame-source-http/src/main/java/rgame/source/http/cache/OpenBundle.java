package rgame.source.http.cache;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.zip.CRC32;

/** One reader's share of a cached bundle's open file. Unlike a channel, that is not closed for all by an interrupt. */
public final class OpenBundle implements Closeable {
    private static final int CHUNK_BYTES = 64 << 10;

    private final RandomAccessFile file;
    private final Closeable release;
    private final AtomicBoolean closed = new AtomicBoolean();

    OpenBundle(RandomAccessFile file, Closeable release) {
        this.file = file;
        this.release = release;
    }

    /** Tells whether a stretch is there and has this CRC-32. */
    public boolean holds(long start, long size, int crc) throws IOException {
        CRC32 actual = new CRC32();
        byte[] chunk = new byte[(int) Math.min(size, CHUNK_BYTES)];
        for (long done = 0; done < size; ) {
            int count = readAt(start + done, chunk, 0, (int) Math.min(chunk.length, size - done));
            if (count < 0) {
                return false;
            }
            actual.update(chunk, 0, count);
            done += count;
        }
        return (int) actual.getValue() == crc;
    }

    /** Returns a stretch as a stream that skips at once, and that closes this. */
    public InputStream stream(long start, long size) {
        return new Stretch(start, start + size);
    }

    @Override
    public void close() throws IOException {
        if (closed.compareAndSet(false, true)) {
            release.close();
        }
    }

    private int readAt(long position, byte[] into, int offset, int length) throws IOException {
        synchronized (file) {
            file.seek(position);
            return file.read(into, offset, length);
        }
    }

    private final class Stretch extends InputStream {
        private final long end;
        private long position;

        Stretch(long start, long end) {
            this.position = start;
            this.end = end;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            Objects.checkFromIndexSize(offset, length, into.length);
            if (length == 0 || position == end) {
                return length == 0 ? 0 : -1;
            }
            int count = readAt(position, into, offset, (int) Math.min(length, end - position));
            if (count < 0) {
                throw new EOFException("its copy in the cache was cut short");
            }
            position += count;
            return count;
        }

        @Override
        public long skip(long count) {
            long skipped = Math.max(0, Math.min(count, end - position));
            position += skipped;
            return skipped;
        }

        @Override
        public int available() {
            return (int) Math.min(end - position, Integer.MAX_VALUE);
        }

        @Override
        public void close() throws IOException {
            OpenBundle.this.close();
        }
    }
}

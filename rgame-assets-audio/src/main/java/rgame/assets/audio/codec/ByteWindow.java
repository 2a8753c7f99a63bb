package rgame.assets.audio.codec;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import rgame.core.BadFileException;
import rgame.core.spi.AssetFile;

/**
 * A window onto a file that can be moved anywhere. {@link #peek} or {@link #need} brings bytes into view, and the
 * accessors read them by their distance from the position.
 */
public final class ByteWindow implements Closeable {
    private static final int READ_AHEAD = 8192;

    private final @Nullable AssetFile file;
    private final long size;
    private @Nullable InputStream stream;
    private long streamPosition;
    private byte[] window;
    private long windowStart;
    private int windowLength;
    private long position;

    /** Reads a file that is all in memory. */
    public ByteWindow(byte[] bytes) {
        this.file = null;
        this.size = bytes.length;
        this.window = bytes;
        this.windowLength = bytes.length;
    }

    /** Reads a file piece by piece. */
    public ByteWindow(AssetFile file) throws IOException {
        this.file = file;
        this.size = file.size();
        this.window = new byte[0];
    }

    /** Tells whether all of it can be read at no cost. */
    public boolean isInMemory() {
        return file == null;
    }

    public long size() {
        return size;
    }

    public long position() {
        return position;
    }

    public long remaining() {
        return Math.max(size - position, 0);
    }

    public void seek(long offset) {
        position = offset;
    }

    public void skip(long count) {
        position += count;
    }

    /** Brings up to so many bytes into view, and returns how many the file has. */
    public int peek(int count) throws IOException {
        int wanted = (int) Math.min(count, remaining());
        if (file != null && wanted > 0 && (position < windowStart || position + wanted > windowStart + windowLength)) {
            refill(file, wanted);
        }
        return wanted;
    }

    /** Brings so many bytes into view, or says that the file ends inside {@code what}. */
    public void need(int count, String what) throws IOException {
        if (peek(count) < count) {
            throw AudioFaults.truncated("inside " + what);
        }
    }

    private void refill(AssetFile source, int wanted) throws IOException {
        long windowEnd = windowStart + windowLength;
        int kept = position >= windowStart && position < windowEnd ? (int) (windowEnd - position) : 0;
        int length = (int) Math.min((long) wanted + READ_AHEAD, remaining());
        byte[] next = length > window.length ? new byte[length] : window;
        System.arraycopy(window, windowLength - kept, next, 0, kept);
        window = next;
        windowStart = position;
        windowLength = kept;
        if (stream == null || streamPosition > position + kept) {
            close();
            stream = source.open();
            streamPosition = 0;
        }
        stream.skipNBytes(position + kept - streamPosition);
        windowLength += stream.readNBytes(window, kept, length - kept);
        streamPosition = position + windowLength;
        if (windowLength < wanted) {
            throw new BadFileException("the file was truncated while it was being read");
        }
    }

    /** Returns the array that holds the bytes in view, from {@link #offset()}, until the next peek. */
    public byte[] array() {
        return window;
    }

    public int offset() {
        return (int) (position - windowStart);
    }

    public byte[] copy(int at, int length) {
        return Arrays.copyOfRange(window, offset() + at, offset() + at + length);
    }

    public int u8(int at) {
        return window[offset() + at] & 0xFF;
    }

    /** Reads a little-endian number of up to eight bytes, unsigned if it is shorter. */
    public long little(int at, int length) {
        long value = 0;
        for (int i = length - 1; i >= 0; i--) {
            value = value << 8 | u8(at + i);
        }
        return value;
    }

    /** Reads a big-endian number of up to eight bytes, unsigned if it is shorter. */
    public long big(int at, int length) {
        long value = 0;
        for (int i = 0; i < length; i++) {
            value = value << 8 | u8(at + i);
        }
        return value;
    }

    /** Tells whether the file has these Latin-1 characters at a distance from the position. */
    public boolean has(int at, String signature) throws IOException {
        if (peek(at + signature.length()) < at + signature.length()) {
            return false;
        }
        for (int i = 0; i < signature.length(); i++) {
            if (u8(at + i) != signature.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public void close() throws IOException {
        InputStream open = stream;
        stream = null;
        if (open != null) {
            open.close();
        }
    }
}

package rgame.assets.image.decode;

import static org.lwjgl.stb.STBImage.stbi_zlib_decode_noheader_buffer;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.pixels.NativeMemory;
import rgame.core.BadFileException;

/**
 * The inflated pixel data of a PNG. It skips zlib's framing, whose checksum is slow and adds nothing to those of the
 * chunks.
 *
 * <p>The JDK inflates it, a strip at a time. stb_image's inflater is twice as fast, so it gets the first try, into a
 * buffer of exactly the right size. Whatever it refuses
 * goes to the JDK, which can say what is wrong.
 */
final class PngData implements AutoCloseable {
    private static final int STRIP_BYTES = 64 * 1024;
    private static final int MOST_AT_ONCE = 128 << 20;

    private static volatile boolean stbMissing;

    private final Input in;
    private final PngChunks deflated;
    private ByteBuffer inflated;

    /** Views of {@link #inflated} from each of its first four bytes, since a row may start anywhere. */
    private final @Nullable IntBuffer[] wordsFrom = new IntBuffer[Integer.BYTES];

    private @Nullable NativeMemory nativeMemory;
    private @Nullable Inflater inflater;

    /**
     * @param in the file, at its first chunk after the header
     * @param size what it should inflate to, or 0 if that is in doubt
     */
    PngData(Input in, long size) {
        this.in = in;
        this.deflated = new PngChunks(in.bytes(), in.position());
        this.inflated = ByteBuffer.allocate(0);
        if (size > 0 && size <= MOST_AT_ONCE && !stbMissing) {
            tryInflateAtOnce((int) size);
        }
    }

    private void tryInflateAtOnce(int size) {
        try {
            inflateAtOnce(size);
        } catch (LinkageError noNatives) {
            stbMissing = true;
        }
    }

    private void inflateAtOnce(int size) {
        nativeMemory = new NativeMemory(in.remaining() + size);
        ByteBuffer source = nativeMemory.buffer().slice(0, in.remaining());
        PngChunks chunks = new PngChunks(in.bytes(), in.position());
        for (ByteBuffer chunk = chunks.next(); chunk != null; chunk = chunks.next()) {
            source.put(chunk);
        }
        ByteBuffer target = nativeMemory.buffer().slice(in.remaining(), size);
        if (stbi_zlib_decode_noheader_buffer(target, source.flip()) == size) {
            inflated = target;
        }
    }

    /** Reads a row of bytes, and returns its filter. */
    int readRow(byte[] row) throws BadFileException {
        int filter = startRow(row.length);
        inflated.get(row);
        return filter;
    }

    /** Reads a row as little-endian words of four bytes, and returns its filter. */
    int readRow(int[] row) throws BadFileException {
        int filter = startRow(Integer.BYTES * row.length);
        int at = inflated.position();
        IntBuffer words = wordsFrom[at & 3];
        if (words == null) {
            words = inflated.duplicate()
                    .clear()
                    .position(at & 3)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asIntBuffer();
            wordsFrom[at & 3] = words;
        }
        words.get(at >> 2, row);
        inflated.position(at + Integer.BYTES * row.length);
        return filter;
    }

    private int startRow(int length) throws BadFileException {
        if (inflated.remaining() <= length) {
            refill(1 + length);
        }
        return inflated.get() & 0xff;
    }

    private void refill(int count) throws BadFileException {
        if (inflater == null) {
            inflater = new Inflater(true);
        }
        if (inflated.capacity() >= count) {
            inflated.compact();
        } else {
            inflated = ByteBuffer.allocate(count + STRIP_BYTES).put(inflated);
            Arrays.fill(wordsFrom, null);
        }
        try {
            while (inflated.position() < count) {
                if (inflater.inflate(inflated) == 0 && (inflater.finished() || inflater.needsInput())) {
                    ByteBuffer chunk = inflater.finished() ? null : deflated.next();
                    if (chunk == null) {
                        throw in.damaged("its pixel data is truncated");
                    }
                    inflater.setInput(chunk);
                }
            }
        } catch (DataFormatException e) {
            throw in.damaged("its pixel data does not inflate (" + e.getMessage() + ")");
        }
        inflated.flip();
    }

    @Override
    public void close() {
        if (inflater != null) {
            inflater.end();
        }
        if (nativeMemory != null) {
            nativeMemory.close();
        }
    }
}

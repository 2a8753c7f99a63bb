package rgame.assets.image.decode;

import static org.lwjgl.stb.STBImage.stbi_zlib_decode_noheader_buffer;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;

import java.nio.ByteBuffer;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;
import rgame.core.BadFileException;

/**
 * The inflated pixel data of a PNG. It skips zlib's framing, whose checksum is slow and adds nothing to those of the
 * chunks.
 *
 * <p>The JDK inflates it, a strip at a time. On large images stb_image's inflater is twice as fast, so it gets the first
 * try, into a buffer of exactly the right size. Whatever it refuses goes to the JDK, which can say what is wrong.
 */
final class PngData implements AutoCloseable {
    private static final int ZLIB_HEADER = 2;
    private static final int STRIP_BYTES = 64 * 1024;
    private static final int MOST_AT_ONCE = 128 << 20;
    private static final int LONGEST_MATCH = 258;

    private static volatile boolean stbMissing;

    private final Input in;
    private final ByteBuffer deflated;
    private ByteBuffer inflated;
    private @Nullable ByteBuffer nativeMemory;
    private @Nullable Inflater inflater;

    /**
     * @param stream the data of the IDAT chunks, joined
     * @param size what it should inflate to, or 0 if that is in doubt
     */
    PngData(Input in, ByteBuffer stream, long size) {
        this.in = in;
        this.deflated = stream.position(Math.min(stream.position() + ZLIB_HEADER, stream.limit()));
        this.inflated = ByteBuffer.allocate(size > 0 && size <= STRIP_BYTES ? (int) size + LONGEST_MATCH : 0)
                .flip();
        if (size > STRIP_BYTES && size <= MOST_AT_ONCE && !stbMissing) {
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
        int length = deflated.remaining();
        nativeMemory = memAlloc(size + length);
        ByteBuffer source = nativeMemory.slice(size, length).put(0, deflated, deflated.position(), length);
        ByteBuffer target = nativeMemory.slice(0, size);
        if (stbi_zlib_decode_noheader_buffer(target, source) == size) {
            inflated = target;
        }
    }

    /** Returns a buffer with at least this many bytes remaining. The caller moves its position past those it reads. */
    ByteBuffer next(int count) throws BadFileException {
        if (inflated.remaining() < count) {
            refill(count);
        }
        return inflated;
    }

    private void refill(int count) throws BadFileException {
        if (inflater == null) {
            inflater = new Inflater(true);
            inflater.setInput(deflated);
        }
        inflated = inflated.capacity() >= count
                ? inflated.compact()
                : ByteBuffer.allocate(count + STRIP_BYTES).put(inflated);
        try {
            while (inflated.position() < count) {
                if (inflater.inflate(inflated) == 0 && (inflater.finished() || inflater.needsInput())) {
                    throw in.damaged("its pixel data is truncated");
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
            memFree(nativeMemory);
        }
    }
}

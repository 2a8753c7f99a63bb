package rgame.assets.image.decode;

import static org.lwjgl.stb.STBImage.stbi_zlib_decode_noheader_buffer;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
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
 * buffer of exactly the right size. Whatever it refuses goes to the JDK, which can say what is wrong.
 */
final class PngData implements AutoCloseable {
    /** The chunks of one type that start between two places in the file. */
    record Span(int type, int from, int to) {}

    private static final int STRIP_BYTES = 64 * 1024;
    private static final int MOST_AT_ONCE = 128 << 20;
    private static final int ZLIB_HEADER = 2;

    private static volatile boolean stbMissing;

    private final ImageInput in;
    private final Span span;
    private PngChunks chunks;
    private int zlibHeaderLeft = ZLIB_HEADER;
    private ByteBuffer inflated = ByteBuffer.allocate(0);
    private @Nullable NativeMemory nativeMemory;
    private @Nullable Inflater inflater;

    /**
     * @param size what it should inflate to, or 0 if that is in doubt
     * @param lent native memory of that size, which spares paging in as much again
     */
    PngData(ImageInput in, Span span, long size, @Nullable ByteBuffer lent) {
        this.in = in;
        this.span = span;
        this.chunks = new PngChunks(in.bytes(), span.from);
        if (size > 0 && size <= MOST_AT_ONCE && !stbMissing) {
            tryInflateAtOnce((int) size, lent);
        }
    }

    private void tryInflateAtOnce(int size, @Nullable ByteBuffer lent) {
        try {
            inflateAtOnce(size, lent);
        } catch (LinkageError noNatives) {
            stbMissing = true;
        }
    }

    private void inflateAtOnce(int size, @Nullable ByteBuffer lent) {
        try (NativeMemory source = new NativeMemory(span.to - span.from)) {
            for (ByteBuffer piece = nextDeflated(); piece != null; piece = nextDeflated()) {
                source.buffer().put(piece);
            }
            chunks = new PngChunks(in.bytes(), span.from);
            zlibHeaderLeft = ZLIB_HEADER;
            ByteBuffer target = lent;
            if (target == null) {
                nativeMemory = new NativeMemory(size);
                target = nativeMemory.buffer();
            }
            if (stbi_zlib_decode_noheader_buffer(target, source.buffer().flip()) == size) {
                inflated = target;
            }
        }
    }

    private @Nullable ByteBuffer nextDeflated() {
        ByteBuffer piece = chunks.nextData(span.type, span.to);
        if (piece != null) {
            int sequenceNumber = Math.min(span.type == PngChunks.FDAT ? 4 : 0, piece.limit());
            int header = Math.min(zlibHeaderLeft, piece.limit() - sequenceNumber);
            zlibHeaderLeft -= header;
            piece.position(sequenceNumber + header);
        }
        return piece;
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
        inflated.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(row);
        inflated.position(inflated.position() + Integer.BYTES * row.length);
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
        }
        try {
            while (inflated.position() < count) {
                if (inflater.inflate(inflated) == 0 && (inflater.finished() || inflater.needsInput())) {
                    ByteBuffer chunk = inflater.finished() ? null : nextDeflated();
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

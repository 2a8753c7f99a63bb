package rgame.assets.image.webp;

import java.nio.ByteBuffer;
import rgame.core.BadFileException;

/** The bits of a lossless stream, lowest first. */
final class BitReader {
    private final byte[] bytes;
    private final int end;
    private int position;
    private long bits;
    private int count;

    /** Reads what remains of a buffer that is backed by an array. */
    BitReader(ByteBuffer data) {
        bytes = data.array();
        position = data.arrayOffset() + data.position();
        end = position + data.remaining();
    }

    /** Returns the next bits, of which at least 32 are real unless the stream ends. */
    int peek() {
        if (count < 32) {
            for (; count <= 56 && position < end; count += 8) {
                bits |= (bytes[position++] & 0xffL) << count;
            }
        }
        return (int) bits;
    }

    /** Drops bits that have been peeked at. */
    void skip(int length) throws BadFileException {
        if (length > count) {
            throw WebpErrors.truncated();
        }
        bits >>>= length;
        count -= length;
    }

    int read(int length) throws BadFileException {
        int value = peek() & ((1 << length) - 1);
        skip(length);
        return value;
    }

    boolean flag() throws BadFileException {
        return read(1) == 1;
    }
}

package rgame.assets.image.webp;

import java.nio.ByteBuffer;
import rgame.core.BadFileException;

/** The arithmetic decoder of a lossy partition. Odds are those of a 0, out of 256. */
final class BoolReader {
    private final byte[] bytes;
    private final int end;
    private int position;
    private int value;
    private int spareBits = -8;
    private int range = 255;

    /** Takes the next bytes of a buffer that is backed by an array. */
    BoolReader(ByteBuffer data, int length) throws BadFileException {
        if (length > data.remaining()) {
            throw WebpErrors.truncated();
        }
        bytes = data.array();
        position = data.arrayOffset() + data.position();
        end = position + length;
        data.position(data.position() + length);
    }

    boolean read(int odds) {
        if (spareBits < 0) {
            value = value << 8 | (position < end ? bytes[position] & 0xff : 0);
            position++;
            spareBits += 8;
        }
        int split = 1 + (((range - 1) * odds) >> 8);
        boolean one = value >>> spareBits >= split;
        if (one) {
            value -= split << spareBits;
            range -= split;
        } else {
            range = split;
        }
        int shift = Integer.numberOfLeadingZeros(range) - 24;
        range <<= shift;
        spareBits -= shift;
        return one;
    }

    boolean flag() {
        return read(128);
    }

    int bit(int odds) {
        return read(odds) ? 1 : 0;
    }

    int number(int bits) {
        int number = 0;
        for (int i = 0; i < bits; i++) {
            number = number << 1 | bit(128);
        }
        return number;
    }

    /** Reads a flag and, if it is set, a magnitude and a sign. */
    int optionalSigned(int bits) {
        if (!flag()) {
            return 0;
        }
        int magnitude = number(bits);
        return flag() ? -magnitude : magnitude;
    }

    void checkNotOverrun() throws BadFileException {
        if (position > end + 1) {
            throw WebpErrors.truncated();
        }
    }
}

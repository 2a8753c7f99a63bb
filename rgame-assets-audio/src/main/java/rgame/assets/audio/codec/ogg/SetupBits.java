package rgame.assets.audio.codec.ogg;

import rgame.assets.audio.codec.AudioFaults;
import rgame.core.BadFileException;

/** Reads the fields of a Vorbis setup header, lowest bit first. */
final class SetupBits {
    private final byte[] bytes;
    private int next;
    private long held;
    private int heldCount;

    SetupBits(byte[] bytes, int offset) {
        this.bytes = bytes;
        this.next = offset;
    }

    /** Returns the bits that it takes to write a number: the specification's {@code ilog}. */
    static int width(int value) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(value);
    }

    static void require(boolean valid, String part) throws BadFileException {
        if (!valid) {
            throw AudioFaults.damaged("its Vorbis setup header has a bad " + part);
        }
    }

    /** Reads up to 32 bits. */
    int read(int count) throws BadFileException {
        while (heldCount < count) {
            require(next < bytes.length, "length");
            held |= (bytes[next++] & 0xFFL) << heldCount;
            heldCount += 8;
        }
        int value = (int) (held & ((1L << count) - 1));
        held >>>= count;
        heldCount -= count;
        return value;
    }

    /** Returns how many bits of the header come before the next one. */
    int position() {
        return next * 8 - heldCount;
    }

    boolean flag() throws BadFileException {
        return read(1) == 1;
    }

    /** Reads a number that must be below a limit. */
    int index(int count, int limit, String part) throws BadFileException {
        int index = read(count);
        require(index < limit, part);
        return index;
    }
}

package rgame.assets.audio.codec.flac;

import java.io.EOFException;

/** Reads the fields of a FLAC frame, highest bit first. */
final class FlacBits {
    private final byte[] bytes;
    private final int end;
    private int next;
    /** The bits not yet read, at the top, with zeros below them. */
    private long held;

    private int heldCount;

    FlacBits(byte[] bytes, int offset, int end) {
        this.bytes = bytes;
        this.next = offset;
        this.end = end;
    }

    /** Reads up to 32 bits. */
    int unsigned(int count) throws EOFException {
        return (int) (signed(count) & ((1L << count) - 1));
    }

    /** Reads up to 56 bits in two's complement. */
    long signed(int count) throws EOFException {
        if (heldCount < count) {
            fill(count);
        }
        long value = count == 0 ? 0 : held >> (Long.SIZE - count);
        held <<= count;
        heldCount -= count;
        return value;
    }

    /** Counts the zeros before the next one. */
    int unary() throws EOFException {
        int zeros = 0;
        while (held == 0) {
            zeros += heldCount;
            heldCount = 0;
            fill(1);
        }
        int leading = Long.numberOfLeadingZeros(held);
        held = held << leading << 1;
        heldCount -= leading + 1;
        return zeros + leading;
    }

    /** Returns the offset of the first byte of which no bit has been read. */
    int offset() {
        return next - heldCount / 8;
    }

    private void fill(int needed) throws EOFException {
        while (heldCount <= Long.SIZE - 8 && next < end) {
            held |= (bytes[next++] & 0xFFL) << (Long.SIZE - 8 - heldCount);
            heldCount += 8;
        }
        if (heldCount < needed) {
            throw new EOFException();
        }
    }
}

package rgame.assets.audio.codec.ogg;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import rgame.assets.audio.codec.Crc;
import rgame.assets.audio.codec.Input;

/**
 * The header of an Ogg page, as in RFC 3533.
 *
 * @param segments how many lengths follow the fixed part; one below 255 ends a packet
 * @param packetEnds how many packets end on the page
 * @param size the bytes of the whole page
 */
record PageHeader(int flags, long granule, int serial, int segments, int packetEnds, int size) {
    static final int FIXED_BYTES = 27;
    static final int MAX_SIZE = FIXED_BYTES + 255 + 255 * 255;
    static final int FIRST = 2;

    private static final int CONTINUED = 1;
    private static final int LAST = 4;
    private static final int CHECKSUM_AT = 22;
    private static final Crc CRC = new Crc(0x04C11DB7, 32);

    /** Reads the header at the position without moving. Null if none is there whole. */
    static @Nullable PageHeader peek(Input input) throws IOException {
        if (input.peek(FIXED_BYTES) < FIXED_BYTES || !input.has(0, "OggS\0")) {
            return null;
        }
        int segments = input.u8(FIXED_BYTES - 1);
        int size = FIXED_BYTES + segments;
        if (input.peek(size) < size) {
            return null;
        }
        int packetEnds = 0;
        for (int i = 0; i < segments; i++) {
            int length = input.u8(FIXED_BYTES + i);
            size += length;
            packetEnds += length < 255 ? 1 : 0;
        }
        return new PageHeader(input.u8(5), input.little(6, 8), (int) input.little(14, 4), segments, packetEnds, size);
    }

    boolean continuesPacket() {
        return (flags & CONTINUED) != 0;
    }

    boolean isFirst() {
        return (flags & FIRST) != 0;
    }

    boolean isLast() {
        return (flags & LAST) != 0;
    }

    /** Brings the page into view, and tells whether it is whole and matches its checksum. */
    boolean isIntact(Input input) throws IOException {
        if (input.peek(size) < size) {
            return false;
        }
        int crc = CRC.update(0, input.array(), input.offset(), CHECKSUM_AT);
        crc = CRC.update(crc, new byte[4], 0, 4);
        crc = CRC.update(crc, input.array(), input.offset() + CHECKSUM_AT + 4, size - CHECKSUM_AT - 4);
        return crc == (int) input.little(CHECKSUM_AT, 4);
    }
}

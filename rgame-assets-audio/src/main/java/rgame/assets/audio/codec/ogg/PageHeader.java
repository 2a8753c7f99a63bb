package rgame.assets.audio.codec.ogg;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import rgame.assets.audio.codec.AudioFaults;
import rgame.assets.audio.codec.ByteWindow;
import rgame.assets.audio.codec.Crc;

/**
 * The header of an Ogg page, as in RFC 3533.
 *
 * @param sequence the page's number in its stream
 * @param segments how many lengths follow the fixed part; one below 255 ends a packet
 * @param packetEnds how many packets end on the page
 * @param size the bytes of the whole page
 */
record PageHeader(
        int flags,
        long granule,
        int serial,
        int sequence,
        int segments,
        int packetEnds,
        boolean endsInsidePacket,
        int size) {
    static final int FIXED_BYTES = 27;
    static final int MAX_SIZE = FIXED_BYTES + 255 + 255 * 255;
    static final int FIRST = 2;

    private static final int CONTINUED = 1;
    private static final int LAST = 4;
    private static final int CHECKSUM_AT = 22;
    private static final Crc CRC = new Crc(0x04C11DB7, 32);

    /** Moves past any filler to the next place where a page starts, and tells whether there is one. */
    static boolean skipToNext(ByteWindow input) throws IOException {
        while (input.remaining() > 0 && !input.has(0, "OggS\0")) {
            input.skip(1);
        }
        return input.remaining() > 0;
    }

    /** Reads the header at the position without moving. Null if none is there whole. */
    static @Nullable PageHeader peek(ByteWindow input) throws IOException {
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
        boolean endsInsidePacket = segments > 0 && input.u8(FIXED_BYTES + segments - 1) == 255;
        int serial = (int) input.little(14, 4);
        int sequence = (int) input.little(18, 4);
        return new PageHeader(
                input.u8(5), input.little(6, 8), serial, sequence, segments, packetEnds, endsInsidePacket, size);
    }

    /** Returns the distance from the page's start to its packets. */
    int bodyAt() {
        return FIXED_BYTES + segments;
    }

    /** Tells whether it could come later in the same recording as another page. */
    boolean isLaterThan(PageHeader other) {
        return serial == other.serial && sequence > other.sequence && (granule < 0 || granule >= other.granule);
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

    void checkIntact(ByteWindow input) throws IOException {
        if (!isIntact(input)) {
            throw AudioFaults.damaged("the Ogg page at byte " + input.position() + " fails its checksum");
        }
    }

    /** Brings the page into view, and tells whether it is whole and matches its checksum. */
    boolean isIntact(ByteWindow input) throws IOException {
        if (input.peek(size) < size) {
            return false;
        }
        int crc = CRC.update(0, input.array(), input.offset(), CHECKSUM_AT);
        crc = CRC.update(crc, new byte[4], 0, 4);
        crc = CRC.update(crc, input.array(), input.offset() + CHECKSUM_AT + 4, size - CHECKSUM_AT - 4);
        return crc == (int) input.little(CHECKSUM_AT, 4);
    }
}

package rgame.assets.audio.codec.flac;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import rgame.assets.audio.codec.ByteWindow;
import rgame.assets.audio.codec.Crc;

/**
 * The header of what FLAC calls a frame: one block of samples (RFC 9639, section 9.1).
 *
 * @param first the position of its first sample
 * @param assignment below 8, independent channels; otherwise one of the three constants
 * @param bytes the length of the header
 */
record FlacHeader(long first, int blockSize, int assignment, int bytes) {
    static final int LEFT_SIDE = 8;
    static final int SIDE_RIGHT = 9;
    static final int MID_SIDE = 10;

    private static final int MAX_BYTES = 16;
    private static final int[] SAMPLE_BITS = {0, 8, 12, -1, 16, 20, 24, 32};
    private static final Crc CRC = new Crc(0x07, 8);

    /** Reads the header at the position without moving. Null unless one that fits the stream is there. */
    static @Nullable FlacHeader peek(ByteWindow input, StreamInfo info) throws IOException {
        int available = input.peek(MAX_BYTES);
        if (available < 6 || input.u8(0) != 0xFF || (input.u8(1) & 0xFE) != 0xF8) {
            return null;
        }
        int sizeCode = input.u8(2) >> 4;
        int rateCode = input.u8(2) & 15;
        int leadingOnes = Integer.numberOfLeadingZeros(~input.u8(4) << 24);
        int sizeAt = 4 + Math.max(leadingOnes, 1);
        int sizeBytes = sizeCode == 6 || sizeCode == 7 ? sizeCode - 5 : 0;
        int bytes = sizeAt + sizeBytes + (rateCode < 12 ? 0 : rateCode == 12 ? 1 : 2) + 1;
        if (bytes > available || CRC.update(0, input.array(), input.offset(), bytes) != 0) {
            return null;
        }
        // The number is coded as UTF-8 is.
        long number = input.u8(4) & 0x7F >> leadingOnes;
        for (int at = 5; at < sizeAt; at++) {
            number = number << 6 | (input.u8(at) & 0x3F);
        }
        int blockSize = sizeBytes > 0 ? (int) input.big(sizeAt, sizeBytes) + 1 : commonBlockSize(sizeCode);
        int assignment = input.u8(3) >> 4;
        int bits = SAMPLE_BITS[input.u8(3) >> 1 & 7];
        boolean fits = blockSize > 0
                && blockSize <= info.blockSize()
                && assignment <= MID_SIDE
                && (assignment < LEFT_SIDE ? assignment + 1 : 2) == info.channels()
                && (bits == 0 || bits == info.bits());
        boolean countsSamples = (input.u8(1) & 1) == 1;
        long first = countsSamples ? number : number * info.blockSize();
        return fits ? new FlacHeader(first, blockSize, assignment, bytes) : null;
    }

    private static int commonBlockSize(int code) {
        return code == 0 ? 0 : code == 1 ? 192 : code <= 5 ? 144 << code : 1 << code;
    }

    boolean isSide(int channel) {
        return assignment >= LEFT_SIDE && channel == (assignment == SIDE_RIGHT ? 0 : 1);
    }

    long end() {
        return first + blockSize;
    }
}

package rgame.assets.audio.codec.flac;

import java.io.IOException;
import rgame.assets.audio.codec.AudioFaults;
import rgame.assets.audio.codec.ByteWindow;

/**
 * The first metadata block of a FLAC file.
 *
 * @param blockSize the most frames in one block
 * @param frames the length, or 0 if the writer did not know it
 */
record StreamInfo(boolean hasOneBlockSize, int blockSize, int sampleRate, int channels, int bits, long frames) {
    private static final int BYTES = 34;

    /** Reads the block whose header is at the position, without moving. */
    static StreamInfo peek(ByteWindow input) throws IOException {
        input.need(4 + BYTES, "its STREAMINFO block");
        long fields = input.big(4 + 10, 8);
        StreamInfo info = new StreamInfo(
                input.big(4, 2) == input.big(4 + 2, 2),
                (int) input.big(4 + 2, 2),
                (int) (fields >>> 44),
                (int) (fields >> 41 & 7) + 1,
                (int) (fields >> 36 & 31) + 1,
                fields & ((1L << 36) - 1));
        if ((input.big(0, 4) & 0x7FFF_FFFF) != BYTES || info.blockSize < 16 || info.bits < 4) {
            throw AudioFaults.damaged("its STREAMINFO block is wrong");
        }
        return info;
    }

    /** Returns twice the size of a block that is stored uncompressed, which encoders fall back on. */
    int maxBlockBytes() {
        return 64 + blockSize * channels * (bits + 1) / 4;
    }
}

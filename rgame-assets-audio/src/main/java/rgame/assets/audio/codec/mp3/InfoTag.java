package rgame.assets.audio.codec.mp3;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import rgame.assets.audio.codec.ByteWindow;

/**
 * What an encoder says of the file in a first block that holds no sound. A number that it leaves out is 0.
 *
 * @param blocks how many blocks follow
 * @param bytes their length together with this one
 * @param gapless whether it has a LAME extension, with the next two
 * @param delay the frames that the encoder put before the recording
 * @param padding the frames that it put after
 */
record InfoTag(long blocks, long bytes, boolean gapless, int delay, int padding) {
    private static final int VBRI_AT = 36;
    private static final int GAPS_AT = 21;

    /** Reads the tag of the block at the position, without moving. Null if the block is one of sound. */
    static @Nullable InfoTag peek(ByteWindow input, Mp3Header header) throws IOException {
        input.need(header.bytes(), "its first MP3 frame");
        int at = header.tagOffset();
        if (header.bytes() >= VBRI_AT + 18 && input.has(VBRI_AT, "VBRI")) {
            return new InfoTag(0, 0, false, 0, 0);
        }
        if (header.bytes() < at + 16 || !(input.has(at, "Xing") || input.has(at, "Info"))) {
            return null;
        }
        int flags = input.u8(at + 7);
        at += 8;
        long blocks = (flags & 1) != 0 ? input.big(at, 4) : 0;
        at += (flags & 1) != 0 ? 4 : 0;
        long bytes = (flags & 2) != 0 ? input.big(at, 4) : 0;
        at += ((flags & 2) != 0 ? 4 : 0) + ((flags & 4) != 0 ? 100 : 0) + ((flags & 8) != 0 ? 4 : 0);
        // The extension starts with the encoder's name.
        boolean gapless = header.bytes() >= at + GAPS_AT + 3 && Character.isLetter(input.u8(at));
        int gaps = gapless ? (int) input.big(at + GAPS_AT, 3) : 0;
        return new InfoTag(blocks, bytes, gapless, gaps >> 12, gaps & 0xFFF);
    }
}

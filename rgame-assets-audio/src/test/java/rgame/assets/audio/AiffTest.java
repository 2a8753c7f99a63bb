package rgame.assets.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class AiffTest {
    private static final byte[] SOUND = chunk("SSND", shorts(0, 0, 0, 0, 1, 2, 3, 4));
    private static final short[] SAMPLES = {1, 2, 3, 4};

    /** A file with every chunk that is read. It loops from frame 1 to frame 3. */
    static byte[] looped() {
        byte[] markers = Wav.join(shorts(2, 7, 0, 1), Wav.ascii("\2in\0"), shorts(9, 0, 3), Wav.ascii("\3out"));
        return file(
                "AIFF",
                chunk("INST", shorts(0, 0, 0, 0, 1, 7, 9, 0, 0, 0)),
                SOUND,
                chunk("MARK", markers),
                common(4, ""));
    }

    @Test
    void takesChunksInAnyOrderAndTheSustainLoop() throws IOException {
        Decoded.assertPlaysAs(looped(), SAMPLES);
        Track track = Decoded.track(looped());
        assertThat(track.loopPoints()).contains(new Track.LoopPoints(1, 3));
        assertThat(track.sampleRate()).isEqualTo(44_100);
    }

    @Test
    void theSamplesStartAtTheirOffset() throws IOException {
        byte[] sound = chunk("SSND", shorts(0, 2, 0, 0, 99, 1, 2, 3, 4));
        Decoded.assertPlaysAs(file("AIFF", chunk("NAME", new byte[3]), common(4, ""), sound), SAMPLES);
    }

    @Test
    void eitherTheCountOrTheSizeMayBeALittleTooLarge() throws IOException {
        Decoded.assertPlaysAs(file("AIFF", common(5, ""), SOUND), SAMPLES);
        byte[] file = file("AIFF", common(4, ""), chunk("SSND", shorts(0, 0, 0, 0, 1, 2, 3, 4, 5, 6)));
        Decoded.assertPlaysAs(Arrays.copyOf(file, file.length - 4), SAMPLES);
        Decoded.assertRefused(Arrays.copyOf(file, file.length - 6), "truncated");
        Decoded.assertRefused(file("AIFF", common(400, ""), SOUND), "truncated");
    }

    @Test
    void anEmptyRecordingNeedsNoSoundChunk() throws IOException {
        Decoded.assertPlaysAs(file("AIFF", common(0, "")), new short[0]);
    }

    @Test
    void refusesCompressionByName() {
        Decoded.assertRefused(file("AIFC", common(4, "ima4\0\0"), SOUND), "ima4");
    }

    private static byte[] common(int frames, String compression) {
        return chunk("COMM", Wav.join(shorts(1, 0, frames, 16, 0x400E, 44_100, 0, 0, 0), Wav.ascii(compression)));
    }

    private static byte[] file(String form, byte[]... chunks) {
        return chunk("FORM", Wav.join(Wav.ascii(form), Wav.join(chunks)));
    }

    private static byte[] chunk(String id, byte[] body) {
        return Wav.join(Wav.ascii(id), shorts(0, body.length), body, new byte[body.length % 2]);
    }

    private static byte[] shorts(int... values) {
        ByteBuffer bytes = ByteBuffer.allocate(2 * values.length);
        Arrays.stream(values).forEach(value -> bytes.putShort((short) value));
        return bytes.array();
    }
}

package rgame.assets.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WavTest {
    private static final byte[] THREE = Wav.data(3, n -> n + 1);

    @Test
    void takesChunksInAnyOrderWithOrWithoutTheirPadding() {
        byte[] odd = Wav.chunk("note", new byte[3]);
        byte[] unpadded = Arrays.copyOf(odd, odd.length - 1);
        assertThat(Decoded.samples(Wav.file(odd, THREE, unpadded, Wav.format(1), odd)))
                .containsExactly(1, 2, 3);
    }

    @Test
    void aLoopIsCutToTheSamplesAndDroppedIfEmpty() {
        assertThat(Decoded.track(Wav.ramp(100, 10, 101)).loopPoints()).contains(new Track.LoopPoints(10, 100));
        assertThat(Decoded.track(Wav.ramp(100, 100, 200)).loopPoints()).isEmpty();
    }

    @Test
    void floatsClipAndWhatIsNoNumberIsSilent() {
        byte[] floats =
                Wav.ints(Float.floatToIntBits(1.2f), Float.floatToIntBits(-1e10f), Float.floatToIntBits(Float.NaN));
        assertThat(Decoded.samples(Wav.file(Wav.format(3, 1, 32), Wav.chunk("data", floats))))
                .containsExactly(32767, -32768, 0);
    }

    @Test
    void lengthsThatWereNeverFilledInMeanTheWholeFile() {
        byte[] file = Wav.ramp(3);
        Arrays.fill(file, 4, 8, (byte) 0);
        Arrays.fill(file, 40, 44, (byte) 0);
        assertThat(Decoded.samples(file)).containsExactly(1, 2, 3);
    }

    @ParameterizedTest
    @CsvSource({"44, 44", "8, 44", "36, 36", "8, 8", "0, 8", "0, 2", "8, 0", "-8, 0"})
    void sizesMayCountTheHeader(int riffExcess, int dataExcess) throws IOException {
        Decoded.assertPlaysAs(oversized(Wav.ramp(100), riffExcess, dataExcess), Decoded.samples(Wav.ramp(100)));
    }

    @Test
    void aSizeThatCountsTheHeaderDoesNotSwallowTheNextChunk() throws IOException {
        byte[] file = oversized(Wav.ramp(100, 10, 20), 44, 44);
        Decoded.assertPlaysAs(file, Decoded.samples(Wav.ramp(100)));
        assertThat(Decoded.track(file).loopPoints()).contains(new Track.LoopPoints(10, 20));
    }

    @Test
    void aSizeThatCountsTheHeaderMayBeOddAndPadded() throws IOException {
        byte[] file = Wav.ramp(3);
        // Now it is 8-bit, with five samples and the byte that pads them.
        ByteBuffer.wrap(file)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putShort(32, (short) 1)
                .putShort(34, (short) 8)
                .putInt(40, 5);
        short[] samples = Decoded.samples(file);
        assertThat(samples).hasSize(5);
        Decoded.assertPlaysAs(oversized(file, 44, 44), samples);
    }

    @ParameterizedTest
    @CsvSource({"2, 2", "20, 20", "46, 46", "0, 100"})
    void anyOtherShortfallIsTruncation(int riffExcess, int dataExcess) {
        Decoded.assertRefused(oversized(Wav.ramp(100), riffExcess, dataExcess), "truncated");
    }

    private static byte[] oversized(byte[] file, int riffExcess, int dataExcess) {
        ByteBuffer fields = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        return fields.putInt(4, fields.getInt(4) + riffExcess)
                .putInt(40, fields.getInt(40) + dataExcess)
                .array();
    }

    @Test
    void anEmptyRecordingLoads() {
        assertThat(Decoded.samples(Wav.file(Wav.format(1), Wav.data(0, n -> 0), Wav.chunk("LIST", new byte[8]))))
                .isEmpty();
    }

    @Test
    void refusesOtherEncodingsByName() {
        assertThatThrownBy(() -> Decoded.samples(Wav.file(Wav.format(0x31, 1, 0), THREE)))
                .hasMessageContaining("GSM");
        assertThatThrownBy(() -> Decoded.samples(Wav.file(Wav.format(9), THREE)))
                .hasMessageContaining("9 channels");
    }
}

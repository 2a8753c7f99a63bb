package rgame.assets.audio.codec;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FloatSamplesTest {
    @ParameterizedTest
    @CsvSource({
        "0.5, 1",
        "-0.5, -1",
        "-2.5, -3",
        "-0.25, 0",
        "32767.5, 32767",
        "-32768, -32768",
        "-Infinity, -32768",
        "Infinity, 32767",
        "NaN, 0"
    })
    void halvesRoundAwayFromZeroAndTheEndsClip(float steps, short expected) {
        short[] sample = new short[1];
        FloatSamples.fromFloats(new float[] {steps / 32768}, 0, 1, sample, 0, 1);
        assertThat(sample).containsExactly(expected);
    }

    @Test
    void everyQuarterStepLandsInItsChannel() {
        int quarters = 4 * 40_000;
        float[] values = new float[2 * quarters];
        short[] expected = new short[2 * values.length];
        for (int i = 1; i < values.length; i++) {
            double steps = (i - quarters) / 4.0;
            values[i] = (float) steps / 32768;
            double rounded = Math.copySign(Math.floor(Math.abs(steps) + 0.5), steps);
            expected[2 * i + 1] = (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, rounded));
        }
        short[] stereo = new short[expected.length];
        FloatSamples.fromFloats(values, 1, values.length - 1, stereo, 3, 2);
        assertThat(stereo).isEqualTo(expected);
    }
}

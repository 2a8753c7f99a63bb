package rgame.assets.audio.codec;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SamplesTest {
    @ParameterizedTest
    @CsvSource({
        "0.5, 1",
        "-0.5, -1",
        "-2.5, -3",
        "-0.25, 0",
        "32767.5, 32767",
        "-32768, -32768",
        "-Infinity, -32768",
        "NaN, 0"
    })
    void halvesRoundAwayFromZeroAndTheEndsClip(float steps, short expected) {
        assertThat(Samples.fromFloat(steps / 32768)).isEqualTo(expected);
    }
}

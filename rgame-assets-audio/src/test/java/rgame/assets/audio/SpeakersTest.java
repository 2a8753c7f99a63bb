package rgame.assets.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpeakersTest extends Stage {
    /** A file with sound in one channel. */
    static byte[] masked(int channels, int mask, int loud) {
        return Wav.file(Wav.extensible(channels, mask), Wav.data(600 * channels, n -> n % channels == loud ? 8000 : 0));
    }

    @ParameterizedTest
    @CsvSource({
        // channels, mask, loud channel; then the same speaker in a file without a mask
        "3, 0x00B, 2, 6, 3", // 2.1: low frequency, not centre
        "4, 0x00F, 2, 6, 2", // 3.1: centre, not back left
        "4, 0x107, 2, 6, 2", // 4.0: centre
        "2, 0x00C, 0, 6, 2", // centre and low frequency
        "2, 0x030, 1, 6, 5", // the back pair alone
        "6, 0x633, 2, 8, 4", // back and sides
        "6, 0x633, 5, 8, 7",
        "8, 0x0FF, 6, 6, 0", // 7.1 wide: left of centre
    })
    void aChannelIsHeardWhereTheMaskPutsIt(int channels, int mask, int loud, int usualChannels, int usualLoud)
            throws IOException {
        sound(masked(usualChannels, 0, usualLoud)).loop();
        int[] expected = settled();
        level.get(Sound.class, "sound.wav").get().stop();
        level.release();
        level = assets.group("next");
        Voice voice = sound(masked(channels, mask, loud)).loop();
        assertThat(settled()).isEqualTo(expected);
        voice.stop();
        song(masked(channels, mask, loud)).loop();
        assertThat(settled()).isEqualTo(expected);
    }

    @Test
    void theBackCentreIsHeardOnBothSides() throws IOException {
        sound(masked(4, 0x107, 3)).loop();
        int[] heard = settled();
        assertThat(heard[0]).isEqualTo(heard[1]).isGreaterThan(2000);
    }

    @ParameterizedTest
    @CsvSource({"1, 0x1", "2, 0x0", "2, 0x3F", "2, 0x4", "6, 0x3F", "6, 0x60F", "7, 0x70F", "8, 0x63F", "4, 0x603"})
    void theseMasksMeanTheUsualSpeakers(int channels, int mask) {
        assertThat(Decoded.track(masked(channels, mask, 0))).isEqualTo(new Track(channels, Wav.RATE, 600));
    }

    @Test
    void theSamplesKeepTheirOrderAndAPackKeepsTheFile() {
        byte[] file = masked(3, 0xB, 2);
        assertThat(Decoded.track(file).speakers())
                .containsExactly(Speaker.FRONT_LEFT, Speaker.FRONT_RIGHT, Speaker.LOW_FREQUENCY);
        assertThat(Decoded.samples(file)).startsWith(0, 0, 8000);
        assertThat(Baking.bake(file)).isEmpty();
    }

    @Test
    void flacHasItsMaskInAComment() {
        assertThat(Decoded.track(Tones.file("2.1.flac")).speakers())
                .containsExactly(Speaker.FRONT_LEFT, Speaker.FRONT_RIGHT, Speaker.LOW_FREQUENCY);
    }
}

package rgame.assets.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rgame.assets.audio.al.OpenAlDevice;
import rgame.core.AssetManager;

class SoundTest extends Stage {
    @Test
    void playsItsSamplesExactlyAndEnds() throws IOException {
        Voice voice = sound(Wav.ramp(500, 100, 200)).play();
        assertThat(voice.isPlaying()).isTrue();
        assertThat(hear(500)).isEqualTo(frames(0, 500));
        assertThat(settled()).containsOnly(0);
        assertThat(voice.isPlaying()).isFalse();
    }

    @Test
    void playsOverItselfAndStopsOnePlayOrAll() throws IOException {
        Sound sound = sound(Wav.level(20_000, 1000));
        Voice first = sound.play();
        sound.play(0.5f);
        sound.loop(0.25f);
        assertThat(settled()).containsOnly(1750);
        first.stop();
        assertThat(settled()).containsOnly(750);
        sound.stop();
        assertThat(settled()).containsOnly(0);
    }

    @Test
    void loopsBetweenItsLoopPointsToTheSample() throws IOException {
        sound(Wav.ramp(500, 101, 300)).loop();
        assertThat(hear(300 + 2 * 199)).isEqualTo(frames(0, 300, 101, 300, 101, 300));
    }

    @Test
    void loopsWholeWithoutLoopPoints() throws IOException {
        sound(Wav.ramp(77)).loop();
        assertThat(hear(3 * 77)).isEqualTo(frames(0, 77, 0, 77, 0, 77));
    }

    @Test
    void aLongSoundLoopsAndIsFreedLikeAShortOne() throws IOException {
        sound(Wav.ramp(300_000, 101, 300)).loop();
        assertThat(hear(300 + 199)).isEqualTo(frames(0, 300, 101, 300));
        level.release();
        hear(300_000);
        assertThat(device.bufferCount()).isZero();
    }

    @Test
    void pitchIsSpeed() throws IOException {
        Voice voice = sound(Wav.ramp(4000)).play(1, 2, 0);
        assertThat(hear(1900)[1000]).isBetween(1995, 2005);
        hear(300);
        assertThat(voice.isPlaying()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "1, -1, 1000, 0",
        "1, 0, 1000, 1000",
        "1, 0.5, 500, 1000",
        "2, -1, 1000, 0",
        "2, 0, 1000, 2000",
        "2, 1, 0, 2000"
    })
    void pansMonoAndStereo(int channels, float pan, int left, int right) throws IOException {
        Sound sound = sound(Wav.file(Wav.format(channels), Wav.data(600, n -> 1000 + n % channels * 1000)));
        Voice voice = sound.loop(1, 1, pan);
        assertThat(settled()).containsExactly(left, right);
        voice.setPan(0);
        voice.setVolume(0.5f);
        assertThat(settled()).containsExactly(500, 500 * channels);
    }

    @ParameterizedTest
    @CsvSource({
        "3, 2, 0",
        "4, 2, -1",
        "4, 3, 1",
        "5, 2, 0",
        "5, 3, -1",
        "5, 4, 1",
        "6, 2, 0",
        "6, 4, -1",
        "6, 5, 1",
        "7, 4, 0",
        "7, 5, -1",
        "8, 7, 1"
    })
    void eachSurroundChannelIsHeardOnItsSide(int channels, int loud, int side) throws IOException {
        sound(Wav.file(Wav.format(channels), Wav.data(100 * channels, n -> n % channels == loud ? 8000 : 0)))
                .loop();
        int[] heard = settled();
        assertThat(heard[0] + heard[1]).isGreaterThan(2000);
        assertThat(Integer.signum(heard[1] - heard[0])).isEqualTo(side);
    }

    @Test
    void tenThousandPlaysTakeNeitherTheMusicNorALoop() throws IOException {
        Song song = song(Wav.level(5000, 1000));
        Sound sound = sound(Wav.level(20_000, 10));
        song.loop();
        Voice loop = sound.loop();
        Voice oldest = sound.play();
        for (int i = 0; i < 10_000; i++) {
            assertThat(sound.play().isPlaying()).isTrue();
            device.render(1);
        }
        oldest.stop();
        assertThat(loop.isPlaying()).isTrue();
        assertThat(settled()).containsOnly(1000 + 10 * OpenAlDevice.VOICES);
    }

    @Test
    void releasedItPlaysToItsEndAndIsFreedAfterwards() throws IOException {
        Sound sound = sound(Wav.ramp(500, 100, 300));
        sound.loop();
        hear(350);
        level.release();
        assertThat(device.bufferCount()).isOne();
        assertThat(hear(350)).isEqualTo(frames(150, 500));
        assertThat(settled()).containsOnly(0);
        assertThat(device.bufferCount()).isZero();
        assertThatIllegalStateException().isThrownBy(sound::play).withMessageContaining("sound.wav");
        assertThatIllegalStateException().isThrownBy(sound::buffer).withMessageContaining("sound.wav");
    }

    @Test
    void keptAcrossAReloadItPlaysTheNewSamplesAndSoDoesItsLoop() throws IOException {
        Sound kept = sound(Wav.level(100, 1000));
        Voice loop = kept.loop(0.5f);
        save("sound.wav", Wav.level(5000, 200));
        assets.reload(Sound.class, "sound.wav");
        assertThat(settled()).containsOnly(100);
        loop.stop();
        kept.play();
        assertThat(settled()).containsOnly(200);
        assertThat(kept.track().frames()).isEqualTo(5000);
        assertThat(device.bufferCount()).isOne();
    }

    @Test
    void keptAcrossAnEvictionItLoadsAgain() throws IOException {
        Sound kept = sound(Wav.ramp(100));
        assets.evict(Sound.class, "sound.wav");
        assertThat(device.bufferCount()).isZero();
        kept.play();
        assertThat(hear(100)).isEqualTo(frames(0, 100));
    }

    @Test
    void keepsItsSamplesOnlyWithoutADevice() throws IOException {
        assertThat(sound(Wav.ramp(8000)).samples()).isEmpty();
        try (AssetManager server = AssetManager.open(folder)) {
            Sound sound = server.get(Sound.class, "sound.wav").get();
            assertThat(sound.loop().isPlaying()).isFalse();
            assertThat(Decoded.samples(sound)).hasSize(8000);
            assertThat(sound.duration()).isEqualTo(Duration.ofMillis(500));
        }
    }

    @Test
    void placeholdersAreSilent() {
        assertThat(level.request(Sound.class, "missing.wav")
                        .orPlaceholder()
                        .loop()
                        .isPlaying())
                .isFalse();
        Song song = level.request(Song.class, "missing.ogg").orPlaceholder();
        song.loop();
        assertThat(hear(100)).containsOnly(0);
        assertThat(song.isPlaying()).isFalse();
    }

    @Test
    void refusesWhatIsNoMix() throws IOException {
        Sound sound = sound(Wav.ramp(10));
        assertThatIllegalArgumentException().isThrownBy(() -> sound.play(Float.NaN));
        assertThatIllegalArgumentException().isThrownBy(() -> sound.play(1, 0, 0));
        assertThat(sound.play(7, 1, -7).mix()).isEqualTo(new Mix(1, 1, -1));
    }
}

package rgame.assets.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.core.AssetManager;
import rgame.core.Handle;

class SongTest extends Stage {
    private static final Duration SECOND = Duration.ofSeconds(1);

    @Test
    void playsOnceExactlyAndRewinds() throws IOException {
        Song song = song(Wav.ramp(30_000, 100, 200));
        song.play();
        assertThat(hear(16_000)).isEqualTo(frames(0, 16_000));
        assertThat(song.position()).isEqualTo(SECOND);
        song.play();
        assertThat(hear(14_000)).isEqualTo(frames(16_000, 30_000));
        assertThat(settled()).containsOnly(0);
        assertThat(song.isPlaying()).isFalse();
        assertThat(song.position()).isZero();
        assertThat(device.bufferCount()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"stereo.ogg", "stereo.flac"})
    void loopsBetweenItsLoopPointsToTheSample(String name) throws IOException {
        short[] samples = Decoded.samples(Tones.file(name));
        Song song = song(Tones.file(name));
        song.loop();
        int[] heard = hearBoth(40_000);
        int[] expected = new int[heard.length];
        Arrays.setAll(expected, i -> samples[i < 2 * 3001 ? i : 2 * 3001 + (i - 2 * 3001) % (2 * 7000)]);
        assertThat(heard).isEqualTo(expected);
        assertThat(song.isLooping()).isTrue();
    }

    @Test
    void aLongLoopIsStreamedAgainOnEachTurn() throws IOException {
        song(Wav.ramp(90_000, 1001, 80_000)).loop();
        int[] expected = Arrays.stream(frames(0, 80_000, 1001, 80_000, 1001, 2000))
                .map(value -> (short) value)
                .toArray();
        assertThat(hear(expected.length)).isEqualTo(expected);
    }

    @Test
    void aLoopMayBeShorterThanABuffer() throws IOException {
        song(Wav.ramp(3)).loop();
        assertThat(hear(9)).isEqualTo(frames(0, 3, 0, 3, 0, 3));
    }

    @Test
    void fromBehindItsLoopItPlaysOutAndThenTurnsBack() throws IOException {
        Song song = song(Wav.ramp(16_100, 10, 20));
        song.seek(SECOND);
        song.loop();
        assertThat(hear(120)).isEqualTo(frames(16_000, 16_100, 10, 20, 10, 20));
    }

    @Test
    void pausesResumesSeeksAndStops() throws IOException {
        Song song = song(Wav.ramp(30_000));
        song.play();
        hear(1234);
        song.pause();
        assertThat(settled()).containsOnly(0);
        song.play();
        assertThat(hear(100)).isEqualTo(frames(1234, 1334));
        song.seek(SECOND);
        assertThat(settled()).containsOnly(16_000 + 1024 + 1);
        song.stop();
        assertThat(settled()).containsOnly(0);
        song.play();
        assertThat(hear(100)).isEqualTo(frames(0, 100));
    }

    @Test
    void fadesEvenlyAndWaitsWhilePaused() throws IOException {
        Song song = song(Wav.level(1000, 10_000));
        song.setVolume(0);
        song.loop();
        song.fadeTo(0.8f, SECOND);
        assertThat(hear(8000)[7999]).isBetween(3900, 4100);
        song.pause();
        hear(20_000);
        assertThat(song.volume()).isEqualTo(0.4f);
        song.loop();
        hear(8000);
        assertThat(settled()).containsOnly(8000);
    }

    @Test
    void fadesOutStopsAndHasItsVolumeBack() throws IOException {
        Song song = song(Wav.level(1000, 10_000));
        song.setVolume(0.5f);
        song.loop();
        song.fadeOut(SECOND);
        assertThat(hear(8000)[7999]).isBetween(2400, 2600);
        hear(20_000);
        assertThat(device.bufferCount()).isZero();
        assertThat(song.isPlaying()).isFalse();
        song.loop();
        assertThat(settled()).containsOnly(5000);
    }

    @Test
    void carriesOnFromTheSameTimeAcrossAReload() throws IOException {
        Song kept = song(Wav.level(30_000, 1000));
        kept.setVolume(0.5f);
        kept.loop();
        hear(2975);
        save("song.wav", Wav.ramp(20_000));
        assets.reload(Song.class, "song.wav");
        assertThat(settled()).containsOnly((2975 + 1024 + 1) / 2);
        assertThat(level.get(Song.class, "song.wav").get().isLooping()).isTrue();
        kept.stop();
        assertThat(settled()).containsOnly(0);
    }

    @Test
    void goesOnOnceAHalfWrittenFileIsWhole() throws IOException {
        Song song = song(Wav.level(100_000, 1000));
        song.play();
        hear(100);
        save("song.wav", new byte[10]);
        hear(50_000);
        assertThat(song.isPlaying()).isFalse();
        save("song.wav", Wav.level(100_000, 2000));
        assets.reload(Song.class, "song.wav");
        assertThat(settled()).containsOnly(2000);
    }

    @Test
    void playsOnThroughAnEviction() throws IOException {
        song(Wav.ramp(30_000)).play();
        hear(1000);
        assets.evict(Song.class, "song.wav");
        assertThat(settled()).containsOnly(1000 + 1024 + 1);
    }

    @Test
    void keepsItsVolumeWhileItIsStopped() throws IOException {
        song(Wav.level(5000, 1000)).setVolume(0.25f);
        assets.reload(Song.class, "song.wav");
        assertThat(settled()).containsOnly(0);
        level.get(Song.class, "song.wav").get().play();
        assertThat(settled()).containsOnly(250);
    }

    @Test
    void releaseStopsIt() throws IOException {
        Song song = song(Wav.level(1000, 1000));
        song.loop();
        hear(100);
        level.release();
        assertThat(device.bufferCount()).isZero();
        assertThat(settled()).containsOnly(0);
        song.stop();
        assertThat(song.isPlaying()).isFalse();
        assertThatIllegalStateException().isThrownBy(song::play).withMessageContaining("song.wav");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFadeToSilenceFinishesAfterTheRelease(boolean thenStop) throws IOException {
        Song song = song(Wav.level(100_000, 10_000));
        song.loop();
        if (thenStop) {
            song.fadeOut(SECOND.multipliedBy(2));
        } else {
            song.fadeTo(0, SECOND.multipliedBy(2));
        }
        level.release();
        assertThat(hear(8000)[7999]).isBetween(7400, 7600);
        assertThat(hear(16_000)[15_999]).isBetween(2400, 2600);
        hear(20_000);
        assertThat(device.bufferCount()).isZero();
        assertThat(settled()).containsOnly(0);
        assertThatIllegalStateException().isThrownBy(song::play);
    }

    @Test
    void aReleasedFadeCanBeStopped() throws IOException {
        Song song = song(Wav.level(1000, 10_000));
        song.loop();
        song.fadeOut(SECOND);
        level.release();
        assertThat(song.isPlaying()).isTrue();
        song.stop();
        assertThat(settled()).containsOnly(0);
    }

    @Test
    void releaseCutsAFadeThatDoesNotEndInSilence() throws IOException {
        Song song = song(Wav.level(1000, 10_000));
        song.loop();
        song.fadeTo(0.5f, SECOND);
        level.release();
        assertThat(settled()).containsOnly(0);
    }

    @Test
    void theMemoryBudgetSparesSongsAndLoopsUntilTheyStop() throws IOException {
        save("a.wav", Wav.level(30_000, 1000));
        try (AssetManager tight = AssetManager.builder()
                .root(folder)
                .service(AudioDevice.class, device)
                .memoryBudget(0)
                .build()) {
            Handle<Song> song = tight.handle(Song.class, "a.wav");
            Handle<Sound> sound = tight.handle(Sound.class, "a.wav");
            song.get().loop();
            sound.get().loop();
            for (int frame = 0; frame < 5; frame++) {
                tight.update(Duration.ZERO);
            }
            assertThat(song.version()).isOne();
            assertThat(sound.version()).isOne();

            song.get().stop();
            sound.get().stop();
            tight.update(Duration.ZERO);
            tight.update(Duration.ZERO);
            assertThat(tight.size()).isZero();
        }
    }
}

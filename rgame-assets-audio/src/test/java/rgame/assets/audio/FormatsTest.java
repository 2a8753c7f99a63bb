package rgame.assets.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.core.AssetException;
import rgame.core.AssetManager;
import rgame.core.Limits;

/** Every file is loaded under the name of a WAV, so its content alone chooses the decoder. */
class FormatsTest {
    static List<String> sample() {
        return Tones.SAMPLE;
    }

    @ParameterizedTest
    @CsvSource({
        "stereo.ogg, 2, 16000, 16000, 0.02",
        "mono.ogg, 1, 44100, 11025, 0.01",
        "surround.ogg, 6, 44100, 11025, 0.06",
        "stereo.opus, 2, 48000, 48000, 0.01",
        "surround.opus, 6, 48000, 12000, 0.06",
        "stereo.flac, 2, 16000, 16000, 0.00002",
        "surround.flac, 6, 8000, 2000, 0.00002",
        "piped.flac, 1, 8000, 2000, 0.00002",
        "32-bit.flac, 2, 8000, 2000, 0.00002",
        "stereo.mp3, 2, 44100, 44100, 0.008",
        "mono.mp3, 1, 16000, 16000, 0.02",
        "pcm_u8.wav, 2, 16000, 800, 0.005",
        "pcm_s24le.wav, 2, 16000, 800, 0.00002",
        "pcm_s32le.wav, 2, 16000, 800, 0.00002",
        "pcm_f32le.wav, 2, 16000, 800, 0.00001",
        "pcm_f64le.wav, 2, 16000, 800, 0.00001",
        "pcm_alaw.wav, 2, 16000, 800, 0.005",
        "pcm_mulaw.wav, 2, 16000, 800, 0.005",
        "piped.wav, 1, 8000, 2000, 0.00001",
        "rf64.wav, 1, 8000, 2000, 0.00001",
        "flac.oga, 2, 16000, 16000, 0.00002",
        "paged-flac.oga, 1, 8000, 2000, 0.00002",
        "piped.aiff, 1, 8000, 2000, 0.00001",
        "pcm_s8.aiff, 2, 16000, 800, 0.005",
        "pcm_u8.aiff, 2, 16000, 800, 0.005",
        "pcm_s16be.aiff, 2, 16000, 800, 0.00001",
        "pcm_s16le.aiff, 2, 16000, 800, 0.00001",
        "pcm_s24be.aiff, 2, 16000, 800, 0.00002",
        "pcm_s32be.aiff, 2, 16000, 800, 0.00002",
        "pcm_f32be.aiff, 2, 16000, 800, 0.00001",
        "pcm_f64be.aiff, 2, 16000, 800, 0.00001",
        "pcm_alaw.aiff, 2, 16000, 800, 0.005",
        "pcm_mulaw.aiff, 2, 16000, 800, 0.005"
    })
    void decodesToTheToneThatWasEncoded(String name, int channels, int rate, int frames, double loss)
            throws IOException {
        byte[] file = Tones.file(name);
        Track track = Decoded.track(file);
        assertThat(new Track(track.channels(), track.sampleRate(), track.frames()))
                .isEqualTo(new Track(channels, rate, frames));
        assertThat(Tones.error(Decoded.samples(file), track, frames)).isLessThan(loss);
        assertThat(Decoded.streamed(file)).isEqualTo(Decoded.samples(file));
    }

    @ParameterizedTest
    @ValueSource(strings = {"adpcm_ms.wav", "adpcm_ima_wav.wav"})
    void decodesAdpcm(String name) {
        byte[] file = Tones.file(name);
        assertThat(Tones.error(Decoded.samples(file), Decoded.track(file), 800)).isLessThan(0.025);
    }

    @ParameterizedTest
    @MethodSource("sample")
    void seeksToTheExactFrame(String name) throws IOException {
        short[] whole = Decoded.samples(Tones.file(name));
        Random random = new Random(1);
        try (AssetManager assets = Decoded.holding(Tones.file(name)).build();
                SampleStream stream = assets.get(Song.class, Decoded.NAME).get().open()) {
            int channels = stream.track().channels();
            for (int i = 0; i < 40; i++) {
                int frame = i == 20 ? 0 : random.nextInt((int) stream.track().frames());
                stream.seek(frame);
                short[] part = new short[300 * channels];
                int count = stream.read(part, 0, 300) * channels;
                assertThat(count).isEqualTo(Math.min(part.length, whole.length - frame * channels));
                int worst = 0;
                for (int at = 0; at < count; at++) {
                    worst = Math.max(worst, Math.abs(part[at] - whole[frame * channels + at]));
                }
                assertThat(worst).as("at frame %d", frame).isLessThanOrEqualTo(name.endsWith("opus") ? 1 : 0);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"stereo.ogg", "stereo.opus", "stereo.flac", "flac.oga"})
    void readsLoopPointsFromComments(String name) {
        assertThat(Decoded.track(Tones.file(name)).loopPoints()).contains(new Track.LoopPoints(3001, 10_001));
    }

    @ParameterizedTest
    @MethodSource("sample")
    void aTruncatedFileSaysSoWhenItLoads(String name) {
        byte[] file = Tones.file(name);
        for (int length : new int[] {30, file.length / 2 + 1, file.length - 171}) {
            for (Class<?> type : List.of(Sound.class, Song.class)) {
                try (AssetManager assets =
                        Decoded.holding(Arrays.copyOf(file, length)).build()) {
                    assertThatThrownBy(() -> assets.get(type, Decoded.NAME), "%s of %d bytes", type, length)
                            .isInstanceOf(AssetException.class)
                            .hasMessageContainingAll(Decoded.NAME, "truncated");
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"stereo.ogg", "stereo.opus", "stereo.flac", "mono.mp3", "no-header.mp3", "pcm_u8.wav"})
    void passesOverId3Tags(String name) {
        byte[] before = Wav.join(Wav.ascii("ID3\3\0\0\0\0\1\0"), new byte[128]);
        byte[] after = Arrays.copyOf(Wav.ascii("TAGTitle"), 128);
        assertThat(Decoded.samples(Wav.join(before, Tones.file(name), after)))
                .isEqualTo(Decoded.samples(Tones.file(name)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"stereo.ogg", "stereo.opus", "stereo.flac"})
    void aChangedByteFailsItsChecksum(String name) {
        byte[] file = Tones.file(name);
        file[file.length * 3 / 4] ^= 1;
        assertThatThrownBy(() -> Decoded.samples(file)).hasMessageContaining("damaged");
    }

    @Test
    void vorbisMayStartAtAnyPosition() {
        short[] whole = Decoded.samples(Tones.file("stereo.ogg"));
        assertThat(Decoded.samples(Ogg.shiftPositions(Tones.file("stereo.ogg"), 50_000)))
                .isEqualTo(whole);
        assertThat(Decoded.samples(Ogg.shiftPositions(Tones.file("stereo.ogg"), -100)))
                .isEqualTo(Arrays.copyOfRange(whole, 200, whole.length));
    }

    @Test
    void anMp3ThatClaimsMoreFramesThanFitIsTruncated() {
        byte[] file = Tones.file("mono.mp3");
        int frameCountAt = 4 + 9 + "Info".length() + 4;
        file[frameCountAt] = (byte) 0xF0;
        assertThatThrownBy(() -> Decoded.streamed(file)).hasMessageContaining("truncated");
    }

    @Test
    void aFalseCommentCountIsHarmless() {
        byte[] file = Tones.file("mono.ogg");
        int page = Ogg.pageBounds(file).get(1);
        int vendor = page + 27 + file[page + 26] + "\3vorbis".length();
        file[vendor + 4 + file[vendor]] = 77;
        assertThat(Decoded.samples(Ogg.reseal(file))).isEqualTo(Decoded.samples(Tones.file("mono.ogg")));
    }

    @Test
    void aFlacCountMayRunPastItsShortLastBlockButNoFurther() throws IOException {
        byte[] file = Tones.file("stereo.flac");
        int countAt = 22;
        ByteBuffer.wrap(file).putInt(countAt, 16_001);
        Decoded.assertPlaysAs(file, Decoded.samples(Tones.file("stereo.flac")));
        ByteBuffer.wrap(file).putInt(countAt, 17_000);
        Decoded.assertRefused(file, "truncated");
    }

    @ParameterizedTest
    @CsvSource({
        "FORM....8SVX, not AIFF",
        "MThd...., MIDI",
        "....ftypM4A, M4A",
        "RIFF....WEBP, not WAVE",
        "hello, not a sound"
    })
    void refusesOtherFormatsByName(String start, String words) {
        assertThatThrownBy(() -> Decoded.samples(Wav.ascii(start))).hasMessageContaining(words);
    }

    @ParameterizedTest
    @CsvSource({"1000, sound", "320000, sound", "320001, song"})
    void toolsTakeWhatLastsOverTwentySecondsAsASong(int frames, String type) {
        try (AssetManager assets = Decoded.holding(Wav.level(frames, 0)).build()) {
            assertThat(assets.tools().typesOf(Decoded.NAME).get(0)).isEqualTo(type);
        }
    }

    @Test
    void theLimitHoldsSoundsButNotSongs() {
        Limits limits = Limits.DEFAULT.with(Sound.DECODED_SIZE, 1999);
        try (AssetManager assets =
                Decoded.holding(Wav.ramp(1000)).limits(limits).build()) {
            assertThatThrownBy(() -> assets.get(Sound.class, Decoded.NAME))
                    .hasMessageContainingAll("decoded-sound", "2000 bytes", "Song");
            assertThat(assets.get(Song.class, Decoded.NAME).get().track().frames())
                    .isEqualTo(1000);
        }
    }
}

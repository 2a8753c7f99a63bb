package rgame.assets.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.core.AssetManager;

class BakingTest {
    private static final byte[] VERSION_1 = Wav.ints(1, 16_000, 4, 1, 3, 0x0002_0001, 0x0004_0003);

    @Test
    void writesTheDocumentedBytes() {
        assertThat(Baking.bake(Wav.ramp(4, 1, 3))).contains(VERSION_1);
    }

    @Test
    void describesWhatInspectPrints() throws IOException {
        assertThat(facts(
                        Decoded.holding(Wav.file(Wav.format(1), Wav.data(8000, n -> 16_384), Wav.loop(1, 3))),
                        Sound.class))
                .containsExactly(
                        entry("channels", 1),
                        entry("sampleRate", 16_000),
                        entry("frames", 8000L),
                        entry("seconds", 0.5),
                        entry("loopStart", 1L),
                        entry("loopEnd", 3L),
                        entry("crc32", "c3b45292"),
                        entry("rms", 0.5));
    }

    @ParameterizedTest
    @ValueSource(strings = {"stereo.ogg", "surround.opus", "stereo.flac", "mono.mp3", "adpcm_ms.wav"})
    void oneBakedEntryGivesTheSameSoundAndSong(String name) throws IOException {
        Map<String, Object> loose = facts(Decoded.holding(Tones.file(name)), Song.class);
        byte[] baked = Baking.bake(Tones.file(name)).orElseThrow();
        assertThat(facts(Baking.unbaking(Decoded.holding(baked), Sound.class), Sound.class))
                .isEqualTo(loose);
        assertThat(facts(Baking.unbaking(Decoded.holding(baked), Song.class), Song.class))
                .isEqualTo(loose);
    }

    @Test
    void declinesALongFile() {
        assertThat(Baking.bake(Wav.level(10 * Wav.RATE + 1, 0))).isEmpty();
    }

    @Test
    void refusesDamagedEntries() {
        for (byte[] damaged : List.of(
                Arrays.copyOf(VERSION_1, 7),
                Arrays.copyOf(VERSION_1, VERSION_1.length - 1),
                Wav.ints(1, 16_000, Integer.MAX_VALUE, 0, 0),
                Wav.ints(-1, 16_000, -2, 0, 0, 0),
                Wav.ints(1, 0, 2, 0, 0, 0),
                Wav.ints(1, 16_000, 2, 1, 3, 0))) {
            assertThatThrownBy(() -> facts(Baking.unbaking(Decoded.holding(damaged), Sound.class), Sound.class))
                    .hasMessageContainingAll(Decoded.NAME, "the file is");
        }
    }

    private static <T> Map<String, Object> facts(AssetManager.Builder builder, Class<T> type) throws IOException {
        try (AssetManager assets = builder.build()) {
            return Baking.loader(type).describe(assets.get(type, Decoded.NAME).get());
        }
    }
}

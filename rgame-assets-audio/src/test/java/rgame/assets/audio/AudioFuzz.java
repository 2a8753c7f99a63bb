package rgame.assets.audio;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** Jazzer targets, which run only when they are named. docs/guarantees.md has the command. */
class AudioFuzz {
    static Stream<byte[]> files() {
        return Tones.seeds().stream();
    }

    static Stream<byte[]> bakedEntries() {
        return Stream.of(Baking.bake(Wav.ramp(4, 1, 3)).orElseThrow());
    }

    @MethodSource("files")
    @FuzzTest(maxDuration = "1m")
    void anyFile(byte[] file) {
        Hostile.load(Decoded.holding(Ogg.reseal(file.clone())));
    }

    @MethodSource("bakedEntries")
    @FuzzTest(maxDuration = "20s")
    void anyBakedEntry(byte[] entry) {
        Hostile.load(Baking.unbaking(Decoded.holding(entry), Sound.class));
    }
}

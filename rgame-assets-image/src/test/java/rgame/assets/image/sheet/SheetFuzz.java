package rgame.assets.image.sheet;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.provider.MethodSource;

/** Jazzer targets, which run only when they are named: see docs/guarantees.md. */
class SheetFuzz {
    private static final String DURATION = "40s";

    private final Trial trial = new Trial();

    static Stream<byte[]> seeds() {
        return Samples.all().map(Samples.media()::content);
    }

    @AfterEach
    void close() {
        trial.close();
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = DURATION)
    void aseprite(byte[] file) throws IOException {
        trial.loads("fuzzed.aseprite", file);
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = DURATION)
    void animated(byte[] file) throws IOException {
        trial.loads("fuzzed.gif", file);
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = DURATION)
    void json(byte[] file) throws IOException {
        trial.loads("fuzzed.json", file);
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = DURATION)
    void gdx(byte[] file) throws IOException {
        trial.loads("fuzzed.atlas", file);
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = DURATION)
    void starling(byte[] file) throws IOException {
        trial.loads("fuzzed.xml", file);
    }
}

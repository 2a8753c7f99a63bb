package rgame.assets.font;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.provider.MethodSource;

/** A Jazzer target, which runs only when it is named: see docs/guarantees.md. */
class FontFuzz {
    private final Trial trial = new Trial();

    static Stream<byte[]> seeds() {
        return Samples.fonts().values().stream();
    }

    @AfterEach
    void close() {
        trial.close();
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "30s")
    void anyFile(byte[] file) {
        trial.loads(file);
    }
}

package rgame.assets.shader.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Jazzer's way into the preprocessor and the reader of logs. It runs only when named: see docs/guarantees.md. */
class ShaderFuzz {
    static Stream<Arguments> seeds() {
        return Stream.of(
                        "#pragma once\n" + ShaderContractTest.SAMPLE,
                        "0:3(1): error: `a'\n0(3) : error C1: \"a\"\nERROR: 0:3: error(#1) a\n")
                .map(file -> Arguments.of((Object) file.getBytes(UTF_8)));
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "1m")
    void anyFile(byte[] file) {
        if (file != null) {
            DamagedShaders.loadOrRefuse(file);
        }
    }
}

package rgame.assets.model;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Jazzer's way into every reader. It runs only when named: see docs/guarantees.md. */
class ModelFuzz {
    private static final Media MEDIA = DamagedFiles.open();

    private static Stream<Arguments> seeds(String pattern) {
        return DamagedFiles.SAMPLES.entrySet().stream()
                .filter(sample -> sample.getKey().matches(pattern))
                .map(sample -> Arguments.of((Object) sample.getValue()));
    }

    private static void load(String path, byte[] file) {
        if (file != null) {
            DamagedFiles.loadOrRefuse(MEDIA, path, file);
        }
    }

    static Stream<Arguments> gltf() {
        return seeds(".*\\.gl.*");
    }

    @MethodSource
    @FuzzTest(maxDuration = "1m")
    void gltf(byte[] file) {
        load("arm.glb", file);
    }

    static Stream<Arguments> objAndMtl() {
        return seeds(".*\\.(obj|mtl)");
    }

    @MethodSource
    @FuzzTest(maxDuration = "1m")
    void objAndMtl(byte[] file) {
        load("crate.obj", file);
        load("wood.mtl", file);
    }

    static Stream<Arguments> texture() {
        return seeds(".*\\.(ktx2|dds|hdr)");
    }

    @MethodSource
    @FuzzTest(maxDuration = "1m")
    void texture(byte[] file) {
        load("cube.dds", file);
    }
}

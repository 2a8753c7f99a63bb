package rgame.assets.image.decode;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import rgame.assets.image.TestImages;

/** Jazzer's way into every decoder and the baked form. It runs only when named: see docs/guarantees.md. */
class ImageFuzz {
    static Stream<Arguments> seeds() {
        Stream<byte[]> baked = Stream.of(DamagedImages.baked(Samples.read("rgba8.png")));
        return Stream.concat(Samples.names().stream().map(Samples::read), baked)
                .map(file -> Arguments.of((Object) file));
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "1m")
    void anyFile(byte[] file) {
        if (file != null) {
            DamagedImages.loadOrRefuse(List.of(TestImages.withRightChecksums(file.clone())));
        }
    }
}

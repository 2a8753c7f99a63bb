package rgame.core;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.nio.ByteBuffer;
import java.util.Map;
import rgame.core.internal.spelling.Glob;
import rgame.core.internal.spelling.Spelling;
import rgame.core.source.Source;

/** Jazzer targets, outside the default run. See docs/guarantees.md. */
class CoreFuzz {
    @FuzzTest(maxDuration = "60s")
    void paths(String path) {
        if (path == null || Spelling.isAbsolute(Spelling.normalize(path))) {
            return;
        }
        String normal = Spelling.normalize(path);
        assertThat(Spelling.normalize(normal)).isEqualTo(normal);
        try (AssetManager assets = AssetManager.builder()
                .discoverLoaders(false)
                .mount(Source.memory(Map.of("a/é.txt", new byte[1])))
                .addLoader(String.class, "path", context -> context.resolve(path))
                .build()) {
            assertThat(Spelling.isAbsolute(assets.get(String.class, "a/é.txt").get()))
                    .isFalse();
            new Glob(normal).matches(normal);
            assets.get(String.class, path);
        } catch (AssetException refused) {
            assertThat(refused.getCause() instanceof RuntimeException).isFalse();
        }
    }

    @FuzzTest(maxDuration = "60s")
    void bakedEnvelope(byte[] rest) {
        byte[] signature = {(byte) 0x89, 'R', 'G', 'B', 'A', 'K', 'E', '\n'};
        byte[] entry =
                ByteBuffer.allocate(8 + rest.length).put(signature).put(rest).array();
        try (Stage stage = new Stage().file("a.num", "")) {
            BakingTest.expectNoRawException(stage, stage.open(), entry);
        }
    }
}

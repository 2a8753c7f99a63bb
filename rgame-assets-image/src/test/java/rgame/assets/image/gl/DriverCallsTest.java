package rgame.assets.image.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static rgame.assets.image.TestImages.holding;
import static rgame.assets.image.TestImages.plain;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import rgame.assets.image.GraphicsDevice;
import rgame.assets.image.Image;
import rgame.core.AssetGroup;
import rgame.core.AssetManager;
import rgame.core.spi.AssetLoader;
import rgame.core.spi.LoadContext;

/** A call that returns something makes a threaded driver catch up, so those must not grow with the textures. */
class DriverCallsTest {
    private static final int ICONS = 100;

    /** Makes its images in one load, so that their uploads are one run whatever the threads do. */
    private static final class IconsLoader implements AssetLoader<String> {
        @Override
        public Class<String> type() {
            return String.class;
        }

        @Override
        public String name() {
            return "icons";
        }

        @Override
        public List<String> extensions() {
            return List.of("icons");
        }

        @Override
        public String load(LoadContext context) throws IOException {
            for (int i = 0; i < ICONS; i++) {
                Image.decode(context, plain(16, 16, i));
            }
            return "icons";
        }
    }

    @Test
    void smallTexturesAskNothingAndAreDeletedInOneCall() throws ReflectiveOperationException {
        try (TestContext context = new TestContext();
                AssetManager assets = open()) {
            assets.get(Image.class, "large.png");
            long objects = context.objects();
            AssetGroup level = assets.group("level");

            assertThat(GlCalls.of(() -> level.get(String.class, "all.icons")))
                    .containsOnly(
                            entry("glIsSampler", 1),
                            entry("glGetSamplerParameterfv", 1),
                            entry("glGetIntegerv", 6),
                            entry("glGenTextures", 6),
                            entry("glBindTexture", ICONS + 1),
                            entry("glTexParameteri", 4 * ICONS),
                            entry("glTexImage2D", ICONS),
                            entry("glTexSubImage2D", ICONS),
                            entry("glDeleteTextures", 1));
            assertThat(GlCalls.of(level::release))
                    .containsOnly(
                            entry("glIsSampler", 1), entry("glGetSamplerParameterfv", 1), entry("glDeleteTextures", 1));
            assertThat(context.objects()).isEqualTo(objects);
        }
    }

    @Test
    @SuppressWarnings("try")
    void aLargeTextureAsksOnceWhetherThereWasRoom() throws ReflectiveOperationException {
        try (TestContext context = new TestContext();
                AssetManager assets = open()) {
            assertThat(GlCalls.of(() -> assets.get(Image.class, "large.png")))
                    .contains(entry("glGetTexLevelParameteriv", 1), entry("glTexSubImage2D", 4));
        }
    }

    private static AssetManager open() {
        return holding(Map.of("all.icons", new byte[1], "large.png", plain(512, 512, 0)))
                .addLoader(new IconsLoader())
                .service(GraphicsDevice.class, new OpenGlDevice())
                .build();
    }
}

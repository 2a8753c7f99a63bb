package rgame.assets.image;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rgame.assets.image.aseprite.AsepriteWriter;
import rgame.core.AssetManager;
import rgame.core.AssetManifest;

/** A game with many cores and little heap, in a JVM of its own. */
class SmallHeapTest {
    private static final int SIDE = 2048;
    private static final int FILES = 24;

    /** Aseprite's frames are drawn on the heap, so each thread that decodes one needs it there twice. */
    @Test
    void largeImagesAreNotLostForTheNumberOfCores(@TempDir Path folder) throws IOException, InterruptedException {
        int[] pixels = new int[SIDE * SIDE];
        Arrays.fill(pixels, 0xff336699);
        byte[] file = new AsepriteWriter(SIDE, SIDE, 32)
                .layer(AsepriteWriter.VISIBLE)
                .cel(0, 0, 0, SIDE, pixels)
                .bytes();
        for (int i = 0; i < FILES; i++) {
            Files.write(folder.resolve(i + ".aseprite"), file);
        }
        Process game = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx192m",
                        "-XX:ActiveProcessorCount=16",
                        "-XX:+DisableExplicitGC",
                        "-cp",
                        System.getProperty("java.class.path")
                                + File.pathSeparator
                                + System.getProperty("jdk.module.path", ""),
                        Game.class.getName(),
                        folder.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(game.getInputStream().readAllBytes(), UTF_8)).contains("loaded " + FILES);
        assertThat(game.waitFor()).isZero();
    }

    static final class Game {
        private Game() {}

        public static void main(String[] folder) {
            GraphicsDevice device = (width, height, filter, mipmaps) -> new Texture() {
                @Override
                public int id() {
                    return 1;
                }

                @Override
                public void upload(int firstRow, int rows, ByteBuffer rgba) {}

                @Override
                public void dispose() {}
            };
            try (AssetManager assets = AssetManager.builder()
                    .root(Path.of(folder[0]))
                    .service(GraphicsDevice.class, device)
                    .build()) {
                assets.preload(AssetManifest.builder().add(Image.class, "*").build());
                System.out.println("loaded " + assets.size());
            }
        }
    }
}

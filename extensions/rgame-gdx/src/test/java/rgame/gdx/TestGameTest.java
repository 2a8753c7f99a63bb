package rgame.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(OnRenderThread.class)
class TestGameTest {
    @Test
    void givesTheSameScreenshotUnderBothManagers(@TempDir Path folder) throws IOException {
        Media media = new Media(folder).withGame();
        byte[] screenshot = Kind.same(media.resolver(), assets -> new TestGame(assets).screenshot());
        Files.write(Path.of("target", "test-game.png"), screenshot);
        assertThat(screenshot.length).as("a picture of noise does not compress").isGreaterThan(5000);
    }

    @Test
    void runsOnLibGdxsOwnLwjgl() {
        assertThat(org.lwjgl.Version.getVersion()).startsWith("3.3.3");
    }
}

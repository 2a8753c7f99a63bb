package rgame.app.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rgame.app.live.Triangle;
import rgame.app.window.ErrorBanner;
import rgame.app.window.Program;
import rgame.app.window.Screen;

class ModelViewerTest {
    private static final int GREEN = 0xff00ff00;
    private static final int BLUE = 0xff0000ff;

    @TempDir
    Path folder;

    @Test
    void aModelOrbitsPlaysAndFollowsItsFiles() throws Exception {
        Triangle model = new Triangle(folder, "a");
        model.saveTexture(GREEN);
        model.save(1);
        try (Screen screen = new Screen(folder);
                Program view = screen.run("view", model.path())) {
            view.awaitOutput("Viewing model a.gltf");
            screen.await(
                    "its animation, which halves it", shot -> shot.count(GREEN) > 5000 && shot.count(GREEN) < 30_000);
            screen.xdotool("key 0");
            screen.await("the pose at rest", shot -> shot.count(GREEN) > 50_000);

            Files.writeString(folder.resolve(model.path()), "half an export");
            screen.await("the error over the model", shot -> shot.has(ErrorBanner.RED) && shot.has(GREEN));
            model.save(1);
            model.saveTexture(BLUE);
            screen.await(
                    "the new texture, still at rest", shot -> !shot.has(ErrorBanner.RED) && shot.count(BLUE) > 50_000);

            screen.xdotool("mousemove 400 336 mousedown 1 mousemove 800 336");
            screen.await("its back, which is not drawn", shot -> !shot.has(BLUE));
            screen.xdotool("mouseup 1 key Escape");
            assertThat(view.exitCode()).isZero();
        }
    }

    @Test
    void aTextureShows() throws Exception {
        new Triangle(folder, "a").saveTexture(GREEN);
        try (Screen screen = new Screen(folder);
                Program view = screen.run("view", "a.dds")) {
            screen.await("the texture", shot -> shot.count(GREEN) > 300_000);
            assertThat(view.err()).isEmpty();
        }
    }
}

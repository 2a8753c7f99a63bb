package rgame.assets.font;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Platform;
import rgame.assets.image.Canvas;
import rgame.assets.image.GraphicsDevice;
import rgame.assets.image.gl.OpenGlCanvas;
import rgame.assets.image.gl.OpenGlDevice;
import rgame.assets.image.software.SoftwareCanvas;
import rgame.core.AssetManager;
import rgame.core.Limits;

class OpenGlTest {
    private static final int SIDE = 256;

    /** So small that pages are dropped in the middle of a frame. */
    private static final Limits LIMITS = Limits.DEFAULT.with(Font.GLYPH_PAGE_BYTES, 16384);

    private long window;

    @BeforeEach
    void openWindow() {
        // On macOS GLFW needs the process's first thread, which a test does not have.
        assumeTrue(Platform.get() != Platform.MACOSX && GLFW.glfwInit(), "OpenGL needs a display, such as Xvfb");
        GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
        window = GLFW.glfwCreateWindow(SIDE, SIDE, "test", 0, 0);
        assumeTrue(window != 0, "there is no OpenGL 3.3 driver, such as Mesa");
        GLFW.glfwMakeContextCurrent(window);
        GL.createCapabilities();
    }

    @AfterEach
    void closeWindow() {
        if (window != 0) {
            GLFW.glfwDestroyWindow(window);
            GL.setCapabilities(null);
        }
    }

    @Test
    void showsWhatTheSoftwareCanvasShows() {
        SoftwareCanvas expected = new SoftwareCanvas(SIDE, SIDE);
        try (Media inMemory = new Media();
                Media onDevice = new Media(AssetManager.builder()
                        .service(GraphicsDevice.class, new OpenGlDevice())
                        .limits(LIMITS));
                OpenGlCanvas canvas = new OpenGlCanvas()) {
            drawScene(inMemory, expected);
            canvas.begin(SIDE, SIDE);
            drawScene(onDevice, canvas);
            ByteBuffer drawn = canvas.pixels();
            ByteBuffer wanted = expected.pixels();
            assertThat(IntStream.range(0, wanted.limit())
                            .filter(i -> wanted.get(i) == -1 && i % 4 == 0)
                            .count())
                    .isGreaterThan(2000);
            assertThat(IntStream.range(0, wanted.limit())
                            .filter(i -> Math.abs((drawn.get(i) & 0xff) - (wanted.get(i) & 0xff)) > 8))
                    .isEmpty();
        }
    }

    private static void drawScene(Media media, Canvas canvas) {
        media.put("disc.png", Samples.discField(false));
        media.put("disc.fnt", Samples.discFont("distanceField fieldType=msdf distanceRange=4"));
        Font font = media.font("text.fnt")
                .withFallback(media.font("disc.fnt"))
                .withFallback(media.font("boxes.ttf"))
                .withFallback(media.font("eastern.ttf"))
                .withFallback(Font.builtIn());
        canvas.clear(0xff000000);
        font.at(24).draw(canvas, "AVoOaאב?", 3.3, 2.6, 0xc0ff8040);
        media.font("eastern.ttf").at(11).layout(Samples.ideographs(), SIDE).draw(canvas, 0, 40);
    }
}

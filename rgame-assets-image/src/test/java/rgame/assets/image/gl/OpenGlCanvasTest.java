package rgame.assets.image.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.opengl.GL33C.GL_ACTIVE_TEXTURE;
import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_BLEND_DST_RGB;
import static org.lwjgl.opengl.GL33C.GL_CLIP_DISTANCE3;
import static org.lwjgl.opengl.GL33C.GL_COLOR_LOGIC_OP;
import static org.lwjgl.opengl.GL33C.GL_COLOR_WRITEMASK;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_CURRENT_PROGRAM;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_FRONT_AND_BACK;
import static org.lwjgl.opengl.GL33C.GL_LINE;
import static org.lwjgl.opengl.GL33C.GL_NOOP;
import static org.lwjgl.opengl.GL33C.GL_POLYGON_MODE;
import static org.lwjgl.opengl.GL33C.GL_PRIMITIVE_RESTART;
import static org.lwjgl.opengl.GL33C.GL_RASTERIZER_DISCARD;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE1;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_BINDING_2D;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_ARRAY_BINDING;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glColorMask;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glGetIntegerv;
import static org.lwjgl.opengl.GL33C.glIsEnabled;
import static org.lwjgl.opengl.GL33C.glLogicOp;
import static org.lwjgl.opengl.GL33C.glPolygonMode;
import static rgame.assets.image.TestImages.colors;
import static rgame.assets.image.TestImages.holding;
import static rgame.assets.image.TestImages.noise;
import static rgame.assets.image.TestImages.png;
import static rgame.assets.image.gl.TestContext.SIDE;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.assets.image.BlendMode;
import rgame.assets.image.Canvas;
import rgame.assets.image.ColorKey;
import rgame.assets.image.DistanceField;
import rgame.assets.image.DynamicImage;
import rgame.assets.image.Filter;
import rgame.assets.image.GraphicsDevice;
import rgame.assets.image.Image;
import rgame.assets.image.KeepPixels;
import rgame.assets.image.Mipmaps;
import rgame.assets.image.software.SoftwareCanvas;
import rgame.core.AssetKey;
import rgame.core.AssetManager;
import rgame.core.source.Source;

class OpenGlCanvasTest {
    private static final int GREEN = 0xff00ff00;
    private static final Map<String, byte[]> FILES = Map.of(
            "noise.png", noise(16, 16, 1),
            "tiles.png", png(24, 24, (x, y) -> x / 8 == 1 && y / 8 == 1 ? GREEN : 0xffff0000),
            "stripes.png", png(64, 64, (x, y) -> x % 2 == 0 ? 0xff000000 : 0xffffffff));

    private final AssetManager assets =
            holding(FILES).service(GraphicsDevice.class, new OpenGlDevice()).build();
    private final OpenGlCanvas canvas = new OpenGlCanvas();
    private TestContext context;

    @BeforeEach
    void open() {
        context = new TestContext();
    }

    @AfterEach
    void close() {
        canvas.close();
        assets.close();
        if (context != null) {
            context.close();
        }
    }

    private Image image(String path, Filter filter) {
        return assets.get(AssetKey.of(Image.class, path).with(filter).with(KeepPixels.ON))
                .get();
    }

    private Image greenTile(Filter filter) {
        return image("tiles.png", filter).tile(1, 1, 8, 8);
    }

    private int[] onOpenGl(Consumer<Canvas> scene) {
        canvas.begin(SIDE, SIDE);
        canvas.clear(0);
        scene.accept(canvas);
        int[] colors = colors(canvas.pixels());
        canvas.end();
        return colors;
    }

    private static int[] inSoftware(Consumer<Canvas> scene) {
        SoftwareCanvas software = new SoftwareCanvas(SIDE, SIDE);
        scene.accept(software);
        return colors(software.pixels());
    }

    /** Counts the pixels in which the canvases differ by more than rounding, premultiplied. */
    private long differences(Consumer<Canvas> scene) {
        int[] gl = onOpenGl(scene);
        int[] software = inSoftware(scene);
        assertThat(IntStream.of(gl).distinct().count()).isGreaterThan(100);
        return IntStream.range(0, gl.length)
                .filter(i -> IntStream.of(0, 8, 16, 24)
                        .anyMatch(shift -> Math.abs(light(gl[i], shift) - light(software[i], shift)) > 4))
                .count();
    }

    private static int light(int color, int shift) {
        return shift == 24 ? color >>> 24 : (color >> shift & 0xff) * (color >>> 24) / 255;
    }

    @ParameterizedTest
    @EnumSource
    void drawsWhatTheSoftwareCanvasDraws(Filter filter) {
        Image image = image("noise.png", filter);

        assertThat(differences(target -> {
                    target.view().set(-1, -2, 1.5);
                    target.draw(image, 0, 0);
                    target.draw(image, 20, 1, 0xc080ff40);
                    target.drawFlipped(image, 40, 3, true, true);
                    target.fillRect(10, 10, 40, 20, 0x80336699);
                    target.draw(image.subImage(3, 2, 8, 9), 5, 30, 32, 18);
                    target.draw(image, 50, 30, 16 / 3.0, 16 / 3.0);
                    target.drawRegion(image, -4, 8, 30, 30, 50, 50);
                    target.line(0, 70, 80, 70, GREEN);
                }))
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 7})
    void drawsLayersWithGapsFromSeveralImagesInOrder(int imageCount) {
        List<Image> images = IntStream.range(0, imageCount)
                .mapToObj(i -> assets.get(AssetKey.of(Image.class, i % 2 == 0 ? "noise.png" : "tiles.png")
                                .with(new ColorKey(i))
                                .with(KeepPixels.ON))
                        .get())
                .toList();

        assertThat(differences(target -> {
                    Random random = new Random(1);
                    target.view().set(1.5, 0, 1.5);
                    for (int i = 0; i < 40_000; i += random.nextInt(4) > 0 ? 1 : 1 + random.nextInt(6)) {
                        Image image = images.get(random.nextInt(imageCount));
                        target.drawRegion(
                                image, random.nextInt(14), random.nextInt(14), 1, 2, i % 100, i / 100 * 6 % 86);
                    }
                }))
                .isZero();
    }

    @ParameterizedTest
    @EnumSource(names = {"NORMAL", "MULTIPLY"})
    void drawsRowsOfAnyLengthWithEmptyPlaces(BlendMode mode) {
        Image view = image("noise.png", Filter.NEAREST).subImage(2, 3, 12, 12);
        int[] sources = new Random(2).ints(2 * 3000, -1, 9).toArray();

        assertThat(differences(target -> {
                    for (int row = 0; row < 30; row++) {
                        target.drawRow(view, sources, 3000 - 30 * row, 3, 4, -200 * row, 4 * row, 0xffffc080, mode);
                    }
                }))
                .isZero();
    }

    @Test
    void turnedImagesDifferOnlyWhereAnEdgeGrazesAPixelsCentre() {
        Image image = image("noise.png", Filter.NEAREST);

        assertThat(differences(target -> {
                    target.view().set(0, 0, 5.3);
                    target.drawRotated(image, 12, 12, 0.7);
                }))
                .isLessThan(SIDE * SIDE / 200);
    }

    @ParameterizedTest
    @EnumSource
    void blendsAsTheSoftwareCanvasDoesAlsoWhereQuadsOverlap(BlendMode mode) {
        Image image = image("noise.png", Filter.NEAREST);

        long differing = differences(target -> {
            target.fillRect(0, 0, SIDE, 40, 0xff4080c0);
            target.fillRect(0, 40, SIDE, 40, 0x90e06020);
            for (int i = 0; i < 9; i++) {
                target.draw(
                        image, 0, 0, 16, 16, 2, 0, 0, 2, 32 * (i % 3) - 4, 24 * (i / 3 + i % 3), Canvas.WHITE, mode);
            }
        });

        // Dodge and burn divide, which magnifies the rounding of an 8-bit backdrop.
        assertThat(differing)
                .isLessThanOrEqualTo(mode == BlendMode.COLOR_DODGE || mode == BlendMode.COLOR_BURN ? 20 : 0);
    }

    @ParameterizedTest
    @EnumSource
    void unpaddedTilesShowNoSeamsAtAnyZoom(Filter filter) {
        Image tile = greenTile(filter);
        for (double zoom : new double[] {0.21, 0.5, 0.77, 1.1, 1.5, 2.37, 7.3}) {
            Consumer<Canvas> scene = target -> {
                target.view().set(1_000_000.5, 1 / 3.0, zoom);
                for (int y = 0; y < SIDE / zoom + 8; y += 8) {
                    for (int x = 0; x < SIDE / zoom + 8; x += 8) {
                        target.drawFlipped(tile, 1_000_000 + x, y, x % 16 == 0, y % 24 == 0);
                    }
                }
            };

            assertThat(onOpenGl(scene)).as("at %s", zoom).containsOnly(GREEN);
            assertThat(inSoftware(scene)).as("at %s", zoom).containsOnly(GREEN);
        }
    }

    @Test
    void mipmapsAverageAShrunkImage() {
        Image stripes = assets.get(AssetKey.of(Image.class, "stripes.png").with(Mipmaps.ON))
                .get();

        assertThat(onOpenGl(target -> target.draw(stripes, 0, 0, 16, 16))[0] & 0xff)
                .isBetween(126, 129);
    }

    @Test
    void anImageReleasedInMidFrameIsStillDrawn() {
        Image tile = greenTile(Filter.NEAREST);

        assertThat(onOpenGl(target -> {
                    target.draw(tile, 0, 0, SIDE, SIDE);
                    assets.clear();
                }))
                .containsOnly(GREEN);
    }

    @Test
    void theGameGetsItsStateBackAndClosingLeavesNothing() {
        List<Integer> state = List.of(
                GL_CURRENT_PROGRAM,
                GL_VERTEX_ARRAY_BINDING,
                GL_ARRAY_BUFFER_BINDING,
                GL_ACTIVE_TEXTURE,
                GL_TEXTURE_BINDING_2D,
                GL_BLEND,
                GL_BLEND_DST_RGB,
                GL_CULL_FACE,
                GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
        glEnable(GL_DEPTH_TEST);
        glActiveTexture(GL_TEXTURE1);
        List<Integer> before = state.stream().map(name -> glGetInteger(name)).toList();

        int[] colors = onOpenGl(target ->
                target.draw(greenTile(Filter.LINEAR), 0, 0, 8, 8, 16, 0, 0, 16, 0, 0, Canvas.WHITE, BlendMode.OVERLAY));

        assertThat(colors).containsOnly(GREEN);
        assertThat(state).map(name -> glGetInteger(name)).isEqualTo(before);
        canvas.close();
        assets.clear();
        assertThat(context.objects()).isZero();
    }

    @Test
    void carriesOnInANewContextOnceImagesAreEvicted() {
        Image tile = greenTile(Filter.NEAREST);
        Consumer<Canvas> scene = target -> target.draw(tile, 0, 0, SIDE, SIDE);
        onOpenGl(scene);
        context.lose();

        assertThatThrownBy(() -> onOpenGl(scene)).hasMessageContainingAll("tiles.png", "evictAll");
        canvas.end();
        assets.evictAll(Image.class);

        assertThat(onOpenGl(scene)).containsOnly(GREEN);
    }

    @Test
    void misuseIsAnException() {
        assertThatThrownBy(() -> canvas.clear(0)).hasMessageContaining("begin");
        assertThatThrownBy(CompletableFuture.runAsync(() -> canvas.begin(1, 1))::join)
                .hasMessageContaining("no OpenGL context");
        canvas.begin(1, 1);
        assertThatThrownBy(CompletableFuture.runAsync(() -> canvas.clear(0))::join)
                .hasMessageContaining("thread");
    }

    @Test
    void aFrameAllocatesNothing() {
        List<Image> images = List.of(greenTile(Filter.NEAREST), image("noise.png", Filter.LINEAR));
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int frame = 0; frame < 5; frame++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            canvas.begin(SIDE, SIDE);
            canvas.clear(0);
            for (int i = 0; i < 100; i++) {
                canvas.draw(images.get(i / 10 % 2), i, i);
            }
            canvas.end();
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(least).isZero();
    }

    @Test
    void whatTheGameLeftSwitchedOnChangesNothingAndComesBack() {
        Consumer<Canvas> scene = target -> target.draw(image("noise.png", Filter.NEAREST), 0, 0, 64, 64);
        int[] expected = onOpenGl(scene);
        int[] switches = {GL_COLOR_LOGIC_OP, GL_PRIMITIVE_RESTART, GL_RASTERIZER_DISCARD, GL_CLIP_DISTANCE3};
        onOpenGl(target -> {});
        IntStream.of(switches).forEach(name -> glEnable(name));
        glLogicOp(GL_NOOP);
        glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
        glColorMask(false, true, false, false);

        assertThat(onOpenGl(scene)).isEqualTo(expected);

        int[] answer = new int[4];
        glGetIntegerv(GL_COLOR_WRITEMASK, answer);
        assertThat(answer).containsExactly(0, 1, 0, 0);
        glGetIntegerv(GL_POLYGON_MODE, answer);
        assertThat(answer[0]).isEqualTo(GL_LINE);
        assertThat(IntStream.of(switches)).allMatch(name -> glIsEnabled(name));
    }

    @Test
    void aDynamicImageShowsWhatItHeldWhenItWasDrawn() {
        int[] colors = onOpenGl(target -> {
            try (DynamicImage page = new DynamicImage(new OpenGlDevice(), 2, 3, Filter.NEAREST)) {
                page.write(1, 1, 1, 1, ByteBuffer.wrap(new byte[] {0, -1, 0, -1}));
                target.draw(page.image(), 0, 0);
                page.write(0, 1, 2, 1, ByteBuffer.wrap(new byte[] {0, 0, -1, -1, -1, 0, 0, -1}));
                target.draw(page.image(), 2, 0);
            }
        });

        assertThat(Arrays.copyOfRange(colors, SIDE, SIDE + 4)).containsExactly(0, GREEN, 0xff0000ff, 0xffff0000);
        assertThat(IntStream.of(colors).filter(color -> color != 0)).hasSize(3);
        canvas.close();
        assertThat(context.objects()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"MEDIAN, 0, 40", "ALPHA, 0, 40", "ALPHA, 1, 48"})
    void aDistanceFieldHasASharpEdgeOnBothCanvases(DistanceField.Channels channels, double grow, int radius) {
        assets.mount(Source.memory(Map.of("disc.png", png(16, 16, (x, y) -> {
            int value = (int) Math.max(0, Math.min(255, 255 * (0.5 + (5 - Math.hypot(x - 7.5, y - 7.5)) / 4) + 0.5));
            return channels == DistanceField.Channels.ALPHA ? value << 24 : 0xff0000 | value << 8;
        }))));
        Image disc = image("disc.png", Filter.NEAREST).asDistanceField(new DistanceField(channels, 4, grow));
        Consumer<Canvas> scene = target -> {
            target.view().set(0, 0, 8);
            target.draw(disc.subImage(0, 0, 16, 16), 0, 0, GREEN);
        };

        for (int[] colors : List.of(onOpenGl(scene), inSoftware(scene))) {
            for (int i = 0; i < colors.length; i++) {
                int row = i / SIDE;
                double outside = Math.hypot(i % SIDE - 63.5, row - 63.5) - radius;
                if (Math.abs(outside) > 1) {
                    assertThat(colors[i]).isEqualTo(outside < 0 ? GREEN : 0);
                }
            }
            assertThat(IntStream.of(colors).distinct()).hasSizeGreaterThan(10);
        }
    }
}

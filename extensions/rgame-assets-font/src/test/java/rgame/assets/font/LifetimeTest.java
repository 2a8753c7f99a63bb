package rgame.assets.font;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import rgame.assets.image.BlendMode;
import rgame.assets.image.Canvas;
import rgame.assets.image.Filter;
import rgame.assets.image.GraphicsDevice;
import rgame.assets.image.Image;
import rgame.assets.image.Mask;
import rgame.assets.image.Mipmaps;
import rgame.assets.image.Texture;
import rgame.assets.image.Typesetter;
import rgame.assets.image.View;
import rgame.core.AssetKey;
import rgame.core.AssetManager;
import rgame.core.Limits;

/** Reloads, releases, and what drawing costs. */
class LifetimeTest {
    /** Keeps the sizes of its live textures. */
    private static final class CountingDevice implements GraphicsDevice {
        final List<Long> live = new ArrayList<>();
        long peak;

        @Override
        public Texture createTexture(int width, int height, Filter filter, Mipmaps mipmaps) {
            Long bytes = 4L * width * height;
            live.add(bytes);
            peak = Math.max(peak, live.stream().mapToLong(Long::longValue).sum());
            return new Texture() {
                @Override
                public int id() {
                    return 1;
                }

                @Override
                public void upload(int firstRow, int rows, ByteBuffer rgba) {}

                @Override
                public void dispose() {
                    live.remove(bytes);
                }
            };
        }
    }

    /** A game's own canvas, which asks for each texture and counts. */
    private static final class CountingCanvas implements Canvas {
        final View view = new View();
        int quads;

        @Override
        public int width() {
            return 800;
        }

        @Override
        public int height() {
            return 600;
        }

        @Override
        public View view() {
            return view;
        }

        @Override
        public void clear(int color) {}

        @Override
        public void draw(
                Image image,
                int sourceX,
                int sourceY,
                int sourceWidth,
                int sourceHeight,
                double a,
                double b,
                double c,
                double d,
                double x,
                double y,
                int tint,
                BlendMode blend) {
            quads += image.texture().id();
        }

        @Override
        public void fill(double a, double b, double c, double d, double x, double y, int color) {
            quads++;
        }
    }

    private static final long BUDGET = 1 << 20;

    private final CountingDevice device = new CountingDevice();
    private final CountingCanvas canvas = new CountingCanvas();
    private final Media media = new Media(AssetManager.builder()
            .service(GraphicsDevice.class, device)
            .limits(Limits.DEFAULT.with(Font.GLYPH_PAGE_BYTES, BUDGET)));

    @AfterEach
    void close() {
        media.close();
        assertThat(device.live).isEmpty();
    }

    private static void settle(AssetManager assets) {
        while (!assets.update(Duration.ofSeconds(1))) {
            Thread.onSpinWait();
        }
    }

    @Test
    void whatWasKeptFollowsAReload() {
        Font chain = media.font("eastern.ttf").withFallback(media.font("boxes.ttf"));
        TextLayout kept = chain.at(10).layout("a a", 15);
        kept.draw(canvas, 0, 0);
        assertThat(kept.lines()).hasSize(1);
        media.put(
                "boxes.ttf",
                Samples.latin().glyph('a', 900, TrueType.box(0, 0, 800, 500)).ttf());
        media.assets.reload(Font.class, "boxes.ttf");
        settle(media.assets);
        assertThat(device.live).isEmpty();
        assertThat(kept.lines()).extracting(TextLayout.Line::width).containsExactly(9.0, 9.0);
        kept.draw(canvas, 0, 0);
        assertThat(canvas.quads).isEqualTo(4);
    }

    @Test
    void aSavedPageShowsInKeptText() {
        try (Media software = new Media()) {
            TextLayout kept = software.font("text.fnt").at(4).layout("A");
            software.put("page.png", Samples.png(8, 4, (x, y) -> x == 2 ? -1 : 0));
            software.assets.reload(AssetKey.of(Image.class, "page.png").with(Mask.GREY_IF_OPAQUE));
            settle(software.assets);
            assertThat(Media.art(kept, 3, 2)).isEqualTo("...\n..#\n");
        }
    }

    @Test
    void anEvictedFontComesBackAndAReleasedOneStillMeasures() {
        SizedFont kept =
                media.assets.group("level").get(Font.class, "boxes.ttf").get().at(10);
        media.assets.evictAll(Font.class);
        settle(media.assets);
        kept.draw(canvas, "a", 0, 0);
        assertThat(device.live).hasSize(1);
        media.assets.release("level");
        settle(media.assets);
        assertThat(device.live).isEmpty();
        assertThat(kept.width("ab")).isEqualTo(10);
        assertThatThrownBy(() -> kept.draw(canvas, "a", 0, 0)).hasMessageContaining("boxes.ttf has been released");
    }

    @Test
    void anotherThreadMayMeasureWhileTheFontReloads() {
        SizedFont kept = media.font("boxes.ttf").at(10);
        AtomicBoolean done = new AtomicBoolean();
        CompletableFuture<Void> measuring = CompletableFuture.runAsync(() -> {
            do {
                TextLayout layout = kept.layout("one two three", 35);
                layout.prepare(1);
                assertThat(layout.width()).isEqualTo(35);
            } while (!done.get());
        });
        for (int i = 0; i < 100; i++) {
            media.assets.reload(Font.class, "boxes.ttf");
            settle(media.assets);
        }
        done.set(true);
        measuring.join();
    }

    @Test
    void aLargeFontCostsWhatIsShownAndStaysInItsBudget() {
        Font font = media.font("eastern.ttf");
        TextLayout column = font.at(40).layout(Samples.ideographs(), 40);
        assertThat(device.live).isEmpty();
        column.draw(canvas, 0, -2000);
        assertThat(canvas.quads).isBetween(14, 20);
        assertThat(device.live).containsExactly(4L * 256 * 256);
        canvas.quads = 0;
        font.at(40).draw(canvas, Samples.ideographs(), -2000, 0);
        assertThat(canvas.quads).isBetween(20, 28);
        for (int size = 20; size < 120; size += 7) {
            font.at(size).layout(Samples.ideographs()).draw(canvas, 1, 0, 0, 1, 0, 0, Canvas.WHITE);
        }
        assertThat(device.peak).isEqualTo(BUDGET);
    }

    @Test
    void droppedPagesChangeNoPixel() {
        try (Media roomy = new Media();
                Media tight =
                        new Media(AssetManager.builder().limits(Limits.DEFAULT.with(Font.GLYPH_PAGE_BYTES, 16384)))) {
            TextLayout squeezed = tight.font("eastern.ttf").at(13).layout(Samples.ideographs(), 260);
            squeezed.prepare(1);
            assertThat(Media.art(squeezed, 260, 300))
                    .contains("#")
                    .isEqualTo(Media.art(roomy.font("eastern.ttf").at(13).layout(Samples.ideographs(), 260), 260, 300));
        }
    }

    @Test
    void drawingLaidOutTextAllocatesNothing() {
        media.put("disc.png", Samples.discField(false));
        media.put("disc.fnt", Samples.discFont("distanceField fieldType=msdf distanceRange=4"));
        Font font = media.font("text.fnt")
                .withFallback(media.font("disc.fnt"))
                .withFallback(media.font("boxes.ttf"))
                .withFallback(Font.builtIn());
        TextLayout layout = font.at(20).layout("AV go on, 123 ".repeat(9), 200, Align.JUSTIFY);
        Typesetter.Lines lines = font.set(
                "AV go 1",
                new Typesetter.Style("", 20, true, true, true, true, true),
                new Typesetter.Area(50, 50, true, 0.5, 0.5, false));
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int frame = 0; frame < 5; frame++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            layout.draw(canvas, frame * 0.3, frame);
            lines.draw(canvas, frame, frame, Canvas.WHITE);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(canvas.quads).isGreaterThan(500);
        assertThat(least).isZero();
    }

    @Test
    void aFontThatFailsHasAPlaceholder() {
        assertThat(media.assets.request(Font.class, "gone.ttf").orPlaceholder()).isSameAs(Font.builtIn());
    }
}

package rgame.bench;

import java.nio.file.Path;
import java.time.Duration;
import org.lwjgl.opengl.GL11C;
import rgame.assets.font.Font;
import rgame.assets.image.BlendMode;
import rgame.assets.image.Canvas;
import rgame.assets.image.GraphicsDevice;
import rgame.assets.image.Image;
import rgame.assets.image.Mask;
import rgame.assets.image.View;
import rgame.assets.image.gl.OpenGlDevice;
import rgame.core.AssetKey;
import rgame.core.AssetManager;
import rgame.core.source.Source;

/** rgame's side of {@link FontBenchmarks}. */
public final class RgameFonts {
    private RgameFonts() {}

    public static void main(String[] arguments) {
        RgameHost.run(() -> time(Path.of(arguments[1])));
    }

    private static void time(Path folder) {
        try (AssetManager assets = AssetManager.builder()
                .mount(Source.directory(folder))
                .service(GraphicsDevice.class, new OpenGlDevice())
                .build()) {
            FontBenchmarks.time("outline", () -> load(assets, FontBenchmarks.OUTLINE));
            FontBenchmarks.time("bitmap", () -> load(assets, FontBenchmarks.BITMAP));
            assets.get(AssetKey.of(Image.class, FontBenchmarks.PAGE).with(Mask.GREY_IF_OPAQUE));
            FontBenchmarks.time("descriptor", () -> load(assets, FontBenchmarks.BITMAP));
        }
    }

    private static Runnable load(AssetManager assets, String path) {
        Font font = assets.group("font").get(Font.class, path).get();
        var ascii = font.at(FontBenchmarks.SIZE).layout(FontBenchmarks.ASCII);
        ascii.prepare(1);
        ascii.draw(new Uploader(new View()), 0, 0);
        GL11C.glFinish();
        return () -> {
            assets.release("font");
            while (!assets.update(Duration.ofSeconds(1))) {
                Thread.onSpinWait();
            }
        };
    }

    /** Asks for each glyph's texture, which uploads its page, and draws nothing. */
    private record Uploader(View view) implements Canvas {
        @Override
        public int width() {
            return Integer.MAX_VALUE;
        }

        @Override
        public int height() {
            return Integer.MAX_VALUE;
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
            image.texture();
        }

        @Override
        public void fill(double a, double b, double c, double d, double x, double y, int color) {}
    }
}

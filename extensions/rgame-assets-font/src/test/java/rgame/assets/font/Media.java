package rgame.assets.font;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import rgame.assets.image.software.SoftwareCanvas;
import rgame.core.AssetManager;
import rgame.core.source.Source;

/** Files in memory, the samples among them, and a manager over them. */
final class Media implements AutoCloseable {
    final AssetManager assets;
    private final Map<String, byte[]> files = new ConcurrentHashMap<>(Samples.fonts());

    Media() {
        this(AssetManager.builder());
    }

    Media(AssetManager.Builder builder) {
        put("page.png", Samples.page()).put("eastern.ttf", Samples.eastern().ttf());
        assets = builder.mount(Source.memory(files)).build();
    }

    Media put(String path, byte[] content) {
        files.put(path, content);
        return this;
    }

    Media put(String path, String text) {
        return put(path, text.getBytes(UTF_8));
    }

    Font font(String path) {
        return assets.get(Font.class, path).get();
    }

    Map<String, Object> facts(String path) {
        return assets.tools().describe(assets.get(Font.class, path));
    }

    static String art(TextLayout text, int width, int height) {
        SoftwareCanvas canvas = new SoftwareCanvas(width, height);
        text.draw(canvas, 0, 0);
        return art(canvas);
    }

    /** Returns a line for each row: # for an opaque pixel, a dot for a clear one and + for a shade. */
    static String art(SoftwareCanvas canvas) {
        StringBuilder art = new StringBuilder();
        for (int y = 0; y < canvas.height(); y++) {
            for (int x = 0; x < canvas.width(); x++) {
                int alpha = canvas.argb(x, y) >>> 24;
                art.append(alpha == 0 ? '.' : alpha == 0xff ? '#' : '+');
            }
            art.append('\n');
        }
        return art.toString();
    }

    static long count(String art, char mark) {
        return art.chars().filter(c -> c == mark).count();
    }

    @Override
    public void close() {
        assets.close();
    }
}

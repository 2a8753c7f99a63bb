package rgame.app.window;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import rgame.assets.image.Canvas;
import rgame.assets.image.GraphicsDevice;
import rgame.assets.image.Image;
import rgame.assets.image.KeepPixels;
import rgame.assets.image.gl.OpenGlDevice;
import rgame.core.AssetKey;
import rgame.core.AssetManager;
import rgame.core.source.Source;

/**
 * A proportional pixel font for ASCII. Letters lose their accents, and any other character is a box. It has a manager
 * of its own, so that it can show errors whatever the user has mounted.
 */
public final class Font implements AutoCloseable {
    /** The distance from one line to the next. */
    public static final int LINE = 11;

    private static final int CELL_WIDTH = 6;
    private static final int CELL_HEIGHT = 10;
    private static final int SPACE_WIDTH = 3;
    private static final int BOX = 127;

    private final AssetManager assets;
    private final List<Image> glyphs = new ArrayList<>();

    private Font(AssetManager.Builder builder) {
        assets = builder.mount(Source.resources(Font.class, "rgame/window-media"))
                .build();
        Image page = assets.get(AssetKey.of(Image.class, "font.png").with(KeepPixels.ON))
                .get();
        for (Image cell : page.tiles(CELL_WIDTH, CELL_HEIGHT)) {
            glyphs.add(cell.subImage(0, 0, inkWidth(cell), CELL_HEIGHT));
        }
    }

    /** Loads it for a software canvas. */
    public static Font inMemory() {
        return new Font(AssetManager.builder());
    }

    /** Loads it for the open {@link Window}. */
    public static Font onOpenGl() {
        return new Font(AssetManager.builder().service(GraphicsDevice.class, new OpenGlDevice()));
    }

    /** Sets the view at which text is easy to read on a canvas of this size, and returns the room that leaves. */
    public static Room viewForText(Canvas canvas) {
        double fit = Math.min(canvas.width() / (double) Window.WIDTH, canvas.height() / (double) Window.HEIGHT);
        int zoom = Math.max(1, (int) (2 * fit + 0.25));
        canvas.view().set(0, 0, zoom);
        return new Room(canvas.width() / zoom, canvas.height() / zoom);
    }

    /** The size of a canvas in the font's pixels. */
    public record Room(int width, int height) {}

    /** Draws one line with its top left corner at a point. */
    public void draw(Canvas canvas, String text, int x, int y, int color) {
        int pen = x;
        for (Image glyph : glyphsOf(text)) {
            canvas.draw(glyph, pen, y, color);
            pen += glyph.width() + 1;
        }
    }

    /** Returns the width of one line. */
    public int width(String text) {
        return glyphsOf(text).stream().mapToInt(glyph -> glyph.width() + 1).sum();
    }

    /** Breaks text into lines of a width: at its line breaks, between words, and inside a word that is too long. */
    public List<String> wrap(String text, int width) {
        List<String> lines = new ArrayList<>();
        for (String paragraph : text.split("\n", -1)) {
            int start = 0;
            do {
                int end = endOfLine(paragraph, start, width);
                lines.add(paragraph.substring(start, end).stripTrailing());
                start = end;
            } while (start < paragraph.length());
        }
        return lines;
    }

    private int endOfLine(String paragraph, int start, int width) {
        int used = 0;
        int afterSpace = 0;
        for (int i = start; i < paragraph.length(); i = paragraph.offsetByCodePoints(i, 1)) {
            used += width(Character.toString(paragraph.codePointAt(i)));
            if (paragraph.charAt(i) == ' ') {
                afterSpace = i + 1;
            } else if (used > width && i > start) {
                return afterSpace > 0 ? afterSpace : i;
            }
        }
        return paragraph.length();
    }

    private List<Image> glyphsOf(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKD)
                .codePoints()
                .filter(c -> Character.getType(c) != Character.NON_SPACING_MARK)
                .mapToObj(c -> glyphs.get((c < ' ' || c > BOX ? BOX : c) - ' '))
                .toList();
    }

    private static int inkWidth(Image cell) {
        for (int x = CELL_WIDTH - 1; x >= 0; x--) {
            for (int y = 0; y < CELL_HEIGHT; y++) {
                if (cell.argb(x, y) >>> 24 != 0) {
                    return x + 1;
                }
            }
        }
        return SPACE_WIDTH;
    }

    @Override
    public void close() {
        assets.close();
    }
}

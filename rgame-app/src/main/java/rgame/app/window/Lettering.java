package rgame.app.window;

import java.util.List;
import rgame.assets.font.Font;
import rgame.assets.font.SizedFont;
import rgame.assets.font.TextLayout;
import rgame.assets.image.Canvas;

/** How the windows write over what they show. */
public final class Lettering {
    /** It needs no file and no device, so it can show an error whatever the user has mounted. */
    public static final SizedFont FONT = Font.builtIn().at(10);

    /** The distance from one line of that font to the next. */
    public static final int LINE = (int) FONT.lineHeight();

    private static final String CUT = "...";

    /** The size of a canvas in a font's pixels. */
    public record Room(int width, int height) {}

    private Lettering() {}

    /** Returns the zoom at which text is easy to read on a canvas of this size. */
    public static int zoomFor(Canvas canvas) {
        double fit = Math.min(canvas.width() / (double) Window.WIDTH, canvas.height() / (double) Window.HEIGHT);
        return Math.max(1, (int) (2 * fit + 0.25));
    }

    /** Sets the view to that zoom, and returns the room that leaves. */
    public static Room viewForText(Canvas canvas) {
        int zoom = zoomFor(canvas);
        canvas.view().set(0, 0, zoom);
        return new Room(canvas.width() / zoom, canvas.height() / zoom);
    }

    /** Returns the lines into which a text breaks at a width. */
    public static List<String> wrap(String text, double width) {
        return FONT.layout(text, Math.max(0, width)).lines().stream()
                .map(TextLayout.Line::text)
                .toList();
    }

    /** Returns a name on one line that fits a width. It loses its start, since names in a list differ at their ends. */
    public static String shorten(String name, double width) {
        String line = name.replaceAll("\\R", " ");
        if (FONT.width(line) <= width) {
            return line;
        }
        int start = line.length();
        for (double used = FONT.width(CUT); start > 0; ) {
            int before = line.offsetByCodePoints(start, -1);
            used += FONT.width(line.substring(before, start));
            if (used > width) {
                break;
            }
            start = before;
        }
        return CUT + line.substring(start);
    }
}

package rgame.app.window;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.Canvas;
import rgame.core.AssetManager;

/** A red band across the top of a canvas that says what is broken. */
public final class ErrorBanner {
    /** The colour of the band. */
    public static final int RED = 0xff8c2438;

    private static final int MARGIN = 6;
    private static final int MOST_LINES = 8;

    private ErrorBanner() {}

    /**
     * Draws a fault of this frame, or else the first error among a manager's assets, or else nothing. It looks at all
     * assets because a part, such as a tileset's image, can fail to reload alone.
     */
    public static void draw(Canvas canvas, Font font, AssetManager assets, @Nullable RuntimeException fault) {
        if (fault != null) {
            draw(canvas, font, fault);
        } else {
            assets.snapshot().stream()
                    .flatMap(asset -> asset.error().stream())
                    .findFirst()
                    .ifPresent(error -> draw(canvas, font, error));
        }
    }

    private static void draw(Canvas canvas, Font font, RuntimeException error) {
        int width = Font.viewForText(canvas).width();
        String message = error.getMessage() == null ? error.toString() : error.getMessage();
        List<String> lines = font.wrap(message, width - 2 * MARGIN);
        int shown = Math.min(lines.size(), MOST_LINES);
        canvas.fillRect(0, 0, width + 1, shown * Font.LINE + 2 * MARGIN - 3, RED);
        for (int i = 0; i < shown; i++) {
            font.draw(canvas, lines.get(i), MARGIN, MARGIN + i * Font.LINE, Canvas.WHITE);
        }
    }
}

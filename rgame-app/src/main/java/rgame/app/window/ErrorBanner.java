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
    public static void draw(Canvas canvas, AssetManager assets, @Nullable RuntimeException fault) {
        draw(canvas, assets, fault, canvas.width());
    }

    /** As {@link #draw(Canvas, AssetManager, RuntimeException)}, over so many of the canvas's pixels from the left. */
    public static void draw(Canvas canvas, AssetManager assets, @Nullable RuntimeException fault, int pixels) {
        if (fault != null) {
            draw(canvas, fault, pixels);
        } else {
            assets.snapshot().stream()
                    .flatMap(asset -> asset.error().stream())
                    .findFirst()
                    .ifPresent(error -> draw(canvas, error, pixels));
        }
    }

    private static void draw(Canvas canvas, RuntimeException error, int pixels) {
        Lettering.viewForText(canvas);
        int width = pixels / Lettering.zoomFor(canvas);
        String message = error.getMessage() == null ? error.toString() : error.getMessage();
        List<String> lines = Lettering.wrap(message, width - 2 * MARGIN);
        int shown = Math.min(lines.size(), MOST_LINES);
        canvas.fillRect(0, 0, width + 1, shown * Lettering.LINE + 2 * MARGIN - 3, RED);
        for (int i = 0; i < shown; i++) {
            Lettering.FONT.draw(canvas, lines.get(i), MARGIN, MARGIN - 1 + i * Lettering.LINE, Canvas.WHITE);
        }
    }
}

package rgame.assets.font.outline;

import java.nio.ByteBuffer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rgame.core.BadFileException;

/**
 * The native objects of one face, which serve one thread at a time. A thread may be measuring while a reload frees them,
 * so a use after the release opens them for that one call.
 */
final class Engines {
    private final ByteBuffer file;
    private final int index;
    private @Nullable Rasterizer rasterizer;
    private @Nullable ShapingFont shapingFont;

    Engines(ByteBuffer file, int index) throws BadFileException {
        this.file = file;
        this.index = index;
        this.rasterizer = Rasterizer.open(file, index);
        this.shapingFont = new ShapingFont(file, index);
    }

    synchronized <R> R withRasterizer(Function<Rasterizer, R> use) {
        if (rasterizer != null) {
            return use.apply(rasterizer);
        }
        try (Rasterizer reopened = Rasterizer.open(file, index)) {
            return use.apply(reopened);
        } catch (BadFileException e) {
            throw new IllegalStateException("a font that has opened before no longer does", e);
        }
    }

    synchronized <R> R withShapingFont(Function<ShapingFont, R> use) {
        if (shapingFont != null) {
            return use.apply(shapingFont);
        }
        try (ShapingFont reopened = new ShapingFont(file, index)) {
            return use.apply(reopened);
        }
    }

    synchronized void release() {
        if (rasterizer != null && shapingFont != null) {
            rasterizer.close();
            shapingFont.close();
        }
        rasterizer = null;
        shapingFont = null;
    }
}

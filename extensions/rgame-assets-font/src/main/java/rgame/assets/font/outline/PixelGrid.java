package rgame.assets.font.outline;

import org.lwjgl.util.freetype.FT_Outline;
import org.lwjgl.util.freetype.FT_Vector;

/** Knows a pixel font by its round letters being made of steps. */
final class PixelGrid {
    private static final String ROUND_LETTERS = "OSagse28Яあ";
    private static final int COARSEST = 4;
    private static final int FINEST = 64;

    private PixelGrid() {}

    /** Returns the size at which a step is one pixel, or 0 if this is no pixel font. */
    static int naturalSize(Rasterizer font, int unitsPerEm) {
        long step = Long.MAX_VALUE;
        for (int i = 0; i < ROUND_LETTERS.length() && step > 0; i++) {
            FT_Outline outline = font.outline(ROUND_LETTERS.charAt(i));
            step = outline == null ? step : Math.min(step, shortestEdge(outline));
        }
        long size = step == 0 ? 0 : Math.round((double) unitsPerEm / step);
        return size >= COARSEST && size <= FINEST ? (int) size : 0;
    }

    /** Returns 0 if an edge is curved or slanted. */
    private static long shortestEdge(FT_Outline outline) {
        FT_Vector.Buffer points = outline.points();
        long shortest = Long.MAX_VALUE;
        int first = 0;
        for (int contour = 0; contour < outline.n_contours(); contour++) {
            int last = Short.toUnsignedInt(outline.contours().get(contour));
            if (last >= points.remaining()) {
                return 0;
            }
            for (int point = first; point <= last; point++) {
                FT_Vector from = points.get(point);
                FT_Vector to = points.get(point == last ? first : point + 1);
                long across = Math.abs(to.x() - from.x());
                long down = Math.abs(to.y() - from.y());
                if ((outline.tags().get(point) & 1) == 0 || (across != 0 && down != 0)) {
                    return 0;
                }
                shortest = across + down == 0 ? shortest : Math.min(shortest, across + down);
            }
            first = last + 1;
        }
        return shortest;
    }
}

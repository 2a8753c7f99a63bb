package rgame.assets.tilemap.render;

import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;
import rgame.assets.image.Canvas;
import rgame.assets.image.Typesetter;
import rgame.assets.tilemap.MapObject;
import rgame.assets.tilemap.Shape;

/** Draws Tiled's text objects, and keeps their layouts from frame to frame. */
final class TextPainter {
    // Nothing says when a map is done with, so the layouts are dropped whenever there are this many.
    private static final int MOST_LAYOUTS = 4096;

    private final Brush brush;
    private final IdentityHashMap<MapObject, Typesetter.Lines> layouts = new IdentityHashMap<>();
    private final TurnedCanvas turned = new TurnedCanvas();
    private @Nullable Typesetter laidOutBy;

    TextPainter(Brush brush) {
        this.brush = brush;
    }

    /** Draws a text whose box has its top left corner at a point. As in Tiled, a layer's tint leaves it as it is. */
    void draw(Canvas canvas, Typesetter font, MapObject object, double x, double y, double opacity) {
        Shape.Text text = (Shape.Text) object.shape();
        int size = text.font().pixelSize();
        // A text may be turned, and may overflow its box.
        double reach =
                object.width() + object.height() + 2.0 * size * text.text().length();
        if (size < 1
                || x + reach <= brush.left
                || x - reach >= brush.right
                || y + reach <= brush.top
                || y - reach >= brush.bottom) {
            return;
        }
        int alpha = (int) Math.round((text.argb() >>> 24) * Math.max(0, Math.min(1, opacity)));
        Canvas target = object.rotation() == 0 ? canvas : turned.about(canvas, x, y, object.rotation());
        layout(font, object, text).draw(target, x, y, (alpha << 24) | (text.argb() & 0xffffff));
    }

    private Typesetter.Lines layout(Typesetter font, MapObject object, Shape.Text text) {
        if (!font.equals(laidOutBy) || layouts.size() > MOST_LAYOUTS) {
            layouts.clear();
            laidOutBy = font;
        }
        Typesetter.Lines lines = layouts.get(object);
        if (lines == null) {
            Typesetter.Area area = new Typesetter.Area(
                    object.width(),
                    object.height(),
                    text.wrap(),
                    share(text.horizontalAlignment()),
                    share(text.verticalAlignment()),
                    text.horizontalAlignment().equals("justify"));
            lines = font.set(text.text(), style(text.font()), area);
            layouts.put(object, lines);
        }
        return lines;
    }

    private static Typesetter.Style style(Shape.Font font) {
        return new Typesetter.Style(
                font.family(),
                font.pixelSize(),
                font.bold(),
                font.italic(),
                font.underline(),
                font.strikeout(),
                font.kerning());
    }

    private static double share(String alignment) {
        return switch (alignment) {
            case "center" -> 0.5;
            case "right", "bottom" -> 1;
            default -> 0;
        };
    }
}

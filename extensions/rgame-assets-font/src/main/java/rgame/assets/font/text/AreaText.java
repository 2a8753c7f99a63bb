package rgame.assets.font.text;

import rgame.assets.font.Align;
import rgame.assets.font.TextLayout.Line;
import rgame.assets.image.Canvas;
import rgame.assets.image.Typesetter;

/** Text in an area, as a map's text object is. Bold and italic are made from the one face that there is. */
final class AreaText implements Typesetter.Lines {
    private static final double SLANT = 0.2;
    private static final double STROKES_IN_AN_EM = 16;
    private static final double STRIKEOUT_ABOVE_BASE = 0.28;

    private final LiveLayout layout;
    private final Typesetter.Style style;
    private final Typesetter.Area area;
    private final double stroke;

    AreaText(FontChain font, String text, Typesetter.Style style, Typesetter.Area area) {
        ScaledFont sized = ScaledFont.of(font, style.size());
        Box box = new Box(Math.max(0, area.width()), area.wrap(), alignOf(area));
        this.layout = new LiveLayout(style.kerning() ? sized : sized.withoutKerning(), text, box);
        this.style = style;
        this.area = area;
        this.stroke = Math.max(1, Math.round(style.size() / STROKES_IN_AN_EM));
    }

    private static Align alignOf(Typesetter.Area area) {
        if (area.justify()) {
            return Align.JUSTIFY;
        }
        return area.alignX() < 0.25 ? Align.LEFT : area.alignX() < 0.75 ? Align.CENTER : Align.RIGHT;
    }

    @Override
    public void draw(Canvas canvas, double x, double y, int color) {
        PlacedText text = layout.present();
        double top = y + (area.height() - text.height()) * area.alignY();
        double slant = style.italic() ? SLANT : 0;
        text.draw(canvas, 1, 0, 0, 1, x, top, slant, color);
        if (style.bold()) {
            text.draw(canvas, 1, 0, 0, 1, x + Math.max(1, stroke / 2), top, slant, color);
        }
        for (int i = 0; i < text.lines().size(); i++) {
            Line line = text.lines().get(i);
            double baseline = top + line.y() + text.base();
            if (style.underline()) {
                canvas.fillRect(x + line.x(), baseline + stroke, line.width(), stroke, color);
            }
            if (style.strikeout()) {
                double above = STRIKEOUT_ABOVE_BASE * style.size() + stroke / 2;
                canvas.fillRect(x + line.x(), baseline - above, line.width(), stroke, color);
            }
        }
    }
}

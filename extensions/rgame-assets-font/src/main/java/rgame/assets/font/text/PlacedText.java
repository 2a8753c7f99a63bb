package rgame.assets.font.text;

import java.util.ArrayList;
import java.util.List;
import rgame.assets.font.Align;
import rgame.assets.font.TextLayout.Line;
import rgame.assets.font.face.Face;
import rgame.assets.image.Canvas;
import rgame.assets.image.View;

/** A text laid out with one version of each of its fonts. Immutable. */
final class PlacedText {
    /** How many lines away from its own a glyph may reach, as those of a tall fallback font do. */
    private static final int OVERHANG = 2;

    private static final String LINE_ENDS = "\n\r\u000b\f\u0085\u2028\u2029";

    private final Face[] faces;
    private final double[] scales;
    private final double lineHeight;
    private final double base;
    private final double width;
    private final List<Row> rows = new ArrayList<>();
    private final List<Line> lines;

    PlacedText(ScaledFont style, String text, Box box) {
        faces = style.font().faces();
        scales = new double[faces.length];
        for (int i = 0; i < faces.length; i++) {
            scales[i] = faces[i].scale(style.size());
        }
        lineHeight = faces[0].metrics().lineHeight() * scales[0];
        base = faces[0].metrics().base() * scales[0];
        Shaper shaper = new Shaper(style, faces, scales);
        for (int start = 0; start <= text.length(); ) {
            int end = start;
            while (end < text.length() && LINE_ENDS.indexOf(text.charAt(end)) < 0) {
                end++;
            }
            new Wrapper(shaper, Paragraph.of(text.substring(start, end)), box.wrapWidth()).addRowsTo(rows);
            start = end + (text.startsWith("\r\n", end) ? 2 : 1);
        }
        lines = aligned(box);
        width = widestRow();
    }

    private List<Line> aligned(Box box) {
        double boxWidth = Double.isFinite(box.width()) ? box.width() : widestRow();
        List<Line> aligned = new ArrayList<>(rows.size());
        for (Row row : rows) {
            if (box.align() == Align.JUSTIFY && !row.endsParagraph()) {
                row.stretchSpacesTo(boxWidth);
            }
            double x = (boxWidth - row.width()) * box.shareAtLeft(row.isRightToLeft());
            aligned.add(new Line(row.text(), x, aligned.size() * lineHeight, row.width()));
        }
        return List.copyOf(aligned);
    }

    private double widestRow() {
        double widest = 0;
        for (Row row : rows) {
            widest = Math.max(widest, row.width());
        }
        return widest;
    }

    Face[] faces() {
        return faces;
    }

    double width() {
        return width;
    }

    double height() {
        return lines.size() * lineHeight;
    }

    double base() {
        return base;
    }

    List<Line> lines() {
        return lines;
    }

    void prepare(double zoom) {
        for (Row row : rows) {
            for (Row.Glyph glyph : row.glyphs()) {
                if (glyph.shows()) {
                    faces[glyph.face].prepare(glyph.id, scales[glyph.face] * zoom);
                }
            }
        }
    }

    void drawVisibleLines(Canvas canvas, double x, double y, int color) {
        View view = canvas.view();
        double first = Math.floor((view.top() - y) / lineHeight) - OVERHANG;
        double end = Math.ceil((view.toWorldY(canvas.height()) - y) / lineHeight) + OVERHANG;
        for (int line = (int) Math.max(0, first); line < Math.min(rows.size(), end); line++) {
            drawLine(canvas, line, 1, 0, 0, 1, x, y, 0, color);
        }
    }

    void draw(Canvas canvas, double a, double b, double c, double d, double x, double y, int color) {
        for (int line = 0; line < rows.size(); line++) {
            drawLine(canvas, line, a, b, c, d, x, y, 0, color);
        }
    }

    /**
     * Upright text goes on whole pixels. The corner and each glyph's way from it are rounded apart, so that letters keep
     * their distances while the text moves.
     *
     * @param slant how far glyphs lean to the right for each pixel above the baseline
     */
    void drawLine(
            Canvas canvas,
            int line,
            double a,
            double b,
            double c,
            double d,
            double x,
            double y,
            double slant,
            int color) {
        View view = canvas.view();
        double zoom = view.zoom();
        boolean upright = b == 0 && c == 0;
        double wholeX = view.toWorldX(whole(view.toCanvasX(x)));
        double wholeY = view.toWorldY(whole(view.toCanvasY(y)));
        Line place = lines.get(line);
        List<Row.Glyph> glyphs = rows.get(line).glyphs();
        for (int i = 0; i < glyphs.size(); i++) {
            Row.Glyph glyph = glyphs.get(i);
            if (glyph.shows()) {
                Face face = faces[glyph.face];
                double scale = scales[glyph.face];
                double u = place.x() + glyph.x;
                double v = place.y() + base + glyph.y;
                boolean snaps = upright && face.wantsWholePixels();
                face.draw(
                        canvas,
                        glyph.id,
                        a * scale,
                        b * scale,
                        (c - a * slant) * scale,
                        (d - b * slant) * scale,
                        snaps ? wholeX + whole(a * u * zoom) / zoom : x + a * u + c * v,
                        snaps ? wholeY + whole(d * v * zoom) / zoom : y + b * u + d * v,
                        color);
            }
        }
    }

    /** Rounds halves up, also where they come out a hair short. */
    private static double whole(double pixels) {
        return Math.floor(pixels + 0.500001);
    }
}

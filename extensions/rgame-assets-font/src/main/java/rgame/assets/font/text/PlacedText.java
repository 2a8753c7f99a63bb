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
    /** How many lines away from its place a glyph may reach, as those of a tall fallback font do. */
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

    /** Draws it upright, and leaves out what lies off the canvas. */
    void drawVisible(Canvas canvas, double x, double y, int color) {
        View view = canvas.view();
        double margin = OVERHANG * lineHeight;
        double left = view.left() - x - margin;
        double right = view.toWorldX(canvas.width()) - x + margin;
        double first = Math.floor((view.top() - y - margin) / lineHeight);
        double end = Math.ceil((view.toWorldY(canvas.height()) - y + margin) / lineHeight);
        for (int line = (int) Math.max(0, first); line < Math.min(rows.size(), end); line++) {
            List<Row.Glyph> glyphs = rows.get(line).glyphs();
            for (int i = 0; i < glyphs.size(); i++) {
                Row.Glyph glyph = glyphs.get(i);
                double u = lines.get(line).x() + glyph.x;
                if (u + glyph.advance > left && u < right) {
                    drawGlyph(canvas, line, glyph, 1, 0, 0, 1, x, y, 0, color);
                }
            }
        }
    }

    /** Draws it under a transform. Glyphs lean to the right by the slant, for each pixel above their baseline. */
    void draw(Canvas canvas, double a, double b, double c, double d, double x, double y, double slant, int color) {
        for (int line = 0; line < rows.size(); line++) {
            List<Row.Glyph> glyphs = rows.get(line).glyphs();
            for (int i = 0; i < glyphs.size(); i++) {
                drawGlyph(canvas, line, glyphs.get(i), a, b, c, d, x, y, slant, color);
            }
        }
    }

    /**
     * Upright text goes on whole pixels. The corner and each glyph's way from it are rounded apart, so that letters keep
     * their distances while the text moves.
     */
    private void drawGlyph(
            Canvas canvas,
            int line,
            Row.Glyph glyph,
            double a,
            double b,
            double c,
            double d,
            double x,
            double y,
            double slant,
            int color) {
        if (!glyph.shows()) {
            return;
        }
        Face face = faces[glyph.face];
        View view = canvas.view();
        double u = lines.get(line).x() + glyph.x;
        double v = lines.get(line).y() + base + glyph.y;
        boolean snaps = b == 0 && c == 0 && face.wantsWholePixels();
        double penX = snaps ? view.toWorldX(whole(view.toCanvasX(x)) + whole(a * u * view.zoom())) : x + a * u + c * v;
        double penY = snaps ? view.toWorldY(whole(view.toCanvasY(y)) + whole(d * v * view.zoom())) : y + b * u + d * v;
        double scale = scales[glyph.face];
        double downX = (c - a * slant) * scale;
        double downY = (d - b * slant) * scale;
        face.draw(canvas, glyph.id, a * scale, b * scale, downX, downY, penX, penY, color);
    }

    /** Rounds halves up, also where they come out a hair short. */
    private static double whole(double pixels) {
        return Math.floor(pixels + 0.500001);
    }
}

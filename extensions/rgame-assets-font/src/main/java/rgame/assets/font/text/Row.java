package rgame.assets.font.text;

import java.util.ArrayList;
import java.util.List;
import rgame.assets.font.face.Glyphs;

/** The glyphs of one line from left to right, in pixels from the left end of its baseline. */
final class Row {
    static final class Glyph {
        final int face;
        final int id;

        /** Where its characters start in the row's text. */
        final int cluster;

        final double advance;
        final double y;
        double x;

        Glyph(int face, int id, int cluster, double advance, double x, double y) {
            this.face = face;
            this.id = id;
            this.cluster = cluster;
            this.advance = advance;
            this.x = x;
            this.y = y;
        }

        boolean shows() {
            return id != Glyphs.BLANK;
        }
    }

    private final String text;
    private final boolean rightToLeft;
    private final boolean endsParagraph;
    private final List<Glyph> glyphs;
    private double width;

    Row(String text, boolean rightToLeft, boolean endsParagraph) {
        this.text = text;
        this.rightToLeft = rightToLeft;
        this.endsParagraph = endsParagraph;
        this.glyphs = new ArrayList<>(text.length());
    }

    void add(int face, int id, int cluster, double advance, double offsetX, double offsetY) {
        glyphs.add(new Glyph(face, id, cluster, advance, width + offsetX, offsetY));
        width += advance;
    }

    /** Widens the spaces between words, if there are any. Those of an indent stay. */
    void stretchSpacesTo(double wanted) {
        int indent = text.length() - text.stripLeading().length();
        long spaces = glyphs.stream().filter(glyph -> isSpace(glyph, indent)).count();
        if (spaces == 0 || wanted <= width) {
            return;
        }
        int passed = 0;
        for (Glyph glyph : glyphs) {
            glyph.x += (wanted - width) * passed / spaces;
            passed += isSpace(glyph, indent) ? 1 : 0;
        }
        width = wanted;
    }

    private boolean isSpace(Glyph glyph, int indent) {
        return glyph.cluster >= indent && text.charAt(glyph.cluster) == ' ';
    }

    String text() {
        return text;
    }

    boolean isRightToLeft() {
        return rightToLeft;
    }

    boolean endsParagraph() {
        return endsParagraph;
    }

    List<Glyph> glyphs() {
        return glyphs;
    }

    double width() {
        return width;
    }
}

package rgame.assets.font.text;

import java.lang.Character.UnicodeScript;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import rgame.assets.font.face.Characters;
import rgame.assets.font.face.Face;
import rgame.assets.font.face.Glyphs;
import rgame.assets.font.face.Run;

/** Cuts a line into runs of one face, script and direction, and sets their glyphs side by side. Serves one thread. */
final class Shaper {
    private static final int SPACES_IN_A_TAB = 4;
    private static final char SOFT_HYPHEN = '\u00ad';

    /** In place of a face: a tab. */
    private static final int TAB = -1;

    private record Item(int start, int end, int face, byte level) {}

    private final ScaledFont style;
    private final String language;
    private final Face[] faces;
    private final double[] scales;
    private final Glyphs shaped = new Glyphs();

    Shaper(ScaledFont style, Face[] faces, double[] scales) {
        this.style = style;
        this.language = style.language().toLanguageTag();
        this.faces = faces;
        this.scales = scales;
    }

    Locale language() {
        return style.language();
    }

    /** Shapes a stretch of a paragraph as a line of its own. A soft hyphen at which it was broken shows. */
    Row shape(Paragraph paragraph, int start, int end, boolean endsParagraph) {
        String text = paragraph.text().substring(start, end);
        if (!endsParagraph && !text.isEmpty() && text.charAt(text.length() - 1) == SOFT_HYPHEN) {
            text = text.substring(0, text.length() - 1) + '-';
        }
        Row row = new Row(text, paragraph.isRightToLeft(), endsParagraph);
        for (Item item : fromLeftToRight(items(text, paragraph, start))) {
            if (item.face == TAB) {
                addTab(row, item.start);
            } else {
                add(row, item);
            }
        }
        return row;
    }

    private void add(Row row, Item item) {
        shaped.clear();
        boolean rightToLeft = item.level % 2 == 1;
        faces[item.face].shape(
                new Run(row.text(), item.start, item.end, rightToLeft, style.kerning(), language), shaped);
        double scale = scales[item.face];
        for (int i = 0; i < shaped.count(); i++) {
            row.add(
                    item.face,
                    shaped.glyph(i),
                    shaped.cluster(i),
                    shaped.advance(i) * scale,
                    shaped.offsetX(i) * scale,
                    shaped.offsetY(i) * scale);
        }
    }

    private void addTab(Row row, int cluster) {
        shaped.clear();
        faces[0].shape(new Run(" ", 0, 1, false, false, language), shaped);
        double stop = shaped.count() == 0 ? 0 : SPACES_IN_A_TAB * shaped.advance(0) * scales[0];
        double advance = stop <= 0 ? 0 : (Math.floor(row.width() / stop + 1e-9) + 1) * stop - row.width();
        row.add(0, Glyphs.BLANK, cluster, advance, 0, 0);
    }

    private List<Item> items(String text, Paragraph paragraph, int offset) {
        List<Item> items = new ArrayList<>();
        int start = 0;
        int face = 0;
        byte level = 0;
        UnicodeScript script = UnicodeScript.COMMON;
        for (int at = 0; at < text.length(); ) {
            int first = text.codePointAt(at);
            int end = first == '\t' ? at + 1 : Characters.endOfCluster(text, at, text.length());
            int nextFace = first == '\t' ? TAB : faceOf(text, at, end, Math.max(face, 0));
            byte nextLevel = paragraph.levelAt(offset + at);
            UnicodeScript nextScript =
                    nextFace == TAB || faces[nextFace].mixesScripts() ? UnicodeScript.COMMON : scriptOf(first);
            boolean otherScript =
                    script != UnicodeScript.COMMON && nextScript != UnicodeScript.COMMON && nextScript != script;
            if (at > 0 && (nextFace != face || face == TAB || nextLevel != level || otherScript)) {
                items.add(new Item(start, at, face, level));
                start = at;
                script = UnicodeScript.COMMON;
            }
            face = nextFace;
            level = nextLevel;
            script = nextScript == UnicodeScript.COMMON ? script : nextScript;
            at = end;
        }
        if (!text.isEmpty()) {
            items.add(new Item(start, text.length(), face, level));
        }
        return items;
    }

    private static UnicodeScript scriptOf(int codePoint) {
        if (codePoint < 0x80) {
            return Character.isLetter(codePoint) ? UnicodeScript.LATIN : UnicodeScript.COMMON;
        }
        UnicodeScript script = UnicodeScript.of(codePoint);
        return script == UnicodeScript.INHERITED || script == UnicodeScript.UNKNOWN ? UnicodeScript.COMMON : script;
    }

    /** Returns the first face that has a character with its marks, or else the character alone, or else the first. */
    private int faceOf(String text, int start, int end, int previous) {
        if (faces.length == 1) {
            return 0;
        }
        int first = text.codePointAt(start);
        if (first == ' ' && faces[previous].has(first)) {
            return previous;
        }
        int composed = Characters.composed(text, start, end);
        for (int face = 0; face < faces.length; face++) {
            if ((composed != first && faces[face].has(composed)) || hasAll(faces[face], text, start, end)) {
                return face;
            }
        }
        for (int face = 0; face < faces.length; face++) {
            if (faces[face].has(first)) {
                return face;
            }
        }
        return 0;
    }

    private static boolean hasAll(Face face, String text, int start, int end) {
        for (int at = start; at < end; at = text.offsetByCodePoints(at, 1)) {
            int character = text.codePointAt(at);
            boolean selectsVariant = character >= 0xfe00 && character <= 0xfe0f;
            if (!face.has(character) && !Characters.isInvisible(character) && !selectsVariant) {
                return false;
            }
        }
        return true;
    }

    private static List<Item> fromLeftToRight(List<Item> items) {
        if (items.size() < 2) {
            return items;
        }
        Item[] ordered = items.toArray(new Item[0]);
        byte[] levels = new byte[ordered.length];
        for (int i = 0; i < levels.length; i++) {
            levels[i] = ordered[i].level;
        }
        Bidi.reorderVisually(levels, 0, ordered, 0, ordered.length);
        return List.of(ordered);
    }
}

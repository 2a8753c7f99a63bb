package rgame.assets.font.face;

import java.util.stream.IntStream;

/** A face that has one glyph a character, so that shaping is a matter of advances and kerning pairs. */
public abstract class CharacterFace implements Face {
    /** What {@link #glyphOf} gives for a character that the face lacks. */
    protected static final int NONE = -1;

    protected abstract int glyphOf(int codePoint);

    /** Returns the glyph to show for a character that the face lacks, or {@link #NONE}. */
    protected abstract int missingGlyph();

    protected abstract double advance(int glyph);

    protected abstract double kerning(int leftGlyph, int rightGlyph);

    @Override
    public final boolean has(int codePoint) {
        return codePoint >= 0 && glyphOf(codePoint) != NONE;
    }

    @Override
    public final boolean mixesScripts() {
        return true;
    }

    @Override
    public final void shape(Run run, Glyphs out) {
        String text = run.text();
        int[] starts = clusters(run);
        int previous = NONE;
        for (int i = 0; i < starts.length - 1; i++) {
            int index = run.rightToLeft() ? starts.length - 2 - i : i;
            int start = starts[index];
            int end = starts[index + 1];
            int character = Characters.composed(text, start, end);
            boolean whole = character != text.codePointAt(start) && has(character);
            character = whole ? character : text.codePointAt(start);
            int glyph = Characters.isInvisible(character) && !isOwnSymbol(character)
                    ? NONE
                    : add(run.rightToLeft() ? Characters.mirrored(character) : character, start, previous, run, out);
            if (!whole) {
                addMarks(text, start, end, out);
            }
            previous = glyph;
        }
    }

    /** Games put their icons on control characters, for want of others. */
    private boolean isOwnSymbol(int character) {
        return character != 0 && Character.isISOControl(character) && has(character);
    }

    /** Returns where each cluster starts, and then the end. */
    private static int[] clusters(Run run) {
        IntStream.Builder starts = IntStream.builder();
        for (int at = run.start(); at < run.end(); at = Characters.endOfCluster(run.text(), at, run.end())) {
            starts.add(at);
        }
        return starts.add(run.end()).build().toArray();
    }

    private int add(int character, int cluster, int previous, Run run, Glyphs out) {
        int glyph = glyphOf(character);
        glyph = glyph != NONE ? glyph : glyphOf(Characters.plain(character));
        if (glyph == NONE && Character.isSpaceChar(character)) {
            out.add(Glyphs.BLANK, cluster, Math.ceil(metrics().lineHeight() / 4), 0, 0);
            return NONE;
        }
        glyph = glyph != NONE ? glyph : missingGlyph();
        if (glyph == NONE) {
            out.add(Glyphs.BLANK, cluster, Math.ceil(metrics().lineHeight() / 2), 0, 0);
            return NONE;
        }
        if (previous != NONE && run.kerning()) {
            out.kern(kerning(previous, glyph));
        }
        out.add(glyph, cluster, advance(glyph), 0, 0);
        return glyph;
    }

    /** A mark that the face lacks is left out, which leaves the word readable. */
    private void addMarks(String text, int start, int end, Glyphs out) {
        for (int at = text.offsetByCodePoints(start, 1); at < end; at = text.offsetByCodePoints(at, 1)) {
            int mark = text.codePointAt(at);
            if (!Characters.isInvisible(mark) && has(mark)) {
                out.add(glyphOf(mark), start, advance(glyphOf(mark)), 0, 0);
            }
        }
    }
}

package rgame.assets.font.bitmap;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rgame.assets.font.face.CharacterFace;
import rgame.assets.font.face.LongTable;
import rgame.assets.font.face.Numbers;
import rgame.assets.image.Canvas;
import rgame.core.spi.Remark;

/** A font whose glyphs are pictures. Where a character or a pair stands twice in its file, the later one counts. */
final class BitmapFace extends CharacterFace {
    /** The glyph for missing characters is BMFont's -1, or Hiero's 0, or else what the font has that can stand in. */
    private static final int[] STAND_INS = {-1, 0, 0xfffd, '?'};

    private static final int BYTES_A_GLYPH = 200;
    private static final int BYTES_A_PAIR = 50;

    private final Metrics metrics;
    private final BitmapGlyph[] glyphs;
    private final int[] characters;
    private final LongTable glyphByCharacter;
    private final float[] amounts;
    private final LongTable amountByPair;
    private final int missingGlyph;
    private final int pageCount;
    private final double distanceRange;
    private final Statements stated;

    /** What the file says of itself, and which loading does not rely on. */
    private record Statements(int count, int countLine, double pageWidth, double pageHeight, int commonLine) {}

    BitmapFace(Descriptor font, Pages pages) throws IOException {
        double size = font.size > 0 ? font.size : font.lineHeight;
        metrics = new Metrics(font.family, size, size, font.lineHeight, font.base);
        IntUnaryOperator characterOf = CodePages.of(font);
        glyphs = new BitmapGlyph[font.glyphs.size()];
        characters = new int[glyphs.length];
        glyphByCharacter = new LongTable(glyphs.length);
        for (int i = 0; i < glyphs.length; i++) {
            glyphs[i] = BitmapGlyph.of(font.glyphs.get(i), pages);
            characters[i] = characterOf.applyAsInt(font.glyphs.get(i).id());
            glyphByCharacter.put(characters[i], i);
        }
        amounts = new float[font.kernings.size()];
        amountByPair = new LongTable(amounts.length);
        for (int i = 0; i < amounts.length; i++) {
            Descriptor.Kerning pair = font.kernings.get(i);
            amounts[i] = pair.amount();
            amountByPair.put(pairOf(characterOf.applyAsInt(pair.first()), characterOf.applyAsInt(pair.second())), i);
        }
        missingGlyph = IntStream.of(STAND_INS)
                .map(glyphByCharacter::get)
                .filter(glyph -> glyph != NONE && !glyphs[glyph].stated().isEmpty())
                .findFirst()
                .orElse(NONE);
        pageCount = font.pages.size();
        distanceRange = font.distanceRange;
        stated = new Statements(
                font.statedCount, font.statedCountLine, font.pageWidth, font.pageHeight, font.commonLine);
    }

    private static long pairOf(int left, int right) {
        return (long) left << 32 | Integer.toUnsignedLong(right);
    }

    long weight() {
        return (long) BYTES_A_GLYPH * glyphs.length + (long) BYTES_A_PAIR * amounts.length;
    }

    @Override
    public Metrics metrics() {
        return metrics;
    }

    @Override
    public int[] characters() {
        return IntStream.of(characters)
                .filter(character -> character >= ' ')
                .sorted()
                .distinct()
                .toArray();
    }

    @Override
    protected int glyphOf(int codePoint) {
        return glyphByCharacter.get(codePoint);
    }

    @Override
    protected int missingGlyph() {
        return missingGlyph;
    }

    @Override
    protected double advance(int glyph) {
        return glyphs[glyph].stated().advance();
    }

    @Override
    protected double kerning(int leftGlyph, int rightGlyph) {
        int pair = amountByPair.get(pairOf(characters[leftGlyph], characters[rightGlyph]));
        return pair == LongTable.ABSENT ? 0 : amounts[pair];
    }

    @Override
    public boolean wantsWholePixels() {
        return distanceRange == 0;
    }

    @Override
    public void draw(Canvas canvas, int glyph, double a, double b, double c, double d, double x, double y, int color) {
        glyphs[glyph].draw(canvas, a, b, c, d, x - c * metrics.base(), y - d * metrics.base(), color);
    }

    @Override
    public Map<String, Object> facts() {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("kind", "bitmap");
        facts.put("pages", pageCount);
        if (distanceRange > 0) {
            facts.put("distanceRange", Numbers.tidy(distanceRange));
        }
        return facts;
    }

    @Override
    public Map<String, Object> facts(int codePoint) {
        return glyphs[glyphOf(codePoint)].facts(distanceRange == 0);
    }

    @Override
    public List<Remark> remarks() {
        List<Remark> remarks = new ArrayList<>();
        // Exporters are often out by one or two.
        if (glyphs.length < stated.count - 2) {
            remarks.add(
                    Remark.warning("the font has " + glyphs.length + " glyphs of the " + stated.count + " it states")
                            .suggest("If the file is truncated, export it again.")
                            .at(stated.countLine));
        }
        Arrays.stream(glyphs)
                .flatMap(glyph -> Stream.ofNullable(glyph.page()))
                .filter(this::isScaled)
                .findFirst()
                .ifPresent(page -> remarks.add(Remark.warning(page.name() + " is "
                                + page.region().sourceWidth() + "x"
                                + page.region().sourceHeight() + ", but the font was made for pages of "
                                + Numbers.tidy(stated.pageWidth) + "x" + Numbers.tidy(stated.pageHeight))
                        .suggest("If the image was resized, export the font again.")
                        .at(stated.commonLine)));
        return remarks;
    }

    /** A page that was only cropped, or grown to a power of two, is sound. One of twice the size was scaled. */
    private boolean isScaled(Pages.Page page) {
        double across = page.region().sourceWidth() / stated.pageWidth;
        return stated.pageWidth > 1 && across >= 2 && across == page.region().sourceHeight() / stated.pageHeight;
    }
}

package rgame.assets.font.face;

import java.util.HexFormat;
import java.util.Map;
import java.util.stream.IntStream;
import rgame.assets.image.Canvas;

/** Our own pixel font for ASCII. It draws with fills, so it needs no texture and can show that a device has failed. */
public final class BuiltInFace extends CharacterFace {
    private static final int ROWS = 10;
    private static final int BASE = 8;
    private static final int INK_ABOVE_BASE = 7;
    private static final int BOX = '~' - ' ' + 1;
    private static final int SPACE_ADVANCE = 4;
    private static final Metrics METRICS = new Metrics("rgame", ROWS, ROWS, ROWS + 1, BASE);

    /** The glyphs from the space to the tilde, and then a box: a byte a row, whose lowest bit is at the left. */
    private static final byte[] INK =
            HexFormat.of().parseHex("""
            00000000000000000000 01010101010001000000 05050000000000000000 0a0a1f0a1f0a0a000000 041e050e140f04000000
            13130804021919000000 06090502150916000000 01010000000000000000 04020101010204000000 01020404040201000000
            0004150e150400000000 0004041f040400000000 00000000000202010000 0000000f000000000000 00000000000001000000
            08080404020201010000 0e11191513110e000000 0406040404041f000000 0e11100c02011f000000 0f10100e10100f000000
            0909091f080808000000 1f010f1010110e000000 0e01010f11110e000000 1f100804040404000000 0e11110e11110e000000
            0e11111e10100e000000 00000100000001000000 00000200000202010000 00040201020400000000 00000f000f0000000000
            00010204020100000000 0e11100c040004000000 0e111d151d011e000000 0e11111f111111000000 0f11110f11110f000000
            0e11010101110e000000 0f11111111110f000000 1f01010f01011f000000 1f01010f010101000000 0e11011911111e000000
            1111111f111111000000 07020202020207000000 0c080808080906000000 11090503050911000000 0101010101010f000000
            111b1515111111000000 11131519111111000000 0e11111111110e000000 0f11110f010101000000 0e111111150916000000
            0f11110f091111000000 1e01010e10100f000000 1f040404040404000000 1111111111110e000000 111111110a0a04000000
            11111115151b11000000 11110a040a1111000000 11110a04040404000000 1f10080402011f000000 03010101010103000000
            01010202040408080000 03020202020203000000 040a1100000000000000 000000000000001f0000 01020000000000000000
            000006080e090e000000 01010709090907000000 00000e0101010e000000 08080e0909090e000000 000006090f010e000000
            04020702020202000000 00000e0909090e080600 01010709090909000000 01000101010101000000 02000202020202020100
            01010905030509000000 01010101010102000000 00000f15151515000000 00000709090909000000 00000609090906000000
            00000709090907010100 00000e0909090e080800 00000503010101000000 00000e01060807000000 00020702020204000000
            0000090909090e000000 000011110a0a04000000 0000111515150a000000 0000110a040a11000000 0000090909090e080600
            00000f0806010f000000 04020201020204000000 01010101010101010000 01020204020201000000 00000215080000000000
            0f09090909090f000000
            """.replace(" ", "").replace("\n", ""));

    @Override
    public Metrics metrics() {
        return METRICS;
    }

    /** Strokes of one pixel stay legible only at whole multiples. */
    @Override
    public double scale(double size) {
        return Math.max(1, Math.floor(size / ROWS + 0.3));
    }

    @Override
    public int[] characters() {
        return IntStream.rangeClosed(' ', '~').toArray();
    }

    @Override
    protected int glyphOf(int codePoint) {
        return codePoint >= ' ' && codePoint <= '~' ? codePoint - ' ' : NONE;
    }

    @Override
    protected int missingGlyph() {
        return BOX;
    }

    @Override
    protected double advance(int glyph) {
        int columns = 0;
        for (int row = 0; row < ROWS; row++) {
            columns |= INK[glyph * ROWS + row];
        }
        return columns == 0 ? SPACE_ADVANCE : Integer.SIZE - Integer.numberOfLeadingZeros(columns) + 1;
    }

    @Override
    protected double kerning(int leftGlyph, int rightGlyph) {
        return 0;
    }

    @Override
    public void draw(Canvas canvas, int glyph, double a, double b, double c, double d, double x, double y, int color) {
        for (int row = 0; row < ROWS; row++) {
            int v = row - INK_ABOVE_BASE;
            int bits = INK[glyph * ROWS + row];
            while (bits != 0) {
                int u = Integer.numberOfTrailingZeros(bits);
                int length = Integer.numberOfTrailingZeros(~(bits >> u));
                canvas.fill(a * length, b * length, c, d, x + a * u + c * v, y + b * u + d * v, color);
                bits &= -1 << (u + length);
            }
        }
    }

    @Override
    public Map<String, Object> facts() {
        return Map.of("kind", "bitmap");
    }

    @Override
    public Map<String, Object> facts(int codePoint) {
        return Map.of("advance", Numbers.tidy(advance(glyphOf(codePoint))));
    }
}

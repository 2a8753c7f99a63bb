package rgame.assets.font;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.Deflater;

/** Writes TrueType fonts whose glyphs are polygons. The em is 1000 units, the ascender 800 and a line 1100. */
final class TrueType {
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Glyph(int advance, int[] points) {
        int least(int axis) {
            return along(axis).min().orElse(0);
        }

        int most(int axis) {
            return along(axis).max().orElse(0);
        }

        IntStream along(int axis) {
            return IntStream.range(0, points.length / 2).map(i -> points[2 * i + axis]);
        }
    }

    /** Big-endian values, one after another. */
    private static final class Out extends ByteArrayOutputStream {
        Out shorts(int... values) {
            for (int value : values) {
                write(value >> 8);
                write(value);
            }
            return this;
        }

        Out ints(int... values) {
            for (int value : values) {
                shorts(value >> 16, value);
            }
            return this;
        }

        Out tag(String tag) {
            return bytes(tag.getBytes(StandardCharsets.US_ASCII));
        }

        Out bytes(byte[] bytes) {
            writeBytes(bytes);
            return this;
        }

        Out padded() {
            return bytes(new byte[-size() & 3]);
        }
    }

    private static final int ENGLISH = 0x409;
    private static final int STYLE_NAME = 256;

    private final String family;
    private final List<Glyph> glyphs = new ArrayList<>(List.of(new Glyph(600, box(100, 0, 500, 600))));
    private final Map<Integer, Integer> characters = new TreeMap<>();
    private final Map<String, Out> extraTables = new TreeMap<>();
    private int language = ENGLISH;

    TrueType(String family) {
        this.family = family;
    }

    /** Returns a rectangle's corners, clockwise. */
    static int[] box(int left, int bottom, int right, int top) {
        return new int[] {left, bottom, left, top, right, top, right, bottom};
    }

    TrueType glyph(int character, int advance, int... points) {
        characters.put(character, unmapped(advance, points));
        return this;
    }

    private int unmapped(int advance, int... points) {
        glyphs.add(new Glyph(advance, points));
        return glyphs.size() - 1;
    }

    private int glyphOf(int character) {
        return characters.getOrDefault(character, 0);
    }

    TrueType namedIn(int windowsLanguage) {
        language = windowsLanguage;
        return this;
    }

    TrueType kerning(char left, char right, int amount) {
        extraTables.put("kern", new Out().shorts(0, 1, 0, 20, 1, 1, 6, 0, 0, glyphOf(left), glyphOf(right), amount));
        return this;
    }

    /** Gives a letter another glyph in a feature of a script, such as Arabic's "init". */
    TrueType form(String script, String feature, char letter, int advance, int... points) {
        Out table = new Out().shorts(1, 0, 10, 30, 44);
        table.shorts(1).tag(script).shorts(8, 4, 0, 0, 0xffff, 1, 0);
        table.shorts(1).tag(feature).shorts(8, 0, 1, 0);
        table.shorts(1, 4, 1, 0, 1, 8, 2, 8, 1, unmapped(advance, points), 1, 1, glyphOf(letter));
        extraTables.put("GSUB", table);
        return this;
    }

    /** Gives a letter one layer of a colour, {@code 0xRRGGBB}. */
    TrueType colored(int letter, int rgb) {
        extraTables.put(
                "COLR", new Out().shorts(0, 1).ints(14, 20).shorts(1, glyphOf(letter), 0, 1, glyphOf(letter), 0));
        extraTables.put(
                "CPAL", new Out().shorts(0, 1, 1, 1).ints(14).shorts(0).ints(Integer.reverseBytes(0xff000000 | rgb)));
        return this;
    }

    /** Makes it a variable font with the style "Wide", in which a box-shaped letter and its advance grow. */
    TrueType wideStyle(char letter, int growth) {
        Out axes = new Out().shorts(1, 0, 16, 2, 1, 20, 1, 8);
        axes.tag("wdth").ints(100 << 16, 100 << 16, 200 << 16).shorts(0, STYLE_NAME);
        extraTables.put("fvar", axes.shorts(STYLE_NAME, 0).ints(200 << 16));
        // One tuple at the axis's end, for all points: eight words of x, and eight zeros of y.
        Out deltas = new Out().shorts(1, 10, 19, 0xa000, 0x4000).bytes(new byte[] {0, 0x47});
        deltas.shorts(0, 0, growth, growth, 0, growth, 0, 0)
                .bytes(new byte[] {(byte) 0x87})
                .padded();
        int start = 20 + 4 * (glyphs.size() + 1);
        Out table = new Out()
                .shorts(1, 0, 1, 0)
                .ints(start)
                .shorts(glyphs.size(), 1)
                .ints(start);
        for (int glyph = 0; glyph <= glyphs.size(); glyph++) {
            table.ints(glyph > glyphOf(letter) ? deltas.size() : 0);
        }
        extraTables.put("gvar", table.bytes(deltas.toByteArray()));
        return this;
    }

    byte[] ttf() {
        return placedAt(0);
    }

    static byte[] collection(TrueType first, TrueType second) {
        byte[] one = first.placedAt(20);
        Out file = new Out().tag("ttcf").ints(1 << 16, 2, 20, 20 + one.length);
        return file.bytes(one).bytes(second.placedAt(20 + one.length)).toByteArray();
    }

    byte[] woff() {
        Map<String, Out> tables = tables();
        Out list = new Out();
        Out data = new Out();
        int start = 44 + 20 * tables.size();
        tables.forEach((tag, table) -> {
            byte[] stored = deflatedIfSmaller(table.toByteArray());
            list.tag(tag).ints(start + data.size(), stored.length, table.size(), 0);
            data.bytes(stored).padded();
        });
        Out file = new Out().tag("wOFF").ints(1 << 16, start + data.size()).shorts(tables.size(), 0);
        file.ints(ttf().length, 1 << 16, 0, 0, 0, 0, 0);
        return file.bytes(list.toByteArray()).bytes(data.toByteArray()).toByteArray();
    }

    /** Returns where a table starts in a TTF. */
    static int offsetOf(byte[] ttf, String tag) {
        return ByteBuffer.wrap(ttf).getInt(new String(ttf, StandardCharsets.ISO_8859_1).indexOf(tag) + 8);
    }

    private static byte[] deflatedIfSmaller(byte[] plain) {
        Deflater deflater = new Deflater();
        deflater.setInput(plain);
        deflater.finish();
        byte[] packed = new byte[plain.length];
        int length = deflater.deflate(packed);
        deflater.end();
        return length < plain.length ? Arrays.copyOf(packed, length) : plain;
    }

    private byte[] placedAt(int offset) {
        Map<String, Out> tables = tables();
        Out file = new Out().ints(1 << 16).shorts(tables.size(), 0, 0, 0);
        Out data = new Out();
        tables.forEach((tag, table) -> {
            file.tag(tag).ints(0, offset + 12 + 16 * tables.size() + data.size(), table.size());
            data.bytes(table.toByteArray()).padded();
        });
        return file.bytes(data.toByteArray()).toByteArray();
    }

    private Map<String, Out> tables() {
        Map<String, Out> tables = new TreeMap<>(extraTables);
        Out head = new Out().ints(1 << 16, 0, 0, 0x5f0f3cf5).shorts(3, 1000).ints(0, 0, 0, 0);
        tables.put("head", head.shorts(0, -200, 1000, 800, 0, 8, 2, 1, 0));
        tables.put(
                "hhea",
                new Out().shorts(1, 0, 800, -200, 100, 1000, 0, 0, 1000, 1, 0, 0, 0, 0, 0, 0, 0, glyphs.size()));
        tables.put("maxp", new Out().shorts(1, 0, glyphs.size(), 64, 1, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0));
        Out map = new Out().shorts(0, 1, 3, 10).ints(12).shorts(12, 0);
        map.ints(16 + 12 * characters.size(), 0, characters.size());
        characters.forEach((character, glyph) -> map.ints(character, character, glyph));
        tables.put("cmap", map);
        byte[] name = family.getBytes(StandardCharsets.UTF_16BE);
        Out names = new Out().shorts(0, 3, 42);
        names.shorts(3, 1, language, 1, name.length, 0).shorts(3, 1, language, 4, name.length, 0);
        names.shorts(3, 1, ENGLISH, STYLE_NAME, 8, name.length);
        tables.put("name", names.bytes(name).bytes("Wide".getBytes(StandardCharsets.UTF_16BE)));
        Out advances = new Out();
        Out places = new Out().ints(0);
        Out outlines = new Out();
        for (Glyph glyph : glyphs) {
            advances.shorts(glyph.advance, glyph.least(0));
            places.ints(outlines.bytes(outlineOf(glyph)).padded().size());
        }
        tables.putAll(Map.of("hmtx", advances, "loca", places, "glyf", outlines));
        return tables;
    }

    private static byte[] outlineOf(Glyph glyph) {
        int count = glyph.points.length / 2;
        if (count == 0) {
            return new byte[0];
        }
        Out outline = new Out().shorts(1, glyph.least(0), glyph.least(1), glyph.most(0), glyph.most(1), count - 1, 0);
        IntStream.range(0, count).forEach(onCurve -> outline.write(1));
        for (int axis = 0; axis < 2; axis++) {
            int previous = 0;
            for (int value : glyph.along(axis).toArray()) {
                outline.shorts(value - previous);
                previous = value;
            }
        }
        return outline.toByteArray();
    }
}

package rgame.assets.font;

import static java.nio.charset.StandardCharsets.UTF_8;
import static rgame.assets.font.TrueType.box;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntBinaryOperator;
import rgame.assets.image.software.PngWriter;

/** One small bitmap font in each of its forms, and outline fonts of boxes. */
final class Samples {
    /** The page: an L for A, and a T for V. */
    static final String[] INK = {"#...###.", "#....#..", "#....#..", "###..#.."};

    /** "AV" as that font draws it. */
    static final String AV = """
            ........
            #..###..
            #...#...
            #...#...
            ###.#...
            ........
            """;

    static final String TEXT = """
            info face="Tiny & Co" size=-4 charset="" unicode=1 padding=0,0,0,0
            common lineHeight=6 base=5 scaleW=8 scaleH=4 pages=1 packed=0
            page id=0 file="page.png"
            chars count=3
            char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=2 page=0 chnl=15
            char id=65 x=0 y=0 width=3 height=4 xoffset=0 yoffset=1 xadvance=4 page=0 chnl=15
            char id=86 x=4 y=0 width=3 height=4 xoffset=0 yoffset=1 xadvance=4 page=0 chnl=15
            kernings count=1
            kerning first=65 second=86 amount=-1
            """;

    static final String XML = """
            <?xml version="1.0"?>
            <font>
              <info face="Tiny &amp; Co" size="4"/>
              <common lineHeight="6" base="5" scaleW="8" scaleH="4"/>
              <pages><page id="0" file="page.png"/></pages>
              <chars count="3">
                <!-- <char id="66"/> -->
                <char id="32" x="0" y="0" width="0" height="0" xoffset="0" yoffset="0" xadvance="2"/>
                <char id='65' x='0' y='0' width='3' height='4' xoffset='0' yoffset='1' xadvance='4'></char>
                <char id="86" x="4" y="0" width="3" height="4"
                      xoffset = "0" yoffset="1" xadvance="4.0"/>
              </chars>
              <kernings><kerning first="65" second="86" amount="-1"/></kernings>
            </font>
            """;

    private static final String JSON_GLYPHS = """
            [{"id": 32, "x": 0, "y": 0, "width": 0, "height": 0, "xadvance": 2},
             {"id": 65, "x": 0, "y": 0, "width": 3, "height": 4, "yoffset": 1, "xadvance": 4},
             {"id": 86, "x": 4, "y": 0, "width": 3, "height": 4, "yoffset": 1, "xadvance": 4}]""";

    static final String JSON = """
            {"pages": ["page.png"], "info": {"face": "Tiny & Co", "size": 4, "charset": ["A", "V"]},
             "common": {"lineHeight": 6, "base": 5}, "kernings": [{"first": 65, "second": 86, "amount": -1}],
             "chars":""" + JSON_GLYPHS + "}";

    static final String NESTED_JSON = """
            {"font": {"pages": {"page": {"id": "0", "file": "page.png"}}, "info": {"face": "Tiny & Co", "size": "4"},
             "common": {"lineHeight": "6", "base": "5"}, "kernings": {"kerning": {"first": 65, "second": 86, "amount": -1}},
             "chars": {"char":""" + JSON_GLYPHS + "}}}";

    static final String EMS_UPWARDS = """
            {"atlas": {"type": "hardmask", "size": 4, "width": 8, "height": 4, "yOrigin": "bottom"}, "name": "Tiny & Co",
             "metrics": {"emSize": 1, "lineHeight": 1.5, "ascender": 1.25},
             "kerning": [{"unicode1": 65, "unicode2": 86, "advance": -0.25}],
             "glyphs": [{"unicode": 32, "advance": 0.5},
              {"unicode": 65, "advance": 1, "planeBounds": {"left": 0, "top": 1}, "atlasBounds": {"left": 0, "bottom": 0, "right": 3, "top": 4}},
              {"unicode": 86, "advance": 1, "planeBounds": {"left": 0, "top": 1}, "atlasBounds": {"left": 4, "bottom": 0, "right": 7, "top": 4}}]}
            """;

    static final String EMS_DOWNWARDS = EMS_UPWARDS
            .replace("\"yOrigin\": \"bottom\"", "\"yOrigin\": \"top\"")
            .replace("1.25", "-1.25")
            .replace("\"top\": 1", "\"top\": -1")
            .replace("\"bottom\": 0", "\"bottom\": 4")
            .replace("\"top\": 4", "\"top\": 0");

    static final int FIRST_IDEOGRAPH = 0x4e00;
    static final int IDEOGRAPHS = 400;

    private Samples() {}

    /** Returns good fonts by their paths. The bitmap ones need {@link #page} as page.png. */
    static Map<String, byte[]> fonts() {
        Map<String, byte[]> fonts = new TreeMap<>();
        Map.of(
                        "text.fnt",
                        TEXT,
                        "xml.fnt",
                        XML,
                        "lists.json",
                        JSON,
                        "nested.json",
                        NESTED_JSON,
                        "page.json",
                        EMS_UPWARDS)
                .forEach((path, text) -> fonts.put(path, text.getBytes(UTF_8)));
        fonts.put("binary.fnt", binary());
        fonts.put("boxes.ttf", latin().ttf());
        fonts.put("boxes.woff", latin().woff());
        fonts.put("both.ttc", TrueType.collection(latin(), eastern()));
        return fonts;
    }

    static byte[] binary() {
        ByteBuffer file = ByteBuffer.allocate(256).order(ByteOrder.LITTLE_ENDIAN);
        file.put("BMF\3".getBytes(UTF_8));
        file.put((byte) 1).putInt(24).putShort((short) -4).put((byte) 0x40).put(new byte[11]);
        file.put("Tiny & Co\0".getBytes(UTF_8));
        shorts(file.put((byte) 2).putInt(15), 6, 5, 8, 4, 1).put(new byte[5]);
        file.put((byte) 3).putInt(9).put("page.png\0".getBytes(UTF_8));
        file.put((byte) 4).putInt(60);
        shorts(file.putInt(' '), 0, 0, 0, 0, 0, 0, 2, 0xf00);
        shorts(file.putInt('A'), 0, 0, 3, 4, 0, 1, 4, 0xf00);
        shorts(file.putInt('V'), 4, 0, 3, 4, 0, 1, 4, 0xf00);
        shorts(file.put((byte) 5).putInt(10).putInt('A').putInt('V'), -1);
        byte[] bytes = new byte[file.flip().remaining()];
        file.get(bytes);
        return bytes;
    }

    private static ByteBuffer shorts(ByteBuffer file, int... values) {
        for (int value : values) {
            file.putShort((short) value);
        }
        return file;
    }

    static boolean isInk(int x, int y) {
        return x >= 0 && x < 8 && y >= 0 && y < 4 && INK[y].charAt(x) == '#';
    }

    static byte[] page() {
        return png(8, 4, (x, y) -> isInk(x, y) ? 0xffffffff : 0);
    }

    static byte[] png(int width, int height, IntBinaryOperator argbAt) {
        ByteBuffer rgba = ByteBuffer.allocate(4 * width * height);
        for (int i = 0; i < width * height; i++) {
            rgba.putInt(Integer.rotateLeft(argbAt.applyAsInt(i % width, i / width), 8));
        }
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try {
            PngWriter.write(width, height, rgba.flip(), png);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return png.toByteArray();
    }

    /** Returns a page of 32x32 that holds the distances from a disc of radius 10 in its middle, over a range of 4. */
    static byte[] discField(boolean inAlpha) {
        return png(32, 32, (x, y) -> {
            double inside = 10 - Math.hypot(x - 15.5, y - 15.5);
            int value = (int) Math.round(255 * Math.max(0, Math.min(1, 0.5 + inside / 4)));
            return inAlpha ? value << 24 | 0xffffff : 0xff000000 | value * 0x010101;
        });
    }

    static String discFont(String fieldLine) {
        return "info size=32\ncommon lineHeight=32 base=32\n" + fieldLine + "\npage id=0 file=disc.png\n"
                + "char id=111 x=0 y=0 width=32 height=32 xadvance=32\n";
    }

    /** At size 10, a small letter is a box of 4x5 that advances by 5, as a space does. */
    static TrueType latin() {
        TrueType font = new TrueType("Boxes").glyph(' ', 500).glyph('-', 300, box(0, 200, 200, 300));
        for (char letter = 'a'; letter <= 'z'; letter++) {
            font.glyph(letter, 500, box(0, 0, 400, 500));
        }
        return font.glyph('A', 700, box(100, 0, 600, 700))
                .glyph('V', 700, box(100, -200, 600, 300))
                .glyph('O', 800, 0, 350, 350, 700, 700, 350, 350, 0)
                .kerning('A', 'V', -100);
    }

    /** Hebrew's alef is tall and its bet low, Arabic's beh narrows at the start of a word, and ideographs are square. */
    static TrueType eastern() {
        TrueType font = new TrueType("Eastern")
                .glyph(' ', 200)
                .glyph('א', 200, box(0, 0, 100, 700))
                .glyph('ב', 200, box(0, 0, 100, 100))
                .glyph('ب', 900, box(0, 0, 900, 100))
                .form("arab", "init", 'ب', 300, box(0, 0, 300, 200));
        for (int i = 0; i < IDEOGRAPHS; i++) {
            font.glyph(FIRST_IDEOGRAPH + i, 1000, box(i % 9 * 100, 0, 900, 100 + i % 7 * 100));
        }
        return font;
    }

    static String ideographs() {
        StringBuilder all = new StringBuilder();
        for (int i = 0; i < IDEOGRAPHS; i++) {
            all.appendCodePoint(FIRST_IDEOGRAPH + i);
        }
        return all.toString();
    }
}

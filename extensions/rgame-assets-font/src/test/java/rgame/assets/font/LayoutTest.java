package rgame.assets.font;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.assets.font.TextLayout.Line;
import rgame.assets.image.Canvas;
import rgame.assets.image.Typesetter;
import rgame.assets.image.software.SoftwareCanvas;

class LayoutTest {
    private final Media media = new Media();
    private final Font latin = media.font("boxes.ttf");
    private final SizedFont font = latin.withFallback(media.font("eastern.ttf")).at(10);

    @AfterEach
    void close() {
        media.close();
    }

    private static List<String> textsOf(TextLayout layout) {
        return layout.lines().stream().map(Line::text).toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            one two three;    35;  one two|three
            one two three;    34;  one|two|three
            'one   two  ';    15;  one|two
            '  one two';      30;  '  one|two'
            abcdefg hi;       15;  abc|def|g|hi
            well-known;       30;  well-|known
            dun\u00adgeon;    25;  dun-|geon
            dun\u00adgeon;    35;  dun\u00adgeon
            a no\u00a0gap;    30;  a|no\u00a0gap
            ab\u200bcd;       15;  ab\u200b|cd
            一丁丂七丄;        25;  一丁|丂七|丄
            ab;               0;   a|b
            """)
    void wraps(String text, double width, String lines) {
        assertThat(String.join("|", textsOf(font.layout(text, width)))).isEqualTo(lines);
    }

    @Test
    void breaksAtEveryKindOfLineEnd() {
        TextLayout layout = font.layout("a\r\nbb\r\rc\u2028d\n");
        assertThat(textsOf(layout)).containsExactly("a", "bb", "", "c", "d", "");
        assertThat(layout.width()).isEqualTo(10);
        assertThat(layout.height()).isEqualTo(66);
        assertThat(font.layout("").lines()).containsExactly(new Line("", 0, 0, 0));
    }

    @Test
    void tabsGoToStopsAndOtherControlsAreLeftOut() {
        assertThat(font.width("a\tb")).isEqualTo(25);
        assertThat(font.width("abcd\t\tb")).isEqualTo(65);
        assertThat(font.width("a\u0007b")).isEqualTo(10);
    }

    @ParameterizedTest
    @CsvSource({"START, 0, 36", "END, 30, 0", "LEFT, 0, 0", "CENTER, 15, 18", "RIGHT, 30, 36", "JUSTIFY, 0, 36"})
    void alignsEachParagraphByItsDirection(Align align, double latinX, double hebrewX) {
        assertThat(font.layout("ab\nאב", 40, align).lines())
                .containsExactly(new Line("ab", latinX, 0, 10), new Line("אב", hebrewX, 11, 4));
    }

    @Test
    void justifiesAllLinesButTheLast() {
        TextLayout layout = font.layout("a b c de f", 31, Align.JUSTIFY);
        assertThat(layout.lines()).extracting(Line::width).containsExactly(31.0, 20.0);
        assertThat(Media.art(layout, 31, 4)).endsWith("####.........####.........####.\n");
    }

    @Test
    void rightToLeftTextRunsBackwardsAmidOtherText() {
        // Alef is the tall one, so it alone shows in the second row.
        assertThat(Media.art(font.layout("aאבa"), 14, 2)).endsWith(".......#......\n");
        assertThat(Media.art(font.layout("אבA"), 11, 2)).endsWith(".#####...#.\n");
        assertThat(textsOf(font.layout("אא בב", 5))).containsExactly("אא", "בב");
    }

    @Test
    void aBitmapFontRunsRightToLeftAndKernsWhatStandsSideBySide() {
        media.put("he.fnt", Samples.TEXT.replace("=65", "=1489").replace("=86", "=1488"));
        assertThat(Media.art(media.font("he.fnt").at(4).layout("אב"), 8, 6)).isEqualTo(Samples.AV);
    }

    @Test
    void fallbacksOfAnyKindShareTheBaseline() {
        Font chain =
                media.font("eastern.ttf").withFallback(media.font("text.fnt")).withFallback(latin);
        assertThat(chain.has('z')).isTrue();
        assertThat(chain.has('Z')).isFalse();
        assertThat(chain.at(20).width("אAa")).isEqualTo(4 + 20 + 10);
        String[] rows = Media.art(chain.at(20).layout("אAa"), 34, 18).split("\n", -1);
        assertThat(rows[15]).isEqualTo("###############.....########..##..");
        assertThat(rows[16]).doesNotContain("#");
    }

    @Test
    void anyTextWrapsWithinItsWidthAndLosesNothing() {
        Random random = new Random(7);
        int[] alphabet =
                "aaabAVAV    -אב ب一丁😀\u0301\u200d\t\ud800".codePoints().toArray();
        for (Font each :
                List.of(latin.withFallback(media.font("eastern.ttf")), media.font("text.fnt"), Font.builtIn())) {
            for (int round = 0; round < 400; round++) {
                StringBuilder text = new StringBuilder();
                random.ints(random.nextInt(60), 0, alphabet.length).forEach(i -> text.appendCodePoint(alphabet[i]));
                double width = 45 + random.nextInt(80);
                TextLayout layout = each.at(10)
                        .layout(text.toString(), width, List.of(Align.values()).get(round % 6));
                assertThat(layout.width()).as("%s in %s", text, width).isLessThanOrEqualTo(width + 1e-5);
                assertThat(String.join("", textsOf(layout)).replaceAll("\\s", ""))
                        .isEqualTo(text.toString().replaceAll("\\s", ""));
            }
        }
    }

    @Test
    void setsTextInAnArea() {
        SoftwareCanvas canvas = new SoftwareCanvas(12, 14);
        Typesetter.Style style = new Typesetter.Style("any", 10, true, false, true, false, true);
        latin.set("a", style, new Typesetter.Area(11, 14, true, 1, 1, false)).draw(canvas, 0, 0, Canvas.WHITE);
        assertThat(Media.art(canvas))
                .isEqualTo("............\n".repeat(6) + "......#####.\n".repeat(5)
                        + "............\n......#####.\n............\n");
    }

    @Test
    void italicsLeanToTheRight() {
        SoftwareCanvas canvas = new SoftwareCanvas(100, 100);
        Typesetter.Style style = new Typesetter.Style("any", 100, false, true, false, false, true);
        latin.set("A", style, new Typesetter.Area(1, 1, false, 0, 0, false)).draw(canvas, 0, 0, Canvas.WHITE);
        String[] rows = Media.art(canvas).split("\n", -1);
        assertThat(rows[20].indexOf('#') - rows[70].indexOf('#')).isEqualTo(10);
    }

    @Test
    void theBuiltInFontNeedsNothingAndGrowsInWholeSteps() {
        assertThat(Media.art(Font.builtIn().at(10).layout("Lí?"), 13, 9)).isEqualTo("""
                .............
                #....#..###..
                #......#...#.
                #....#.....#.
                #....#...##..
                #....#...#...
                #....#.......
                ####.#...#...
                .............
                """);
        assertThat(Font.builtIn().at(24).lineHeight()).isEqualTo(22);
    }

    @ParameterizedTest
    @ValueSource(strings = {"boxes.ttf", "text.fnt", "eastern.ttf"})
    void theSpecimenStaysInItsBounds(String path) {
        Font shown = media.font(path);
        SoftwareCanvas canvas =
                new SoftwareCanvas(shown.bounds().width() + 20, shown.bounds().height() + 20);
        shown.draw(canvas, 0);
        assertThat(Media.count(Media.art(canvas), '#'))
                .isEqualTo((long) shown.bounds().width() * shown.bounds().height());
        assertThat(IntStream.range(0, canvas.width() * canvas.height())
                        .map(i -> canvas.argb(i % canvas.width(), i / canvas.width())))
                .contains(Canvas.WHITE);
    }

    @Test
    void refusesSizesAndWidthsThatMeanNothing() {
        assertThatThrownBy(() -> latin.at(0)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> font.layout("a", Double.NaN)).isInstanceOf(IllegalArgumentException.class);
    }
}

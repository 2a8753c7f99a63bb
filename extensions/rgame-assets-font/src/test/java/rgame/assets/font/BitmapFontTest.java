package rgame.assets.font;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static rgame.assets.font.Samples.TEXT;
import static rgame.assets.font.Samples.XML;
import static rgame.assets.font.Samples.isInk;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import rgame.assets.image.Filter;
import rgame.assets.image.software.SoftwareCanvas;
import rgame.core.AssetKey;

class BitmapFontTest {
    private final Media media = new Media();

    @AfterEach
    void close() {
        media.close();
    }

    private void assertIsTheSample(String path) {
        Font font = media.font(path);
        assertThat(font.naturalSize()).isEqualTo(4);
        assertThat(font.at(4).base()).isEqualTo(5);
        assertThat(font.at(4).width("AV A")).isEqualTo(13);
        assertThat(Media.art(font.at(4).layout("AV"), 8, 6)).isEqualTo(Samples.AV);
    }

    @ParameterizedTest
    @ValueSource(strings = {"text.fnt", "xml.fnt", "binary.fnt", "lists.json", "nested.json", "page.json"})
    void everyFormGivesTheSameFont(String path) {
        assertIsTheSample(path);
        assertThat(media.font(path).family()).isEqualTo("Tiny & Co");
        assertThat(media.facts(path)).isEqualTo(media.facts("text.fnt"));
        assertThat(media.assets.tools().typesOf(path)).startsWith("font");
    }

    @Test
    void describesItself() {
        assertThat(media.facts("text.fnt").toString())
                .startsWith(
                        "{kind=bitmap, pages=1, family=Tiny & Co, naturalSize=4, lineHeight=6, base=5, characters=3")
                .contains("A={advance=4, page=0, width=3, height=4, offsetX=0, offsetY=1, crc32=", "kerning={AV=-1}");
    }

    static Stream<byte[]> asPeopleSaveIt() {
        String embedded = "data:image/png;base64," + Base64.getEncoder().encodeToString(Samples.page());
        return Stream.concat(
                Stream.of(
                                "\ufeff" + TEXT.replace("\n", "\r\n\r\n"),
                                TEXT.replace('\n', '\r').replace(" x", "\tx"),
                                TEXT.toUpperCase(Locale.ROOT),
                                TEXT.replace("chnl=15", "letter=\"\"\" chnl=15 more=\"x=9\""),
                                TEXT.replace("charset=\"\" unicode=1", "charset= unicode="),
                                TEXT.replace("xadvance=4", "xadvance=4,0").replace("count=3", "count=-1"),
                                TEXT.replace("page.png", "C:\\Users\\Art\\page.png"),
                                TEXT.replace("page.png", embedded),
                                TEXT.replace("count=3", "count=3\nchar id=65 x=4 y=0 width=1 height=1 xadvance=9"),
                                XML.replace("<char id=\"32\"", "<char letter=\"\"\" a=\"<\" b=\">\" c=\"&\" id=\"32\""),
                                "\n<!DOCTYPE font>" + XML.replace("\n", ""))
                        .map(text -> text.getBytes(UTF_8)),
                Stream.of(
                        ("\ufeff" + TEXT).getBytes(UTF_16LE),
                        ("\ufeff" + XML).getBytes(StandardCharsets.UTF_16BE),
                        ("\ufeff" + Samples.JSON).getBytes(UTF_16LE),
                        TEXT.replace("Tiny", "Très").getBytes(ISO_8859_1)));
    }

    @ParameterizedTest
    @MethodSource
    void asPeopleSaveIt(byte[] file) {
        media.put("saved.fnt", file);
        assertIsTheSample("saved.fnt");
    }

    @Test
    void emsMayRunDownwardsAndFontsMayShareAnAtlas() {
        media.put("down.json", Samples.EMS_DOWNWARDS).put("down.png", Samples.page());
        assertIsTheSample("down.json");
        String other = Samples.EMS_UPWARDS.replace("Tiny & Co", "Tall").replace("1.5", "3");
        String atlas = Samples.EMS_UPWARDS.substring(0, Samples.EMS_UPWARDS.indexOf("\"name\""));
        media.put("two.json", atlas + "\"variants\": [" + Samples.EMS_UPWARDS + "," + other + "]}");
        media.put("two.png", Samples.page());
        assertIsTheSample("two.json");
        assertThat(media.font("two.json#Tall").at(4).lineHeight()).isEqualTo(12);
    }

    @Test
    void aRenamedPageIsFoundByTheFontsName() {
        media.put("ui/new.fnt", TEXT.replace("page.png", "old.png")).put("ui/new.png", Samples.page());
        assertIsTheSample("ui/new.fnt");
    }

    @Test
    void anOpaquePageHasItsCoverageAsGrey() {
        media.put("page.png", Samples.png(8, 4, (x, y) -> isInk(x, y) ? 0xffffffff : 0xff000000));
        assertIsTheSample("text.fnt");
    }

    @ParameterizedTest
    @CsvSource({"1, 0, 2, 8", "4, 16, 8, 24"})
    void glyphsMayBePackedIntoChannels(int channelOfA, int shiftOfA, int channelOfV, int shiftOfV) {
        media.put(
                "page.png",
                Samples.png(
                        4,
                        4,
                        (x, y) -> (isInk(x, y) ? 0xff << shiftOfA : 0) | (isInk(x + 4, y) ? 0xff << shiftOfV : 0)));
        media.put(
                "packed.fnt",
                TEXT.replace("packed=0", "packed=1")
                        .replace("chnl=15\nchar id=86 x=4", "chnl=" + channelOfA + "\nchar id=86 x=0")
                        .replace("chnl=15\nkernings", "chnl=" + channelOfV + "\nkernings"));
        assertIsTheSample("packed.fnt");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPageMayBeATrimmedRegionOfAnAtlas(boolean rotated) {
        media.put(
                "ui/skin.png",
                Samples.png(16, 16, (x, y) -> (rotated ? isInk(9 - y, x - 2) : isInk(x - 2, y - 3)) ? -1 : 0));
        media.put(
                "ui/skin.atlas",
                "skin.png\nsize:16,16\nfont\nindex:0\nbounds:2,3,7,4\noffsets:5,0,40,6\nrotate:" + rotated + "\n");
        media.put("ui/other.atlas", "gone.png\nsize:16,16\nbutton\nbounds:0,0,4,4\n");
        media.put(
                "ui/font.fnt",
                TEXT.replace("page.png", "font_0.png")
                        .replace("65 x=0 y=0", "65 x=5 y=2")
                        .replace("86 x=4 y=0", "86 x=9 y=2"));
        assertIsTheSample("ui/font.fnt");
        assertThat(media.facts("ui/font.fnt")).isEqualTo(media.facts("text.fnt"));
    }

    @ParameterizedTest
    @CsvSource({
        "distanceField fieldType=msdf distanceRange=4, false",
        "distanceField fieldType=sdf distanceRange=4, false",
        "distanceField fieldType=psdf distanceRange=4, true",
        "'', true"
    })
    void aDistanceFieldIsSharpAtAnySize(String fieldLine, boolean inAlpha) {
        media.put("disc.png", Samples.discField(inAlpha)).put("disc.fnt", Samples.discFont(fieldLine));
        AssetKey<Font> key = AssetKey.of(Font.class, "disc.fnt");
        Font font = media.assets
                .get(fieldLine.isEmpty() ? key.with(new DistanceRange(4)) : key)
                .get();
        for (int size : new int[] {32, 100, 400}) {
            String art = Media.art(font.at(size).layout("o"), size, size);
            double radius = size * 10 / 32.0;
            assertThat((double) Media.count(art, '+')).isBetween(radius, 1.2 * 2 * Math.PI * radius);
            assertThat(Media.count(art, '#') + Media.count(art, '+') / 2.0)
                    .isCloseTo(Math.PI * radius * radius, withinPercentage(4));
        }
    }

    @Test
    void idsOfAWindowsCharacterSetBecomeUnicode() {
        media.put(
                "ru.fnt",
                TEXT.replace("charset=\"\" unicode=1", "charset=\"RUSSIAN\" unicode=0")
                        .replace("=86", "=198"));
        assertThat(Media.art(media.font("ru.fnt").at(4).layout("AЖ"), 8, 6)).isEqualTo(Samples.AV);
    }

    @Test
    void missingCharactersGetAStandIn() {
        media.put("odd.fnt", TEXT.replace("id=86", "id=-1").replace("id=32", "id=128512"));
        SizedFont font = media.font("odd.fnt").at(4);
        assertThat(Media.art(font.layout("Ж"), 3, 2)).isEqualTo("...\n###\n");
        assertThat(Media.art(font.layout("Ä"), 3, 2)).isEqualTo("...\n#..\n");
        assertThat(font.width("A\u0308\u200d")).isEqualTo(4);
        assertThat(font.width("😀")).isEqualTo(2);
        assertThat(font.width(" ")).isEqualTo(2);
    }

    @Test
    void aLetterAndItsAccentFindTheirOneGlyph() {
        media.put("e.fnt", TEXT.replace("=86", "=233"));
        assertThat(Media.art(media.font("e.fnt").at(4).layout("Ae\u0301"), 8, 6))
                .isEqualTo(Samples.AV);
    }

    @Test
    void staysCrispAtAnyPlaceAndTakesItsColour() {
        Font font = media.assets
                .get(AssetKey.of(Font.class, "text.fnt").with(Filter.LINEAR))
                .get();
        SoftwareCanvas canvas = new SoftwareCanvas(8, 6);
        font.at(4).draw(canvas, "AV", 0.3, -0.4, 0xff102030);
        assertThat(Media.art(canvas)).isEqualTo(Samples.AV);
        assertThat(canvas.argb(0, 1)).isEqualTo(0xff102030);
    }

    @Test
    void otherJsonXmlAndTextAreNotTakenForFonts() {
        Map.of(
                        "a.json",
                        "{\"font\": \"a.ttf\", \"atlas\": {\"type\": \"ui\"}}",
                        "a.xml",
                        "<font name='a'/>",
                        "a.txt",
                        "info: none")
                .forEach((path, text) -> assertThat(
                                media.put(path, text).assets.tools().typesOf(path))
                        .doesNotContain("font"));
        Map.of("b.xml", XML, "b.txt", TEXT, "b.json", Samples.JSON.substring(0, 250))
                .forEach((path, text) -> assertThat(
                                media.put(path, text).assets.tools().typesOf(path))
                        .startsWith("font"));
    }
}

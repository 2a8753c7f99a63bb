package rgame.assets.font;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static rgame.assets.font.Samples.TEXT;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rgame.assets.font.text.FontChain;
import rgame.core.AssetException;
import rgame.core.AssetManager;
import rgame.core.Limits;
import rgame.core.spi.Remark;

class RefusalTest {
    private final Media media = new Media();

    @AfterEach
    void close() {
        media.close();
    }

    private void assertRefuses(String path, String... words) {
        assertThatThrownBy(() -> media.font(path))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            65 x=0           | 65 x=left        | 6 | "x" of "left", which is not a number
            65 x=0           | 65 x=1e30        | 6 | out of range
            65 x=0           | 65 x=NaN         | 6 | out of range
            86 x=4           | 86               | 7 | the "char" entry has no "x"
            86 x=4           | 86 x=40          | 7 | reaches outside page.png, which is 8x4
            id=86            | id=2000000       | 7 | no character
            xadvance=4 page=0| xadvance=4 page=3| 6 | on page 3, which the font does not name
            lineHeight=6     | lineHeight=0     | 2 | not above 0
            page.png         | gone.png         | 3 | gone.png
            chars count=3    | distanceField fieldType=xsdf | 4 | "xsdf"
            """)
    void aFaultIsGivenAtItsLine(String good, String bad, int line, String problem) {
        media.put("bad.fnt", TEXT.replace(good, bad).replace("\n", "\r\n"));
        assertRefuses("bad.fnt", "bad.fnt:" + line, problem);
    }

    @Test
    void cutFilesAreCalledSo() {
        media.put("cut.xml", Samples.XML.substring(0, Samples.XML.indexOf("<kernings")));
        assertRefuses("cut.xml", "cut.xml:13", "truncated");
        for (String path : List.of("binary.fnt", "boxes.ttf", "boxes.woff", "both.ttc")) {
            byte[] whole = Samples.fonts().get(path);
            media.put(path, Arrays.copyOf(whole, whole.length - 5));
            assertRefuses(path, path, "truncated");
        }
    }

    @Test
    void otherFilesAreNamedForWhatTheyAre() {
        media.put("empty.ttf", "").put("page.ttf", "<!DOCTYPE html><html>404</html>");
        media.put("web.woff", "wOF2 and much more").put("old.fnt", "BMF\2");
        media.put("indices.json", Samples.EMS_UPWARDS.replace("\"unicode\"", "\"index\""));
        assertRefuses("empty.ttf", "empty");
        assertRefuses("page.ttf", "not a font");
        assertRefuses("web.woff", "WOFF2", "TTF");
        assertRefuses("old.fnt", "version 2");
        assertRefuses("indices.json", "indices.json:4", "-charset");
        assertRefuses("both.ttc#2", "no face \"2\"", "2 faces");
        assertRefuses("both.ttc#Estern", "Did you mean \"Eastern\"?");
    }

    @ParameterizedTest
    @CsvSource({
        "font-glyphs, text.fnt",
        "font-kerning-pairs, binary.fnt",
        "font-pages, xml.fnt",
        "inflated-size, boxes.woff"
    })
    void limitsHold(String limit, String path) {
        try (Media limited = new Media(AssetManager.builder().limits(Limits.DEFAULT.with(limit, 0)))) {
            assertThatThrownBy(() -> limited.font(path)).hasMessageContainingAll(path, limit);
        }
    }

    private List<Remark> remarksOn(String path) {
        return ((FontChain) media.font(path)).face().remarks();
    }

    @Test
    void aCheckFindsWhatLoadingLetsPass() {
        Samples.fonts()
                .keySet()
                .forEach(path -> assertThat(remarksOn(path)).as(path).isEmpty());
        media.put("short.fnt", TEXT.replace("count=3", "count=95"));
        assertThat(remarksOn("short.fnt"))
                .extracting(Remark::problem, Remark::line)
                .containsExactly(tuple("the font has 3 glyphs of the 95 it states", 4));
        media.put("scaled.fnt", TEXT.replace("scaleW=8 scaleH=4", "scaleW=4 scaleH=2"));
        assertThat(remarksOn("scaled.fnt")).singleElement().asString().contains("page.png is 8x4", "pages of 4x2");
        byte[] damaged = Samples.latin().ttf();
        ByteBuffer.wrap(damaged).putShort(TrueType.offsetOf(damaged, "glyf"), (short) 9999);
        media.put("damaged.ttf", damaged);
        assertThat(remarksOn("damaged.ttf"))
                .singleElement()
                .matches(Remark::isFault)
                .asString()
                .contains("glyph 0 is damaged");
        assertThat(Media.art(media.font("damaged.ttf").at(10).layout("?a"), 11, 4))
                .endsWith("......####.\n");
    }
}

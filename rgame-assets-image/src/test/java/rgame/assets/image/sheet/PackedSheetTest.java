package rgame.assets.image.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static rgame.assets.image.aseprite.AsepriteWriter.VISIBLE;
import static rgame.assets.image.sheet.Media.drawn;
import static rgame.assets.image.sheet.Media.letters;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import rgame.assets.image.Canvas;
import rgame.assets.image.Filter;
import rgame.assets.image.Frame;
import rgame.assets.image.Image;
import rgame.assets.image.SpriteSheet;
import rgame.assets.image.aseprite.AsepriteWriter;
import rgame.core.AssetException;

class PackedSheetTest {
    private static final String EVERY_FORMAT = "rgame.assets.image.sheet.Samples#packed";

    @RegisterExtension
    final Media media = Samples.media();

    @ParameterizedTest
    @MethodSource(EVERY_FORMAT)
    void aTrimmedAndTurnedFrameIsDrawnAsTheArtistDrewIt(String path) {
        Frame hero = media.sheet(path).frame("hero");

        assertThat(drawn(hero)).isEqualTo(Samples.UNTRIMMED);
        assertThat(drawn(5, 3, canvas -> hero.drawFlipped(canvas, 0, 0, true, false)))
                .isEqualTo(".cba./.fed./.....");
        assertThat(drawn(5, 3, canvas -> hero.drawFlipped(canvas, 0, 0, false, true)))
                .isEqualTo("...../.def./.abc.");
        assertThat(letters(hero.pixels(), 3)).isEqualTo("abc/def");
    }

    @ParameterizedTest
    @MethodSource(EVERY_FORMAT)
    void aByteOrderMarkAndWindowsLineEndsChangeNothing(String path) {
        media.text(path, "\uFEFF" + Samples.PACKED.get(path).replace("\n", "\r\n"));

        assertThat(drawn(media.sheet(path).frame("hero"))).isEqualTo(Samples.UNTRIMMED);
    }

    @ParameterizedTest
    @MethodSource(EVERY_FORMAT)
    void aFrameOutsideItsPageIsAnError(String path) {
        media.picture("page.png", "ab");

        assertThatThrownBy(() -> media.sheet(path))
                .hasMessageContainingAll(path + ":", "frame \"hero\"", "outside its page page.png (2x1)");
    }

    @Test
    void aFrameTurnsAndMirrorsAboutItsPivot() {
        Frame hero = media.sheet("hash.json").frame("hero");

        assertThat(drawn(3, 2, canvas -> hero.drawAtPivot(canvas, 0, 3))).isEqualTo("abc/def");
        assertThat(drawn(3, 2, canvas -> hero.drawAtPivot(canvas, 3, 3, -1, 1, 0, Canvas.WHITE)))
                .isEqualTo("cba/fed");
        assertThat(drawn(3, 3, canvas -> hero.drawAtPivot(canvas, 0, 0, 1, 1, Math.PI / 2, Canvas.WHITE)))
                .isEqualTo(".da/.eb/.fc");
    }

    @ParameterizedTest
    @CsvSource({
        "art/page.png, sheets/art/page.png",
        "G:\\\\work\\\\page.png, sheets/page.png",
        "/home/artist/page.png, sheets/page.png",
        "../../../page.png, sheets/page.png",
        "renamed.png, sheets/hero.png",
        "'', sheets/hero.png"
    })
    void theImageIsFoundAsNamedThenBesideThenByTheDescriptorsName(String named, String found) {
        media.picture("sheets/hero.png", "x").picture(found, Samples.PAGE);
        media.text("sheets/hero.json", Samples.PACKED.get("hash.json").replace("page.png", named));

        assertThat(drawn(media.sheet("sheets/hero.json").frame(0))).isEqualTo(Samples.UNTRIMMED);
    }

    @Test
    void theDescriptorsNameNeverStandsInForOneOfSeveralPages() {
        media.picture("two.png", "a").text("two.atlas", "two.png\na\nbounds:0,0,1,1\n\ntwo2.png\nb\nbounds:0,0,1,1");

        assertThatThrownBy(() -> media.sheet("two.atlas")).hasMessageContainingAll("two.atlas:5", "two2.png");
    }

    @Test
    void numberedRegionsPlayInOrderAcrossPages() {
        media.picture("more.png", "z").text("walk.atlas", """
                page.png
                filter: MipMapLinearLinear, Linear
                walk
                  index: 10
                  bounds: 0, 0, 1, 1
                walk
                  index: 2
                  bounds: 1, 0, 1, 1

                more.png
                walk
                  index: 9
                  bounds: 0, 0, 1, 1
                """);

        SpriteSheet sheet = media.sheet("walk.atlas");

        assertThat(sheet.animation("walk").frames()).map(Media::drawn).containsExactly("b", "z", "a");
        assertThat(drawn(sheet.frame("walk"))).isEqualTo("b");
        assertThat(drawn(sheet.frame("walk_9"))).isEqualTo("z");
        assertThat(sheet.pages()).map(Image::filter).containsExactly(Filter.LINEAR, Filter.NEAREST);
    }

    @Test
    void aPremultipliedPageIsConverted() {
        byte[] faint = new AsepriteWriter(1, 1, 32)
                .layer(VISIBLE)
                .cel(0, 0, 0, 1, 0x33000011)
                .bytes();
        media.file("faint.ase", faint).text("faint.atlas", "faint.ase\npma:true\ndot\nbounds:0,0,1,1");

        assertThat(media.sheet("faint.atlas").frame("dot").page().argb(0, 0)).isEqualTo(0x33550000);
    }

    @Test
    void anOldAtlasThatIsCutInsideARegionSaysSo() {
        media.text("old.pack", Samples.PACKED.get("old.pack") + "next\n rotate: false\n xy: 0, 0\n size: 1, 1\n");

        assertThatThrownBy(() -> media.sheet("old.pack")).hasMessageContainingAll("truncated", "region \"next\"");
    }

    @Test
    void theOtherFilesOfAMultipackAreFollowed() {
        String pack = "{'frames': {'%s': {'frame': {'x': 0, 'y': 0, 'w': 1, 'h': 1}}}, 'animations': {%s},"
                + " 'meta': {'image': '%s', 'related_multi_packs': ['%s']}}";
        media.text("pack-0.json", pack.formatted("first", "'both': ['second', 'first']", "page.png", "pack-1.json"));
        media.text("pack-1.json", pack.formatted("second", "", "more.png", "pack-0.json"))
                .picture("more.png", "z");

        assertThat(media.sheet("pack-1.json").animation("both").frames())
                .map(Media::drawn)
                .containsExactly("z", "a");
    }

    @Test
    void starlingFramesShareTheirSymbolsPivotAndFormASequence() {
        media.text("run.xml", """
                <TextureAtlas imagePath='page.png'>
                  <SubTexture name='run0000' x='0' y='0' width='1' height='1' pivotX='0.5' pivotY='1'/>
                  <SubTexture name='run0001' x='1' y='0' width='1' height='1'/>
                  <SubTexture name='hop10' x='2' y='0' width='1' height='1'/>
                  <SubTexture name='hop9' x='3' y='0' width='1' height='1'/>
                </TextureAtlas>""");

        SpriteSheet sheet = media.sheet("run.xml");

        assertThat(sheet.frames()).map(Frame::pivotX).containsExactly(0.5, 0.5, 0.0, 0.0);
        assertThat(sheet.sequence("hop", 4).frames()).map(Frame::name).containsExactly("hop9", "hop10");
        assertThat(sheet.sequence("hop", 4).seconds()).isEqualTo(0.5);
    }

    @Test
    void aControlCharacterInTheDoctypeIsAFaultOfTheFile() {
        media.text("control.xml", "<!DOCTYPE a [\1]><TextureAtlas/>");

        assertThatThrownBy(() -> media.sheet("control.xml")).hasMessageContaining("not valid XML");
    }

    @Test
    void xmlEntitiesAreNotExpanded() {
        media.text("entity.xml", "<!DOCTYPE a [<!ENTITY e 'page.png'>]><TextureAtlas imagePath='&e;'></TextureAtlas>");

        assertThatThrownBy(() -> media.sheet("entity.xml")).hasMessageContainingAll("entity.xml:1", "not valid XML");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            old.pack     | xy: 5, 0        | xy: 5       | old.pack:8: region "hero": "xy" must be 2 whole numbers
            old.pack     | xy: 5, 0        | xy: 5, 0, 0 | "xy" must be 2 whole numbers
            old.pack     | xy: 5, 0        | xy: 5 0     | "xy" must be 2 whole numbers
            old.pack     | xy: 5, 0        | xy: 5, -    | "xy" must be 2 whole numbers
            old.pack     | xy: 5, 0        | xy: 5.5, 0  | "xy" must be 2 whole numbers
            old.pack     | xy: 5, 0        | xy: 5, 4294967296 | "xy" must be 2 whole numbers
            old.pack     | xy: 5, 0        | xy:+5 , -1  | at 5, -1) lies outside its page
            old.pack     | rotate: true    | rotate: 45  | "rotate" must be true, false, 0, 90, 180 or 270
            old.pack     | size: 3, 2      | sise: 3, 2  | region "hero" has neither "bounds" nor
            old.pack     | index: -1       | xy: 0, 0    | region "hero" has "xy" twice
            starling.xml | x='3'           | x='3.5'     | frame "hero": "x" must be a whole number
            starling.xml | </TextureAtlas> | </Text      | the XML is truncated
            starling.xml | SubTexture      | sprite      | the atlas has no <SubTexture>
            hash.json    | ['hero']        | ['heron']   | animation "a" plays "heron", which is no frame
            hash.json    | 'w': 5          | 'w': -5     | in an untrimmed picture of -5x3
            """)
    void aFaultIsNamed(String path, String good, String bad, String words) {
        media.text(path, Samples.PACKED.get(path).replace(good, bad));

        assertThatThrownBy(() -> media.sheet(path))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining(words);
    }

    @Test
    void itIsDescribedByItsUprightPixels() {
        String described = new SheetLoader().describe(media.sheet("half.atlas")).toString();

        assertThat(described)
                .isEqualTo("{frames=[{name=hero, page=0, x=7, y=0, width=3, height=2, rotated=true, offsetX=1,"
                        + " offsetY=0, sourceWidth=5, sourceHeight=3, crc32=7fa9b3b1}], animations={hero=[0]}}");
    }

    @Test
    void aFileCutInsideItsDoctypeIsTruncated() {
        media.text("cut.xml", "<!DOCTYPE TextureAtlas [<!ENTITY e");

        assertThatThrownBy(() -> media.sheet("cut.xml")).hasMessageContaining("truncated");
    }

    @Test
    void aFrameIsAViewOfItsPageUnlessItIsTurned() {
        Frame upright = media.sheet("upright.atlas").frame("hero");

        assertThat(Media.letters(upright.image().pixels(), 3)).isEqualTo("abc/def");
        assertThat(upright.image().whole()).isSameAs(upright.page());
        assertThatThrownBy(media.sheet("hash.json").frame("hero")::image).hasMessageContainingAll("hero", "turned");
    }
}

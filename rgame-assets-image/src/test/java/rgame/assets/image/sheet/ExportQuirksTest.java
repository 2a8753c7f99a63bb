package rgame.assets.image.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rgame.assets.image.Frame;
import rgame.assets.image.Picture.Bounds;
import rgame.assets.image.SpriteSheet;
import rgame.core.AssetManager;
import rgame.core.spi.Remark;

/** What real exporters write that a plain reading gets wrong, and what {@code check} says of exports. */
class ExportQuirksTest {
    @RegisterExtension
    final Media media = Samples.media();

    /** Exports frames of one pixel as a hash. Tags are written as {@code name:from:to}. */
    private SpriteSheet export(String frameNames, String tags, String slices) {
        List<String> names = List.of(frameNames.split(",", -1));
        String frames = IntStream.range(0, names.size())
                .mapToObj(i -> "'%s': {'frame': {'x': %d, 'y': 0, 'w': 1, 'h': 1}}".formatted(names.get(i), i))
                .collect(Collectors.joining(","));
        String frameTags = tags.replaceAll("(\\w+):(\\d+):(-?\\d+)", "{'name': '$1', 'from': $2, 'to': $3},");
        String meta = "{'image': 'page.png', 'frameTags': [" + frameTags + "], 'slices': [" + slices + "]}";
        return media.text("a.json", "{'frames': {" + frames + "}, 'meta': " + meta + "}")
                .sheet("a.json");
    }

    private List<Remark> review(String path) {
        List<Remark> remarks = new ArrayList<>();
        AssetManager assets = media.open();
        assets.addLoader(Boolean.class, "review", context -> remarks.addAll(Format.review(context)));
        assets.get(Boolean.class, path);
        return remarks;
    }

    @Test
    void equalKeysAreEachAFrame() {
        SpriteSheet sheet = export("idle.ase,idle.ase,run.ase,idle.ase", "run:2:3", "");

        assertThat(sheet.frames()).map(Media::drawn).containsExactly("a", "b", "c", "d");
        assertThat(sheet.frame("idle.ase").index()).isZero();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            one tag, by the sprite's numbers | h 4.ase,h 5.ase           | a:0:3 b:4:5       | {b=[0, 1]}
            one tag, counted afresh          | h 0.ase,h 1.ase           | a:0:3 b:4:5       | {b=[0, 1]}
            one tag, named                   | h #b 0.ase,h #b 1.ase     | a:0:1 b:2:3 c:4:5 | {b=[0, 1]}
            the first tag                    | h 0.ase,h 1.ase           | a:0:1 b:2:4       | {a=[0, 1]}
            no empty frames, tags unchanged  | h 0.ase,h 2.ase,h 3.ase   | a:0:1 b:2:3       | {a=[0], b=[1, 2]}
            no empty frames, tags adjusted   | h 0.ase,h 2.ase,h 3.ase   | a:0:0 e:1:0 b:1:2 | {a=[0], b=[1, 2]}
            no empty frames, no numbers      | h,h,h                     | a:0:0 b:1:3       | {a=[0], b=[1, 2]}
            """)
    void tagsPlayTheFramesThatWereExported(String export, String frames, String tags, String animations) {
        assertThat(new SheetLoader().describe(export(frames, tags, "")).get("animations"))
                .hasToString(animations);
    }

    @Test
    void slicesFollowTheExportedFramesAndCheckWarns() {
        String key = "{'frame': %d, 'bounds': {'x': %<d, 'y': 0, 'w': 1, 'h': 1}},";
        String keys = key.formatted(0) + key.formatted(3) + key.formatted(5) + key.formatted(9);
        SpriteSheet sheet = export("h 4.ase,h 5.ase", "b:4:5", "{'name': 'hit', 'keys': [" + keys + "]}");

        assertThat(sheet.frames())
                .map(frame -> frame.slice("hit").orElseThrow())
                .map(Bounds::x)
                .containsExactly(3, 5);
        assertThat(review("a.json"))
                .singleElement()
                .matches(remark -> !remark.isFault())
                .asString()
                .contains("tag \"b\"");
    }

    @Test
    void aTagThatRunsBackwardsIsAnError() {
        assertThatThrownBy(() -> export("a,b,c", "t:2:0", "")).hasMessageContaining("tag \"t\" runs from frame 2 to 0");
    }

    @Test
    void innerPaddingIsNoPartOfThePicture() {
        media.picture("padded.png", "...../.abc./.def./.....").text("padded.json", """
                {'frames': [{'frame': {'x': 0, 'y': 0, 'w': 5, 'h': 4},
                 'spriteSourceSize': {'x': 1, 'y': 0, 'w': 3, 'h': 2}, 'sourceSize': {'w': 5, 'h': 3}}]}""");
        Frame frame = media.sheet("padded.json").frame(0);

        assertThat(Media.drawn(frame)).isEqualTo(Samples.UNTRIMMED);
        assertThat(frame.image().bounds()).isEqualTo(new Bounds(0, 0, 3, 2));
    }

    @Test
    void sparrowVersionOneHasShortNames() {
        media.text(
                "one.xml",
                Samples.PACKED.get("starling.xml").replace("width=", "w=").replace("height=", "h="));

        assertThat(Media.drawn(media.sheet("one.xml").frame("hero"))).isEqualTo(Samples.UNTRIMMED);
    }

    @ParameterizedTest
    @CsvSource({
        "ISO-8859-1, ISO-8859-1, '', épée",
        "windows-1252, windows-1252, '', cœur",
        "Shift_JIS, Shift_JIS, '', 勇者",
        "UTF-16, UTF-16LE, \ufeff, épée",
        "UTF-8, UTF-8, \ufeff, épée",
        "UTF-8, UTF-16LE, \ufeff, épée",
        "UTF-8, UTF-16BE, \ufeff, épée",
        "ISO-8859-1, UTF-8, \ufeff, épée",
        "utf-16, UTF-8, '', épée"
    })
    void xmlIsReadByItsByteOrderMarkOrElseAsItDeclares(String declared, String saved, String mark, String name) {
        String text =
                Samples.PACKED.get("starling.xml").replace("UTF-8", declared).replace("hero", name);
        media.file("a.xml", (mark + text).getBytes(Charset.forName(saved)));

        assertThat(media.sheet("a.xml").frame(0).name()).isEqualTo(name);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            upright.atlas | size:10,3            | size:20,6
            tagged.json   | 'w': 10, 'h': 3      | 'w': 20, 'h': 6
            starling.xml  | imagePath='page.png' | imagePath='page.png' width='20' height='6'
            """)
    void aPageOfAnotherSizeIsAFault(String path, String good, String bad) {
        assertThat(review(path)).isEmpty();

        media.text(path, Samples.PACKED.getOrDefault(path, Samples.TAGGED).replace(good, bad));

        assertThat(review(path))
                .singleElement()
                .matches(Remark::isFault)
                .asString()
                .contains("page.png", "10x3", "20x6");
    }

    @ParameterizedTest
    @CsvSource({
        "a.atlas, '', empty",
        "a.pack, '', empty",
        "a.ase, '', empty",
        "a.atlas, version https://git-lfs.github.com/spec/v1, LFS",
        "a.aseprite, version https://git-lfs.github.com/spec/v1, LFS"
    })
    void aFileWithoutItsContentIsOursAndFails(String path, String content, String word) {
        AssetManager assets = media.text(path, content).open();

        assertThat(assets.tools().typesOf(path)).startsWith("sheet");
        assertThatThrownBy(() -> assets.get(SpriteSheet.class, path)).hasMessageContaining(word);
    }
}
